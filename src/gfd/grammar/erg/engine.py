"""Judge sentences with the English Resource Grammar."""

from collections.abc import Sequence

from gfd.grammar.analysis import ParsedSentence
from gfd.grammar.erg.ace import Ace
from gfd.grammar.erg.verdicts import ParseCriteria
from gfd.grammar.line import Line
from gfd.text.blocks import BlockKind
from gfd.text.words import Word


class ErgEngine:
    """Parses each sentence with ACE, and judges the parse by the user's criteria."""

    def __init__(self, program: str, grammar: str, criteria: ParseCriteria, seconds: int) -> None:
        self._ace = Ace(program, grammar, criteria.roots, seconds)
        # ACE gives only its best parse, and under the robust roots that could hide a sound one.
        # So those roots are tried second, and only for a rejected sentence.
        self._robust_ace = None
        if criteria.robust_roots:
            roots = [*criteria.roots, *criteria.robust_roots]
            self._robust_ace = Ace(program, grammar, roots, seconds)
        self._criteria = criteria
        self.signature = f"engine:erg|{self._ace.signature}|{criteria.signature}|timeout:{seconds}"

    def analyse(
        self, sentences: Sequence[Sequence[Word]], blocks: Sequence[BlockKind] = ()
    ) -> list[ParsedSentence]:
        """Judge a batch of sentences."""
        return [self._analyse(words) for words in sentences]

    def _analyse(self, words: Sequence[Word]) -> ParsedSentence:
        # ACE echoes a line that starts with "<DOC", and does not parse it.
        line = Line(words, indent=" " if words[0].form == "<" else "")
        verdict = self._judge(line, self._ace)
        if verdict.status == "rejected" and self._robust_ace:
            return self._judge(line, self._robust_ace)
        return verdict

    def _judge(self, line: Line, ace: Ace) -> ParsedSentence:
        parse, gaps = ace.parse(line.text)
        return self._criteria.judge(line.text, parse, line.span, gaps)
