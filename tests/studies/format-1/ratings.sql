BEGIN TRANSACTION;
CREATE TABLE about (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "about" VALUES('owner','Tx0ETZ-jag77C_8LvRuUPXFABpHHTKHu');
INSERT INTO "about" VALUES('id','9e5543103d3419d3');
INSERT INTO "about" VALUES('the design','''pairwise''');
INSERT INTO "about" VALUES('the criteria','[[''rating'', ''Better?'', '''', '''']]');
INSERT INTO "about" VALUES('ties','True');
INSERT INTO "about" VALUES('show_source','True');
INSERT INTO "about" VALUES('show_references','False');
INSERT INTO "about" VALUES('turns_around','20');
INSERT INTO "about" VALUES('the seed','3');
INSERT INTO "about" VALUES('points','7');
INSERT INTO "about" VALUES('outputs_per_screen','5');
INSERT INTO "about" VALUES('the standard','None');
INSERT INTO "about" VALUES('the labels','()');
INSERT INTO "about" VALUES('the kinds','[]');
INSERT INTO "about" VALUES('the number of practice items','0');
INSERT INTO "about" VALUES('the texts of the attention checks','[]');
INSERT INTO "about" VALUES('outputs.jsonl','''139b54c20ae53f5f67cc235c4634285b58169e07b54f068f5fb23e4f27fe55ff''');
CREATE TABLE assignments (
        rater INTEGER NOT NULL REFERENCES raters, position INTEGER NOT NULL, screen TEXT NOT NULL,
        sides TEXT NOT NULL, answers TEXT, form TEXT, comment TEXT NOT NULL DEFAULT '',
        seconds REAL, PRIMARY KEY (rater, position), UNIQUE (rater, screen));
INSERT INTO "assignments" VALUES(1,1,'3+7','[0, 1]','{"rating": [2, 1]}','{"c0-value": ["1"]}','',0.134);
INSERT INTO "assignments" VALUES(1,2,'3+9','[0, 1]','{"rating": [2, 1]}','{"c0-value": ["1"]}','',0.011);
INSERT INTO "assignments" VALUES(1,3,'1+5','[1, 0]','{"rating": [2, 1]}','{"c0-value": ["0"]}','',0.011);
INSERT INTO "assignments" VALUES(1,4,'9+11','[0, 1]','{"rating": [2, 1]}','{"c0-value": ["1"]}','',0.006);
INSERT INTO "assignments" VALUES(1,5,'1+7','[1, 0]','{"rating": [2, 1]}','{"c0-value": ["0"]}','',0.011);
INSERT INTO "assignments" VALUES(1,6,'5+11','[1, 0]','{"rating": [2, 1]}','{"c0-value": ["0"]}','',0.008);
CREATE TABLE raters (
        number INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE, participant TEXT UNIQUE,
        code TEXT NOT NULL, started REAL NOT NULL, active REAL NOT NULL);
INSERT INTO "raters" VALUES(1,'o4LVfrKapHp9MwscqRlSptlldxx461pg','p1','CF3ALWPF',1.79859666963258075711e+09,1.79859666981382226944e+09);
COMMIT;
PRAGMA user_version = 1;
