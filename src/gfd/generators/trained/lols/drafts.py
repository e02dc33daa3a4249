"""The steps in which LOLS writes a text, and the features that its classifiers see at each.

It picks a slot, then that slot's words up to END_OF_SLOT, then the next slot, and at last STOP.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gfd.generators.trained.acts import ACT, DelexicalisedAct, Slot
from gfd.generators.trained.tokens import Tokens, is_placeholder, placeholder

Action = Slot | str
"""A slot to express next, a word, or one of the two constants."""
Segments = dict[Slot, Tokens]
"""A text, cut into the words of each slot, in order."""

END_OF_SLOT = placeholder("special: end of slot")
STOP = placeholder("special: stop")


class Draft(NamedTuple):
    """A text in the making."""

    act: DelexicalisedAct
    words: tuple[str, ...] = ()
    slots: tuple[Slot, ...] = ()
    """The slots that were begun, in order."""
    slot_words: tuple[str, ...] | None = None
    """The words of the last slot, or None if that slot has ended."""
    is_finished: bool = False

    @property
    def remaining(self) -> list[Slot]:
        """The slots that were not begun."""
        return [slot for slot in self.act.slots if slot not in self.slots]

    def after(self, action: Action) -> "Draft":
        """Return the draft that an action leads to."""
        if isinstance(action, tuple):
            return Draft(self.act, self.words, (*self.slots, action), ())
        if action in (END_OF_SLOT, STOP):
            return Draft(self.act, self.words, self.slots, None, action == STOP)
        return Draft(
            self.act, (*self.words, action), self.slots, (*(self.slot_words or ()), action)
        )


def segment(act: DelexicalisedAct, tokens: Sequence[str], cues: Mapping[str, str]) -> Segments:
    """Give each word of a text to the slot whose placeholder or cue is nearest.

    A text with no sign of any slot belongs whole to the kind of act.
    """
    anchors: dict[int, Slot] = {}
    for slot in act.slots:
        name, value = slot
        for at, token in enumerate(tokens):
            is_sign = token == value if value in act.values else cues.get(token.lower()) == name
            if is_sign and at not in anchors:
                anchors[at] = slot
                break
    segments: Segments = {}
    for at, token in enumerate(tokens):
        nearest = min(anchors, key=lambda anchor: (abs(anchor - at), -anchor), default=-1)
        segments.setdefault(anchors.get(nearest, (ACT, act.kind)), []).append(token)
    return segments


def expert_action(draft: Draft, reference: Segments) -> Action:
    """Return the action that keeps closest to a reference, also after a mistake."""
    if draft.slot_words is None:
        return next((slot for slot in reference if slot not in draft.slots), STOP)
    said, value = draft.slot_words, draft.slots[-1][1]
    wanted = reference.get(draft.slots[-1], [])
    at = 0
    for word in said:  # A wrong word takes the place of a right one, but never of the value.
        if word in wanted[at:]:
            at = wanted.index(word, at) + 1
        elif at < len(wanted) and not is_placeholder(wanted[at]):
            at += 1
    if value in draft.act.values and value not in said and value not in wanted[at:]:
        return value
    return wanted[at] if at < len(wanted) else END_OF_SLOT


def features_of(draft: Draft) -> list[str]:
    """Describe a draft for the classifier that picks the next action."""
    kind, remaining = draft.act.kind, draft.remaining
    first, second, third, fourth = (*draft.words[::-1][:4], "", "", "", "")[:4]
    slot, before = (*draft.slots[::-1][:2], "", "")[:2]
    if draft.slot_words is None:
        context = [
            f"act {kind}",
            f"after {slot}",
            f"after {kind} {slot}",
            f"after {before} {slot}",
            f"word {first}",
            f"words {second} {first}",
            f"left {remaining}",
            f"left {kind} {slot} {remaining}",
            *(f"has {other}" for other in remaining),
            *(f"has {other} after {slot}" for other in remaining),
        ]
        return [f"slot: {feature}" for feature in context]
    said = draft.slot_words
    has_value = slot[1] in said
    context = [
        "",
        f"act {kind} {first}",
        f"word {first}",
        f"words {second} {first}",
        f"words {third} {second} {first}",
        f"words {fourth} {third} {second} {first}",
        f"said {said}",
        f"said {kind} {before} {said}",
        f"said {remaining} {said}",
        f"whole {kind} {draft.words}",
        f"value {has_value} {first}",
        f"value {has_value} {min(len(said), 6)}",
        f"last {not remaining} {has_value} {first}",
        f"last {not remaining} {len(draft.slots) == 1} {second} {first}",
        *(f"has {other} {first}" for other in remaining),
    ]
    # These are shared by the classifiers of all slots, which helps the rare ones.
    shared = [f"word {first}", f"words {second} {first}", f"words {third} {second} {first}"]
    shared += [f"name {slot[0]} {second} {first}", f"act {kind} {len(draft.words)} {first}"]
    return [*(f"{slot}: {feature}" for feature in context), *shared]
