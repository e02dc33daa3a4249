"""Declare the commands and their flags."""

import argparse

from gfd import __version__
from gfd.cli.flags import add_columns, add_json, add_pairs, add_seed, positive
from gfd.cli.generator_arguments import add_generators, add_trainings
from gfd.cli.rating_arguments import add_calibrate, add_correlate
from gfd.cli.result_arguments import add_compare, add_report
from gfd.core.source_formats import AUTO, SOURCE_FORMATS
from gfd.studies.kinds import DESIGNS


def _add_settings(parser: argparse.ArgumentParser) -> None:
    """Add the flags that `evaluate` and `explain` share."""
    add_pairs(parser, "--set", "METRIC.OPTION=VALUE", "change an option; `gfd metrics` lists them")
    parser.add_argument(
        "--task", metavar="NAME", help="shapeworld, football, dialogue or module:Class"
    )
    parser.add_argument(
        "--domain", metavar="NAME_OR_FILE", help="your data's words; or restaurants, football"
    )
    parser.add_argument(
        "--engine", choices=["builtin", "erg", "link"], help="the grammar; default: builtin"
    )
    parser.add_argument(
        "--source-format",
        metavar="FORM",
        choices=SOURCE_FORMATS,
        default=AUTO,
        help=f"how to read the sources: {', '.join(SOURCE_FORMATS)}; default: {AUTO}",
    )


def _add_rows(parser: argparse.ArgumentParser, roles: str) -> None:
    """Add the flags that say how files of outputs are read."""
    parser.add_argument("--source", metavar="FILE", help="the systems' inputs")
    parser.add_argument(
        "--references", metavar="FILE", action="append", default=[], help="may be given again"
    )
    add_columns(parser, f"text, id, system, source, references, context, {roles}")
    _add_encoding(parser)


def _add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", metavar="NAME", help="of files that are not UTF-8")


def _add_studies(study: argparse.ArgumentParser) -> None:
    actions = study.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, purpose: str) -> argparse.ArgumentParser:
        return actions.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)

    new = action("new", "make a study from outputs, with a YAML file to edit")
    new.add_argument("rows", nargs="+", metavar="ROWS", help="what `evaluate` reads, or a result")
    new.add_argument("-o", "--output", metavar="DIR", required=True)
    designs = "; ".join(f"{name}: {task}" for name, task in DESIGNS.items())
    new.add_argument("--design", metavar="NAME", choices=DESIGNS, required=True, help=designs)
    new.add_argument(
        "--ask", metavar="TEXT", action="append", required=True, help="a question; may be repeated"
    )
    new.add_argument("--inputs", metavar="N", type=positive(int), help="default: all of them")
    new.add_argument("--ratings-per-item", metavar="N", type=positive(int), help="default: 3")
    _add_rows(new, "question, units or image")
    add_seed(new)

    serve = action("serve", "show a study to raters, until it is stopped")
    serve.add_argument("folder", metavar="DIR")
    serve.add_argument("--port", metavar="N", type=int, default=8000, help="default: %(default)s")
    serve.add_argument(
        "--host", metavar="ADDRESS", default="127.0.0.1", help="default: this machine alone"
    )

    results = action("results", "analyse a study's ratings, or ratings collected elsewhere")
    results.add_argument("ratings", metavar="DIR_OR_FILE")
    results.add_argument("--design", metavar="NAME", choices=DESIGNS, help="of a file's ratings")
    add_columns(results, "id, system, rater, rating, rank, winner, standard and others")
    _add_encoding(results)
    add_json(results)
    results.add_argument(
        "-o", "--output", metavar="FILE", help="write ratings as .csv, or labelled rows as .jsonl"
    )
    results.add_argument(
        "--all-raters", action="store_true", help="also write those who failed attention checks"
    )


def make_parser() -> argparse.ArgumentParser:
    """Return the parser of the whole command line."""
    parser = argparse.ArgumentParser(
        prog="gfd",
        description="Score generated text for grammaticality, faithfulness and diversity.",
        epilog="Exit status: 0 done; 1 a gate failed; 2 bad input; 3 a metric could not run.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"gfd {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)

    evaluate = command("evaluate", "score the outputs of one or more systems")
    evaluate.add_argument(
        "outputs",
        nargs="+",
        metavar="OUTPUTS",
        help="CSV, TSV, JSON, JSON Lines, Parquet, xlsx, XML or one output a line; - reads stdin",
    )
    _add_rows(evaluate, "question or units")
    evaluate.add_argument(
        "--metrics", metavar="A,B", action="append", help="default: the three qualities"
    )
    evaluate.add_argument("--preset", metavar="NAME", help="a published scorer's metrics: e2e")
    _add_settings(evaluate)
    evaluate.add_argument(
        "--by",
        metavar="FIELD",
        action="append",
        default=[],
        help="break the scores down by a field",
    )
    add_json(evaluate, "; a .jsonl file is streamed")
    evaluate.add_argument(
        "--no-cache", action="store_true", help="neither read nor write the cache"
    )
    evaluate.add_argument("--ray", metavar="ADDRESS", help="work on this Ray cluster, or `local`")
    evaluate.add_argument("--html", metavar="FILE", help="write the report")
    add_pairs(evaluate, "--fail-under", "METRIC=VALUE", "exit with 1 if a system scores worse")
    evaluate.add_argument(
        "--accept",
        metavar="FILE",
        help="a table from `report --rows findings`; those marked as accepted do not count",
    )
    evaluate.add_argument("--quiet", action="store_true", help="show no progress and no notes")

    explain = command("explain", "show one text's derivation, facts and findings")
    explain.add_argument("text", metavar="TEXT")
    explain.add_argument("--source", metavar="SOURCE", help="slots, a dialogue act, JSON or prose")
    explain.add_argument("--question", metavar="TEXT", help="what the text answers")
    explain.add_argument(
        "--context",
        metavar="TURN",
        action="append",
        default=[],
        help="an earlier turn of a dialogue",
    )
    _add_settings(explain)

    add_compare(command("compare", "test whether the differences between systems are real"))
    add_correlate(command("correlate", "measure how well each metric agrees with human ratings"))
    add_calibrate(command("calibrate", "measure the faithfulness checker against your labels"))
    add_report(command("report", "write a result as a page or a table"))

    _add_studies(command("study", "collect and analyse people's ratings"))

    add_generators(command("generate", "write a baseline's outputs, as rows that `evaluate` reads"))

    datasets = command("dataset", "make a task's data").add_subparsers(
        dest="name", metavar="NAME", required=True
    )
    shapeworld = datasets.add_parser("shapeworld", help="scenes, their images and true captions")
    shapeworld.add_argument(
        "--variant", action="append", help="may be given again; default: all six"
    )
    shapeworld.add_argument(
        "--size",
        metavar="TRAIN,VALIDATION,TEST",
        default="200000,4096,4096",
        help="default: %(default)s",
    )
    add_seed(shapeworld)
    football = datasets.add_parser("football", help="a row for each event of each match")
    football.add_argument("matches", metavar="MATCHES", help="a JSON or JSON Lines file of matches")
    for dataset in (shapeworld, football):
        dataset.add_argument("-o", "--output", metavar="DIR", required=True)

    add_trainings(command("train", "train a baseline generator or a metric on your data"))

    lexicon = command("lexicon", "write a domain's words as TDL entries for the ERG")
    lexicon.add_argument("domain", metavar="NAME_OR_FILE")
    lexicon.add_argument("-o", "--output", metavar="FILE", required=True)

    cache = command("cache", "show the size of the cache")
    cache.add_argument("--clear", action="store_true", help="delete it")
    command("metrics", "list the metrics and their options")
    download = command("download", "fetch the model now, to work offline later")
    download.add_argument("--to", metavar="FOLDER", help="also copy it there, for another machine")
    doctor = command("doctor", "check the installation")
    doctor.add_argument("--engine", choices=["erg", "link"], help="exit with 3 if it is missing")
    return parser
