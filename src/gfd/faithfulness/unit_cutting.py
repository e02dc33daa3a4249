"""Cut content units from references, for rows that bring none of their own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gfd.core.lazy import once
from gfd.core.text_cache import text_cache
from gfd.faithfulness.calibration import fitted_threshold
from gfd.faithfulness.content_units import MAX_UNIT_WORDS, ContentUnit
from gfd.faithfulness.coverage import probabilities_said
from gfd.faithfulness.judges import Judge, load_judge
from gfd.faithfulness.weights import DEFAULT
from gfd.grammar.analysis import Engine
from gfd.grammar.engines import GrammarSettings, load_engine
from gfd.grammar.line import Line
from gfd.grammar.statements import statements
from gfd.models.cache import Cache
from gfd.models.windows import windows
from gfd.sources.domain import NO_DOMAIN, Domain
from gfd.text.sentences import split_sentences
from gfd.text.terms import content_terms
from gfd.text.words import split_words

_TWINS_TRIED = 3
_default_judge = once(lambda: load_judge(DEFAULT, Cache()))


@text_cache(entries=2048, characters=4_000_000)  # systems share their references
def cut_units(
    references: tuple[str, ...], judge: Judge, threshold: float, domain: Domain
) -> tuple[ContentUnit, ...]:
    """Build a pyramid from references. Each unit weighs as many references as express it."""
    engine = load_engine("builtin", GrammarSettings(), domain.lexicon)
    return _UnitCutter(engine, judge, threshold, domain).units(references)


def cut_with_defaults(references: tuple[str, ...]) -> tuple[ContentUnit, ...]:
    """Build the pyramid that the metric would build if no option were set."""
    return cut_units(references, _default_judge(), fitted_threshold(), NO_DOMAIN)


@dataclass(frozen=True)
class _UnitCutter:
    """The parser cuts references into statements, and the checker merges and weighs those."""

    engine: Engine
    judge: Judge
    threshold: float
    """The probability from which a text counts as expressing a statement."""
    domain: Domain

    def units(self, references: Sequence[str]) -> tuple[ContentUnit, ...]:
        """Return the units, heaviest first. The order of the references makes no difference."""
        cut = {reference: list(self._statements(reference)) for reference in sorted(references)}
        kept: list[str] = []
        for statement in dict.fromkeys(one for own in cut.values() for one in own):
            # The statements of one reference differ from each other by construction.
            others = [
                unit
                for unit in kept
                if not any(unit in own and statement in own for own in cut.values())
            ]
            if not self._has_twin(statement, others):
                kept.append(statement)
        units = [
            ContentUnit(unit, sum(unit in cut[r] or self._says(r, unit) for r in references))
            for unit in kept
        ]
        return tuple(sorted(units, key=lambda unit: -unit.weight))

    def _statements(self, reference: str) -> Iterator[str]:
        """Yield a reference's statements. A wrong parse gives some that it does not make."""
        sentences = split_sentences(reference)
        for words, parsed in zip(sentences, self.engine.analyse(sentences), strict=True):
            parts = statements(parsed.derivation) if parsed.derivation else []
            short = (part for part in parts if len(split_words(part)) <= MAX_UNIT_WORDS)
            whole = (Line(words[at]).text for at in windows(len(words), MAX_UNIT_WORDS, overlap=0))
            yield from [part for part in short if self._says(reference, part)] or whole

    def _has_twin(self, statement: str, units: Sequence[str]) -> bool:
        """Tell whether one of the units most like a statement means the same as it does."""
        own = {term.key for term in content_terms(statement)}
        nearest = sorted(units, key=lambda unit: len(own ^ {t.key for t in content_terms(unit)}))
        return any(
            self._says(unit, statement) and self._says(statement, unit)
            for unit in nearest[:_TWINS_TRIED]
        )

    def _says(self, text: str, statement: str) -> bool:
        return probabilities_said(text, [[statement]], self.judge, self.domain)[0] >= self.threshold
