"""Say how many ratings a study needs, and what size of difference it can detect."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from scipy.special import stdtrit

from gfd.stats.paired_tests import LEVEL
from gfd.studies.kinds import COMPARING
from gfd.studies.study import Study

POWER = 0.8
# The assumed share of a rating's variance that is the output's own, and so no rater averages away.
OUTPUT_SHARE = 0.5
_LARGEST_DEVIATION_OF_A_SHARE = 0.5


@dataclass(frozen=True)
class Size:
    """The work that a study takes, and its precision."""

    systems: int
    inputs: int
    screens: int
    ratings: int
    raters: int
    detectable: float | None
    """The smallest difference that a test would probably find, in standard deviations of a rating.

    With one system, it is half the width of the score's interval. With one input, it is None.
    """


def size_of(study: Study) -> Size:
    """Work the size out from the settings alone."""
    settings, screens = study.settings, study.to_rate
    systems = {output.system for screen in screens for output in screen.outputs}
    ratings = len(screens) * settings.ratings_per_item
    pairs = math.comb(len(systems), 2)
    if settings.design in COMPARING:  # Only the direct comparisons of an average pair count.
        count = sum(len(list(combinations(screen.outputs, 2))) for screen in screens) / pairs
        sides = 1
    else:
        count = min(Counter(screen.outputs[0].system for screen in screens).values())
        sides = 2 if pairs else 1
    detectable = None
    if count >= 2:
        variance = sides * (OUTPUT_SHARE + (1 - OUTPUT_SHARE) / settings.ratings_per_item) / count
        critical = stdtrit(count - 1, 1 - LEVEL / max(1, pairs) / 2)
        margin = stdtrit(count - 1, POWER) if pairs else 0
        detectable = float(critical + margin) * math.sqrt(variance)
    return Size(
        systems=len(systems),
        inputs=len({screen.outputs[0].input for screen in screens}),
        screens=len(screens),
        ratings=ratings,
        raters=max(settings.ratings_per_item, math.ceil(ratings / settings.screens_per_rater)),
        detectable=detectable,
    )


def describe_size(study: Study) -> list[str]:
    """Return two sentences: the work that is needed, and what it will show."""
    size, settings = size_of(study), study.settings
    work = (
        f"The study needs {size.ratings:,} ratings: {settings.ratings_per_item} for each of "
        f"{size.screens:,} screens (systems: {size.systems}; inputs: {size.inputs:,}). That takes "
        f"{size.raters:,} or more raters, with up to {settings.screens_per_rater} screens each."
    )
    return [work, _precision(size, settings.design)]


def _precision(size: Size, design: str) -> str:
    too_small = "It is too small to detect a difference. Add inputs."
    if size.detectable is None:
        return too_small
    amount = f"{size.detectable:.2f} standard deviations of a rating"
    if design in ("labels", "spans", "pyramid"):
        if (share := size.detectable * _LARGEST_DEVIATION_OF_A_SHARE) >= 1:
            return too_small
        amount = f"{100 * share:.0f} percentage points"
    if size.systems == 1:
        return f"The score's 95% interval will reach about {amount} to each side."
    if design in COMPARING:
        if size.detectable >= math.pi / 2:
            return too_small
        win_rate = (1 + math.sin(size.detectable)) / 2  # The difference is read as Cohen's h.
        found = f"that one system wins {win_rate:.0%} of its comparisons with another"
        return f"It can detect {found}, with {POWER:.0%} power."
    return f"It can detect a difference between two systems of {amount}, with {POWER:.0%} power."
