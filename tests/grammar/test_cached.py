"""The cache in front of an engine."""

from gfd.grammar.analysis import at_limit
from gfd.grammar.builtin.engine import BuiltinEngine
from gfd.grammar.cached import CachedEngine
from gfd.models.cache import Cache
from gfd.text.sentences import split_sentences


class RecordingEngine:
    """Judges nothing, for the given reason, and records the first word of each sentence."""

    signature = "engine:recording"

    def __init__(self, *reason):
        self.batches, self.reason = [], reason

    def analyse(self, sentences, blocks):
        self.batches.append([words[0].form for words in sentences])
        return [at_limit(words[0].start, words[-1].end, *self.reason) for words in sentences]


def test_only_the_new_sentences_of_a_batch_are_passed_on_and_each_once():
    engine = RecordingEngine()
    cached = CachedEngine(engine, Cache())
    cached.analyse(split_sentences("Cats nap."))
    found = cached.analyse(split_sentences("Dogs bark. Cats nap. Dogs bark. Owls hoot."))
    assert engine.batches == [["Cats"], ["Dogs", "Owls"]]
    assert [sentence.start for sentence in found] == [0, 11, 21, 32]


def test_a_time_out_is_not_remembered():
    engine = RecordingEngine("it ran out of time")
    cached = CachedEngine(engine, Cache())
    for _ in range(2):
        cached.analyse(split_sentences("Cats nap."))
    assert engine.batches == [["Cats"], ["Cats"]]


def test_a_change_to_the_grammars_code_discards_parses(monkeypatch):
    engine, cache = RecordingEngine(), Cache()
    CachedEngine(engine, cache).analyse(split_sentences("Cats nap."))
    monkeypatch.setattr("gfd.grammar.cached.code_digest", lambda *packages: "edited")
    CachedEngine(engine, cache).analyse(split_sentences("Cats nap."))
    assert len(engine.batches) == 2


def test_a_stored_analysis_equals_the_engines_own():
    engine = BuiltinEngine(threshold=0.5, full_sentences=False)
    sentences = split_sentences("Hello. The pub are cheap. It has a \ud800 such as this.")
    cached = CachedEngine(engine, Cache())
    for _ in range(2):
        assert cached.analyse(sentences) == engine.analyse(sentences)


def test_the_same_words_are_parsed_again_in_another_kind_of_block():
    engine = RecordingEngine()
    blocks = ["paragraph", "list_item", "paragraph"]
    CachedEngine(engine, Cache()).analyse(split_sentences("Naps. Naps. Naps."), blocks)
    assert engine.batches == [["Naps", "Naps"]]
