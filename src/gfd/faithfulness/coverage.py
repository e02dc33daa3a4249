"""Ask of each fact of a source whether the text says it.

The model that checks claims is used the other way round: the fact, put into a sentence, is the
claim, and the text is its source.
"""

from collections.abc import Sequence
from dataclasses import replace

from gfd.faithfulness.claims import Stretch
from gfd.faithfulness.judges import Judge
from gfd.faithfulness.model_input import ModelInput, input_builder
from gfd.faithfulness.rules import RuleResults
from gfd.faithfulness.verdicts import FactCheck
from gfd.sources.domain import Domain
from gfd.sources.excerpts import excerpts_of
from gfd.sources.fact import Fact, Source
from gfd.sources.indexed_text import IndexedText
from gfd.sources.verbalise import verbalise
from gfd.text.sentences import split_sentences
from gfd.text.terms import content_terms
from gfd.text.words import split_words


def check_facts(rules: RuleResults, judge: Judge) -> list[FactCheck]:
    """Score each fact by the probability that the text says it, unless a rule has proved that."""
    text = rules.indexed
    if text.source.document:
        sentences = [excerpt.text for excerpt in excerpts_of(text.source, text.domain)]
        scores = probabilities_said(text.text, [[one] for one in sentences], judge, text.domain)
        return [
            FactCheck(Fact(None, "", sentence), score, None, "model")
            for sentence, score in zip(sentences, scores, strict=True)
        ]
    in_doubt = [check.fact for check in rules.checks if check.fact not in rules.proved]
    wordings = [_wordings(fact, rules) for fact in in_doubt]
    scores = probabilities_said(text.text, wordings, judge, text.domain)
    by_fact = dict(zip(in_doubt, scores, strict=True))
    return [
        replace(check, score=by_fact[check.fact], decided_by="model")
        if check.fact in by_fact
        else check
        for check in rules.checks
    ]


def _wordings(fact: Fact, rules: RuleResults) -> list[str]:
    text, said = rules.indexed, rules.as_said(fact)
    # A text that leaves out the name still says the other facts, of "it".
    if not (fact.subject or any(text.find(content_terms(text.source.topic or "")))):
        said = replace(said, subject=None)
    return verbalise(said, text.source, text.domain)


def probabilities_said(
    text: str, wordings: Sequence[Sequence[str]], judge: Judge, domain: Domain
) -> list[float]:
    """Return, for each list of wordings, the probability that the text says the likeliest one."""
    source = Source(document=text, given=text)

    def as_input(sentence: str) -> ModelInput:
        words = split_words(sentence)
        mentions = IndexedText(sentence, [words], source, domain).mentions
        return input_builder(source, domain, mentions, "").build(Stretch(tuple(words), "claim"))

    if not split_sentences(text):
        return [0.0] * len(wordings)
    sentences = list(dict.fromkeys(s for own in wordings for s in own if split_words(s)))
    judgements = judge.judge([as_input(sentence) for sentence in sentences])
    backed = {s: 1 - judgement.risk for s, judgement in zip(sentences, judgements, strict=True)}
    return [max(backed.get(sentence, 0) for sentence in own) for own in wordings]
