import gfd


def test_a_rejected_sentence_says_where_it_failed_whichever_metric_ran(tmp_path):
    texts = ["The dog barks. She have two cats."]
    (finding,) = gfd.evaluate(texts, metrics=["grammaticality"]).items[0].findings
    gfd.evaluate(texts, metrics=["diversity.parse"]).save(tmp_path / "result.json")
    parsed, rejected = gfd.load(tmp_path / "result.json").items[0].sentences
    assert (parsed.failed_at, rejected.failed_at) == (None, ((finding.start, finding.end),))
