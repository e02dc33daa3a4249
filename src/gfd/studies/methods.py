"""Write a paragraph of methods for a paper. It says only what the study's own files show."""

from collections.abc import Iterator, Mapping
from statistics import fmean

from gfd import __version__
from gfd.studies.analysis import MeasureResult
from gfd.studies.kinds import COMPARING
from gfd.studies.measures import output_key
from gfd.studies.ratings import Collection
from gfd.studies.settings import Settings

_TASKS = {
    "likert": "rated the outputs on a Likert scale",
    "slider": "rated the outputs on a continuous scale",
    "magnitude": "rated the outputs by magnitude estimation",
    "pairwise": "chose the better of two outputs for one input",
    "ranking": "ranked the outputs for one input",
    "labels": "labelled the outputs",
    "spans": "marked the faulty words in the outputs",
    "pyramid": "ticked the content units that the outputs express, as in the Pyramid method",
}


def counted(count: int, noun: str) -> str:
    """Write a number with its noun, as in "1 rater" and "2 raters"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def methods_paragraph(
    collection: Collection,
    results: Mapping[str, MeasureResult],
    screens: int,
    seconds: float | None,
) -> str:
    """Describe the raters, their task and the analysis. `seconds` is the median for a screen."""
    sentences = [*_sample(collection, screens)]
    if collection.study:
        sentences += _procedure(collection.study.settings, collection)
    if seconds is not None:
        sentences.append(f"The median time for a screen was {seconds:.1f} seconds.")
    sentences += _exclusions(collection)
    return " ".join([*sentences, *_analysis(collection, results)])


def _sample(collection: Collection, screens: int) -> Iterator[str]:
    raters: dict[tuple[str, str], set[str]] = {}
    for rating in collection.ratings:
        raters.setdefault(output_key(rating), set()).add(rating.rater)
    who = "Raters"
    if collection.raters_are_known:
        who = f"In all, {counted(len(set().union(*raters.values())), 'rater')}"
    if collection.study and collection.study.settings.raters:
        who += f" ({collection.study.settings.raters})"
    systems = counted(len({system for system, _ in raters}), "system")
    inputs = counted(len({rating.output.input for rating in collection.ratings}), "input")
    yield f"{who} {_TASKS[collection.design]}."
    yield (
        f"They answered {counted(screens, 'screen')} on {counted(len(raters), 'output')} of "
        f"{systems} for {inputs}, with a mean of {fmean(map(len, raters.values())):.1f} raters for "
        "each output."
    )


def _procedure(settings: Settings, collection: Collection) -> Iterator[str]:
    for criterion in settings.criteria:
        top = {"likert": (1, settings.points), "slider": (0, 100)}.get(settings.design)
        words = (f" ({end})" if end else "" for end in (criterion.low, criterion.high))
        scale = " to ".join(f"{n}{end}" for n, end in zip(top, words, strict=True)) if top else ""
        stop = "" if criterion.ask.endswith((".", "?", "!")) else "."
        yield f'We asked: "{criterion.ask}{stop}"' + (
            f" Answers ran from {scale}." if scale else ""
        )
    if settings.labels:
        yield f"The labels were: {', '.join(settings.labels)}."
    if settings.kinds:
        yield f"The kinds of fault were: {', '.join(settings.kinds)}."
    if settings.standard:
        yield "Each rater gave a number to a fixed standard text, and rated relative to that."
    if settings.design in COMPARING:
        yield f"Ties were {'' if settings.ties else 'not '}allowed."
    if any(r.output.source is not None or r.output.image for r in collection.ratings):
        yield f"The input was {'' if settings.show_source else 'not '}shown."
    if settings.show_references and any(r.output.references for r in collection.ratings):
        yield "The references were shown."
    sides = " and the outputs' positions were" if settings.design in COMPARING else " was"
    yield f"The systems' names were hidden, and the order of the screens{sides} randomised."
    practice = f", and began with {counted(len(settings.practice), 'practice item')}"
    yield f"Raters agreed to take part{practice if settings.practice else ''}."


def _exclusions(collection: Collection) -> Iterator[str]:
    failed = set(collection.failed_raters)
    if failed >= {rating.rater for rating in collection.ratings}:
        yield "Every rater failed an attention check, and none was excluded."
    elif failed:
        yield f"We then excluded {counted(len(failed), 'rater')} for failing an attention check."
    elif collection.checks_failed:
        yield "No rater failed an attention check."


def _analysis(collection: Collection, results: Mapping[str, MeasureResult]) -> Iterator[str]:
    scales = dict.fromkeys(result.scale for result in results.values())
    if collection.design == "labels":
        scales = {"share of their outputs with each label": None}
    yield f"Systems were scored by the {' and the '.join(scales)}."
    clusters = "by input and by rater" if collection.raters_are_known else "by input"
    if any(result.pairs for result in results.values()):
        yield (
            "The 95% intervals and the two-sided t-tests use standard errors clustered "
            f"{clusters}, with Holm's correction across the pairs of systems."
        )
    else:
        yield f"The 95% intervals use standard errors clustered {clusters}."
    for name, result in results.items():
        found = result.agreement
        if found.alpha is not None:
            kappa = "" if found.kappa is None else f", and Cohen's kappa was {found.kappa:.2f}"
            alpha = f"Krippendorff's alpha ({found.level}) was {found.alpha:.2f}"
            yield f"For {name}, {alpha} on {found.judged}{kappa}."
    yield f"We used gfd {__version__}."
