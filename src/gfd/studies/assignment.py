"""Decide which screens a rater gets, in what order, and with which output on which side."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from gfd.studies.screens import Screen
from gfd.studies.store import Assignment, Rater, Store
from gfd.studies.study import Study

# Each screen is the best of so many of the least rated, which keeps a large study quick to deal.
_CANDIDATES = 40


def replaced_raters(study: Study, store: Store) -> set[int]:
    """Return the numbers of the raters whose screens others must rate again."""
    checks = store.answered_checks() if study.settings.replace_failed_raters else []
    return {
        one.rater
        for one in checks
        if not study.passes(study.screens[one.screen], one.answers or {})
    }


def open_screens(study: Study, store: Store, now: float) -> dict[str, int]:
    """Return the screens that need another rater, each with the number that it has."""
    active_since = now - 60 * study.settings.abandoned_after_minutes
    loads = store.loads(active_since, without=replaced_raters(study, store))
    wanted = study.settings.ratings_per_item
    return {screen.key: loads[screen.key] for screen in study.to_rate if loads[screen.key] < wanted}


def has_lapsed(rater: Rater, study: Study, now: float) -> bool:
    """Tell whether a rater has been away so long that others may have been given their screens."""
    return rater.active <= now - 60 * study.settings.abandoned_after_minutes


def deal(rater: Rater, study: Study, loads: Mapping[str, int]) -> list[Assignment]:
    """Return a new rater's screens: the practice items, and then their share with the checks."""
    rng = Random(f"{study.settings.seed} {rater.number}")
    screens = _choose(study, loads, rng)
    rng.shuffle(screens)
    for check in study.with_purpose("check"):
        screens.insert(rng.randint(1, len(screens)), check)
    return [
        Assignment(rater.number, position, s.key, _order(s, loads.get(s.key, rater.number), study))
        for position, s in enumerate([*study.with_purpose("practice"), *screens], 1)
    ]


def _choose(study: Study, loads: Mapping[str, int], rng: Random) -> list[Screen]:
    """Take the least rated screens. Among them, prefer new inputs, and then rare systems."""
    waiting = [study.screens[key] for key in sorted(loads, key=lambda k: (-loads[k], rng.random()))]
    inputs, systems = Counter[int](), Counter[str]()

    def cost(at: int) -> tuple[int, int, float]:
        outputs = waiting[at].outputs
        seen = sum(systems[output.system] for output in outputs) / len(outputs)
        return loads[waiting[at].key], inputs[outputs[0].input], seen

    chosen: list[Screen] = []
    while waiting and len(chosen) < study.settings.screens_per_rater:
        screen = waiting.pop(min(range(len(waiting))[-_CANDIDATES:], key=cost))
        inputs[screen.outputs[0].input] += 1
        systems.update(output.system for output in screen.outputs)
        chosen.append(screen)
    return chosen


def _order(screen: Screen, earlier_raters: int, study: Study) -> list[int]:
    """Shuffle a screen's outputs by the seed, and rotate them by one place for each rater."""
    count = len(screen.outputs)
    order = Random(f"{study.settings.seed} {screen.key}").sample(range(count), count)
    return order[earlier_raters % count :] + order[: earlier_raters % count]


def welcome_back(rater: Rater, study: Study, store: Store, now: float) -> None:
    """Note that a rater is at work. After an absence, they lose the screens that others took."""
    if has_lapsed(rater, study, now):
        still_open = open_screens(study, store, now)
        store.withdraw(
            [
                one
                for one in store.assignments(rater)
                if study.screens[one.screen].purpose == "rating" and one.screen not in still_open
            ]
        )
    store.mark_active(rater, now)
