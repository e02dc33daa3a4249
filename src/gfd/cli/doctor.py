"""gfd doctor"""

import platform
from argparse import Namespace
from importlib.metadata import version

from gfd.cli.status import Status
from gfd.errors import UnavailableError
from gfd.evaluation import evaluate
from gfd.runtime.models import ENCODER, FOLDER_VARIABLE, check, find
from gfd.runtime.sessions import usable_cores


def run(_: Namespace) -> Status:
    print(f"gfd {version('gfd')} on Python {platform.python_version()}, {platform.platform()}")
    print(f"ok       ONNX Runtime {version('onnxruntime')} on {usable_cores()} cores")
    folder = find(ENCODER)
    if folder is None:
        print(f"missing  {ENCODER.name} ({ENCODER.megabytes} MB)")
        print(f"         Run `gfd download`, or set {FOLDER_VARIABLE} to a folder that holds it.")
        return Status.COULD_NOT_RUN
    try:
        check(ENCODER, folder)
    except UnavailableError as error:
        print(f"damaged  {error}")
        return Status.COULD_NOT_RUN
    print(f"ok       {ENCODER.name} in {folder}")

    result = evaluate(["The engine works.", "The engine are working."], metrics=["grammaticality"])
    if [item.scores["grammaticality"] for item in result.items] != [1, 0]:
        print("broken   the built-in engine misjudges its test sentences. Install gfd again.")
        return Status.COULD_NOT_RUN
    print("ok       the built-in engine tells a good sentence from a bad one")
    return Status.DONE
