"""Check each claim of a highlight: it is true, it is false, or the source cannot settle it."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gfd.tasks.football.claims import MatchClaim
from gfd.tasks.football.match import GOAL_EFFECTS, TEAM_SIZE, Event, Moment, Score
from gfd.tasks.football.mentions import is_person
from gfd.text.number_words import CARDINALS

# The kinds of claim that are about one goal, each with what must hold of that goal.
_GOAL_CLAIMS: dict[str, Callable[[Event], bool]] = {
    **GOAL_EFFECTS,
    "penalty": lambda goal: goal.kind == "penalty",
    "own_goal": lambda goal: goal.kind == "own_goal",
    "scorer": lambda _: True,
    "credited": lambda _: True,
}
_TALLIES = {"brace": 2, "hat_trick": 3}
_FIXTURE = re.compile(r"T (?:vs?\.?|and|against) (?:the )?T[^TP]{0,25}$")
_STANDING_WORDS = re.compile(r"los|trail|down|behind|defeat|\bw[io]n|beat|lead")
_RESULT_WORDS = re.compile(r"beat|defeat|w[io]n|lost|victor")
_MID_MATCH_WORDS = re.compile(r"half|break|interval|made it|to make it|\bput\b")


class Ruling(NamedTuple):
    """The verdict on a claim, with the fact of the match that decided it."""

    is_true: bool | None
    """None if the source cannot settle it."""
    fact: str = ""
    events: Sequence[Event] = ()
    """The goals or red cards that decided it. With none, the source's own fields did."""


_UNSETTLED = Ruling(None)


class Referee:
    """Checks claims against the state of one match.

    A kind of claim in claims.toml is checked by the method of that name, such as `_ahead`, unless
    it is among the goal claims or the tallies above.
    """

    def __init__(self, state: Moment) -> None:
        self._state = state
        self._goal = state.event if state.type == "goal" else None

    def rule(self, claim: MatchClaim) -> Ruling:
        """Check one claim. One that may be about another match is never ruled false."""
        if claim.kind in _GOAL_CLAIMS:
            ruling = self._check_goal(claim)
        elif claim.kind in _TALLIES:
            ruling = self._check_tally(claim)
        else:
            ruling = getattr(self, f"_{claim.kind}")(claim)
        return _UNSETTLED if ruling.is_true is False and claim.is_of_other_matches else ruling

    def describe(self, event: Event) -> str:
        """Put a goal or a red card into words, for a finding."""
        teams = self._state.teams
        added = f"+{event.added_time}" if event.added_time else ""
        when = "" if event.minute is None else f" in minute {event.minute}{added}"
        is_red_card = (
            event.kind in ("straight", "second_yellow")
            or not any(event.score)
            or (event is self._state.event and not self._goal)
        )
        if is_red_card:
            kind = f" ({event.kind.replace('_', ' ')})" if event.kind else ""
            return f"{event.player} of {teams[event.side]} is sent off{when}{kind}"
        what = {"own_goal": "an own goal", "penalty": "a penalty"}.get(event.kind or "", "a goal")
        score = f"{teams[0]} {event.score[0]}-{event.score[1]} {teams[1]}"
        return f"{what} by {event.player} for {teams[event.side]}{when} makes it {score}"

    def _goals_meant(self, claim: MatchClaim) -> Sequence[Event] | None:
        """List the goals that a claim may be about.

        A goal's highlight is about that goal, unless it looks back or speaks of someone's goal.
        """
        text = claim.sentence.text
        before = text[: claim.match.start()]
        is_earlier_opener = claim.kind == "opener" and re.search(r"cancel|'s (\w+ )?$", before)
        looks_back = re.search(r"\b(had|earlier|having)\b", text)
        if self._goal and not (is_earlier_opener or looks_back or "P's" in claim.match[0]):
            return [self._goal]
        return self._state.goals

    def _check_goal(self, claim: MatchClaim) -> Ruling:
        def fits(goal: Event) -> bool:
            side = claim.side
            if side is not None and claim.group("conceded") is not None:
                side = 1 - side
            person = claim.person if claim.kind == "scorer" else None
            ignores_side = claim.kind in ("own_goal", "scorer", "penalty")
            is_of_side = ignores_side or side in (None, goal.side)
            return (
                _GOAL_CLAIMS[claim.kind](goal)
                and is_of_side
                and (not person or is_person(person, goal.player))
            )

        goals = self._goals_meant(claim)
        if fitting := next(filter(fits, filter(None, (self._goal, *(goals or ())))), None):
            return Ruling(True, events=[fitting])
        # The source lists no missed penalties, so it cannot show that there was none.
        if goals is None or (claim.kind == "penalty" and not self._goal):
            return _UNSETTLED
        return Ruling(False, "; ".join(map(self.describe, goals)) or self._state.scoreline, goals)

    def _check_tally(self, claim: MatchClaim) -> Ruling:
        """Check a brace or a hat-trick."""
        state, wanted, person = self._state, _TALLIES[claim.kind], claim.person
        goal = self._goal
        if state.goals is None:
            most = state.score and (goal.score[goal.side] if goal else max(state.score))
            is_too_few = most is not None and most < wanted
            return Ruling(False, state.scoreline) if is_too_few else _UNSETTLED
        scorers = [g.player for g in state.goals if g.kind != "own_goal"]
        meant = (
            [goal.player] if goal else [s for s in scorers if not person or is_person(person, s)]
        )
        tallies = {name: scorers.count(name) for name in meant}
        fact = "; ".join(f"{name} has scored {count}" for name, count in tallies.items())
        # Looking back, "his second" or "twice in five minutes" need not have been the last.
        is_part = not goal and re.match(
            r"his |scor\w+ twice in", claim.sentence.text[claim.match.start() :]
        )
        is_true = any(
            n == wanted or (n > wanted and (wanted == 3 or is_part)) for n in tallies.values()
        )
        counted = [g for g in state.goals if g.player in tallies and g.kind != "own_goal"]
        fact = fact or f"the scorers are {', '.join(scorers) or 'nobody'}"
        return Ruling(is_true, fact, counted or state.goals)

    def _assist(self, claim: MatchClaim) -> Ruling:
        person, goal = claim.person, self._goal
        goals = () if goal else self._state.goals or ()
        if assisted := [g for g in goals if person and g.assist and is_person(person, g.assist)]:
            return Ruling(True, events=assisted)
        if not (person and goal and (goal.assist or is_person(person, goal.player))):
            return _UNSETTLED
        is_true = bool(goal.assist and is_person(person, goal.assist))
        return Ruling(is_true, f"the assist is {goal.assist or 'nobody'}'s")

    def _belongs(self, claim: MatchClaim) -> Ruling:
        """Check that a person plays for the team that the text says."""
        person, teams = claim.person, self._state.teams
        for event in self._state.events:
            for name, side in ((event.player, event.players_side), (event.assist, event.side)):
                if person and name and is_person(person, name):
                    return Ruling(side == claim.side, f"{name} plays for {teams[side]}", [event])
        return _UNSETTLED

    def _red_cards(self) -> Sequence[Event] | None:
        state = self._state
        if state.red_cards is None and state.type == "red_card" and state.event:
            return [state.event]
        return state.red_cards

    def _check_red_card(self, fits: Callable[[Event], bool]) -> Ruling:
        state = self._state
        cards = [state.event] if state.type == "red_card" and state.event else state.red_cards
        if cards is None:
            return _UNSETTLED
        fact = "; ".join(map(self.describe, cards)) or "nobody is sent off"
        fitting = list(filter(fits, cards))
        return Ruling(bool(fitting), fact, fitting or cards)

    def _sent_off(self, claim: MatchClaim) -> Ruling:
        person = claim.person
        return self._check_red_card(
            lambda card: person is not None and is_person(person, card.player)
        )

    def _second_yellow(self, _: MatchClaim) -> Ruling:
        return self._check_red_card(lambda card: card.kind != "straight")

    def _straight_red(self, _: MatchClaim) -> Ruling:
        return self._check_red_card(lambda card: card.kind != "second_yellow")

    def _men(self, claim: MatchClaim) -> Ruling:
        """Check how many players a team has left."""
        word = claim.group("count") or ""
        claimed, cards = CARDINALS.get(word) or int(word), self._red_cards()
        if cards is None:
            return _UNSETTLED
        left = [TEAM_SIZE - sum(card.side == side for card in cards) for side in (0, 1)]
        side = claim.side
        if side is None and "T" in claim.match[0]:
            side = claim.sentence.sides[claim.match.start() + claim.match[0].index("T")]
        is_true = claimed in left if side is None else claimed == left[side]
        if self._state.red_cards is None and claimed < 10 and side in (None, cards[0].side):
            return _UNSETTLED  # There may have been an earlier red card.
        teams = self._state.teams
        return Ruling(is_true, f"{teams[0]} have {left[0]} men and {teams[1]} {left[1]}", cards)

    def _check_standing(self, claim: MatchClaim, holds: Callable[[int, int], bool]) -> Ruling:
        """Check a claim by `holds`, which takes its team's goals and then the other team's."""

        def holds_of(score: Score) -> bool:
            sides = (0, 1) if claim.side is None else (claim.side,)
            return any(holds(score[side], score[1 - side]) for side in sides)

        return self._check_score(claim, holds_of)

    def _check_score(self, claim: MatchClaim, holds_of: Callable[[Score], bool]) -> Ruling:
        """Check a claim against the score, or against earlier scores if it looks back."""
        state = self._state
        if state.score is None:
            return _UNSETTLED
        if holds_of(state.score):
            return Ruling(True)
        text = claim.sentence.text
        is_result = claim.kind != "score" and _RESULT_WORDS.search(claim.match[0])
        is_mid_match = state.type == "full_time" and _MID_MATCH_WORDS.search(text)
        if (claim.looks_back or is_mid_match) and not is_result:
            if state.goals is None:
                return _UNSETTLED
            fitting = [goal for goal in state.goals if holds_of(goal.score)]
            if fitting or holds_of((0, 0)):  # The match was goalless until its first goal.
                return Ruling(True, events=fitting or state.goals[:1])
        return Ruling(False, state.scoreline)

    def _ahead(self, claim: MatchClaim) -> Ruling:
        return self._check_standing(claim, lambda ours, theirs: ours > theirs)

    def _behind(self, claim: MatchClaim) -> Ruling:
        return self._check_standing(claim, lambda ours, theirs: ours < theirs)

    def _level(self, claim: MatchClaim) -> Ruling:
        return self._check_standing(claim, lambda ours, theirs: ours == theirs)

    def _goalless(self, claim: MatchClaim) -> Ruling:
        ruling = self._check_standing(claim, lambda ours, theirs: ours == theirs == 0)
        may_mean_one_half = "half" in claim.sentence.text and self._state.type != "half_time"
        return _UNSETTLED if may_mean_one_half and not ruling.is_true else ruling

    def _clean_sheet(self, claim: MatchClaim) -> Ruling:
        if self._goal:
            return _UNSETTLED
        return self._check_standing(claim, lambda _, theirs: theirs == 0)

    def _comeback(self, claim: MatchClaim) -> Ruling:
        state = self._state
        if state.score is None:
            return _UNSETTLED
        side = self._goal.side if self._goal and claim.side is None else claim.side
        score = state.score
        sides = [s for s in ((0, 1) if side is None else (side,)) if score[s] >= score[1 - s] > 0]
        if sides and state.goals is None:
            return _UNSETTLED
        trailed = any(map(state.has_trailed, sides))
        fact = f"{state.scoreline}, and they never trailed" if sides else state.scoreline
        return Ruling(trailed, fact, (state.goals or ()) if sides else ())

    def _minute(self, claim: MatchClaim) -> Ruling:
        state, person = self._state, claim.person
        minute, added = int(claim.group("minute") or 0), int(claim.group("added") or 0)
        theirs = [e for e in state.events if person and is_person(person, e.player)]
        events = theirs or ([state.event] if state.event else [])
        events = [event for event in events if event.minute is not None]
        if state.event and state.event in events and not claim.looks_back:
            events = [state.event]
        if not events:
            known = [event for event in state.events if event.minute == minute]
            return Ruling(True, events=known) if known or minute in (45, 90) else _UNSETTLED
        fitting = [
            e
            for e in events
            if (minute == e.minute and added in (0, e.added_time))
            or minute - e.added_time == e.minute
        ]
        fact = "; ".join(dict.fromkeys(map(self.describe, events)))
        return Ruling(bool(fitting), fact, fitting or events)

    def _score(self, claim: MatchClaim) -> Ruling:
        """Check a score such as "2-1".

        Commentators often put the higher number first, so only team names beside it fix its order.
        """
        claimed = int(claim.group("one") or 0), int(claim.group("other") or 0)
        text, start = claim.sentence.text, claim.match.start()
        first = claim.side_in("first") if claim.group("second") or claim.group("last") else None
        fixture = _FIXTURE.search(text[: claim.match.start("one")])
        if fixture and first is None and "beat" not in text[:start]:
            first = claim.sentence.sides[fixture.start()]
        if first is not None:
            return self._check_score(
                claim, lambda score: claimed == (score[first], score[1 - first])
            )
        is_home_first = claimed[0] < claimed[1] and not _STANDING_WORDS.search(text)
        return self._check_score(
            claim, lambda s: claimed == s or (claimed[::-1] == s and not is_home_first)
        )
