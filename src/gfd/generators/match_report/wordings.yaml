# How each message can be put. Each wording is "subject | verb | the rest"; the verb is in its base
# form. {slots} are teams, players and numbers, and {slot's} is a possessive.

win: ["{winner} | beat | {loser} {score} {ground}", "{winner} | claim | a {score} win over {loser} {ground}"]
narrow_win:
  - "{winner} | beat | {loser} {score} {ground}"
  - "{winner} | earn | a {score} win against {loser} {ground}"
  - "{winner} | secure | a narrow {score} victory over {loser} {ground}"
heavy_win: ["{winner} | thrash | {loser} {score} {ground}", "{winner} | cruise | to a {score} win over {loser} {ground}"]
comeback: ["{winner} | come | from behind to beat {loser} {score} {ground}"]
draw: ["{home} and {away} | share | the points in a {score} draw {ground}", "{home} | draw | {score} with {away} {ground}"]
goalless: ["{home} and {away} | play | out a goalless draw {ground}", "{home} and {away} | have | to settle for a goalless draw {ground}"]

half_time_lead: ["{winner} | lead | {score} at the break", "{winner} | be | {score} up at half-time", "{winner} | take | a {score} lead into the interval"]
half_time_draw: ["it | be | {score} at half-time", "the sides | be | level at the break"]
half_time_goalless: ["the first half | end | goalless", "neither side | score | before the break"]

quiet_win: ["there | be | no further goals in the second half", "the second half | bring | no more goals"]
quiet_draw: ["neither side | manage | to find a winner after the break"]
quiet_goalless: ["neither side | manage | to find a way through", "both defences | hold | firm throughout"]

opener: ["{player} | open | the scoring for {team}", "{player} | put | {team} ahead", "{player} | give | {team} the lead"]
only_goal: ["{player} | score | the only goal of the game for {team}"]
equaliser: ["{player} | equalise | for {team}", "{player} | bring | {team} level"]
takes_lead: ["{player} | put | {team} in front", "{player} | give | {team} the lead"]
restores_lead: ["{player} | restore | {team's} lead", "{player} | put | {team} back in front"]
winner: ["{player} | score | the winner for {team}"]
doubles_lead: ["{player} | double | {team's} lead", "{player} | make | it {score} to {team}"]
restores_cushion: ["{player} | make | it {score} to {team}"]
extends_lead: ["{player} | make | it {score} to {team}", "{player} | extend | {team's} lead"]
seals_win: ["{player} | seal | the win for {team}", "{player} | complete | the scoring for {team}"]
pulls_back: ["{player} | pull | one back for {team}", "{player} | reduce | the deficit for {team}"]
consolation: ["{player} | score | a consolation goal for {team}"]

own_goal_opener: ["an own goal by {player} | give | {team} the lead"]
own_goal_takes_lead: ["an own goal by {player} | put | {team} in front"]
own_goal_equaliser: ["an own goal by {player} | bring | {team} level"]
own_goal_doubles_lead: ["an own goal by {player} | make | it {score} to {team}"]
own_goal_extends_lead: ["an own goal by {player} | make | it {score} to {team}"]
own_goal_pulls_back: ["{team} | pull | one back through an own goal by {player}"]

double_ahead: ["{player} | score | twice in {gap} minutes to make it {score} to {team}"]
double_level: ["{player} | score | twice in {gap} minutes to bring {team} level"]
double_behind: ["{player} | score | twice in {gap} minutes for {team}"]
run: ["{players} | add | further goals to make it {score} to {team}"]

red_card: ["{team's} {player} | be | sent off"]
straight: ["{team's} {player} | be | shown a straight red card"]
second_yellow: ["{team's} {player} | be | sent off for a second booking"]
men_red_card: ["{team} | be | reduced to {men} men when {player} was sent off"]
men_straight: ["{team} | be | reduced to {men} men when {player} was shown a straight red card"]
men_second_yellow: ["{team} | be | reduced to {men} men when {player} was sent off for a second booking"]
