"""The commands and their flags."""

import argparse

from gfd import __version__


def _pair(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name.strip() and equals and value.strip()):
        raise argparse.ArgumentTypeError(f"expected NAME=VALUE, not '{text}'")
    return name.strip(), value.strip()


def _add_pairs(parser: argparse.ArgumentParser, flag: str, form: str, purpose: str) -> None:
    parser.add_argument(flag, metavar=form, type=_pair, action="append", default=[], help=purpose)


def _add_settings(parser: argparse.ArgumentParser) -> None:
    _add_pairs(parser, "--set", "METRIC.OPTION=VALUE", "change an option; `gfd metrics` lists them")
    parser.add_argument(
        "--domain", metavar="NAME_OR_FILE", help="your data's aliases and wordings, or restaurants"
    )
    parser.add_argument(
        "--engine", choices=["builtin"], default="builtin", help="the grammar engine"
    )


def make_parser() -> argparse.ArgumentParser:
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
        help="CSV, TSV, JSON, JSON Lines, xlsx, WebNLG XML or one output a line; - reads stdin",
    )
    evaluate.add_argument("--source", metavar="FILE", help="the systems' inputs")
    evaluate.add_argument(
        "--references", metavar="FILE", action="append", default=[], help="may be given again"
    )
    evaluate.add_argument(
        "--metrics", metavar="A,B", action="append", help="default: the three qualities"
    )
    _add_settings(evaluate)
    _add_pairs(
        evaluate,
        "--column",
        "ROLE=NAME",
        "the column of text, id, system, source, references or context",
    )
    evaluate.add_argument(
        "--json", metavar="FILE", help="save the result; - prints it instead of the table"
    )
    _add_pairs(evaluate, "--fail-under", "METRIC=VALUE", "exit with 1 if a system scores worse")
    evaluate.add_argument("--quiet", action="store_true", help="show no progress")

    explain = command("explain", "show one text's derivation, facts and findings")
    explain.add_argument("text", metavar="TEXT")
    explain.add_argument("--source", metavar="SOURCE", help="slots, a dialogue act, JSON or prose")
    _add_settings(explain)

    command("metrics", "list the metrics and their options")
    download = command("download", "fetch the model now, to work offline later")
    download.add_argument("--to", metavar="FOLDER", help="also copy it there, for another machine")
    command("doctor", "check the installation")
    return parser
