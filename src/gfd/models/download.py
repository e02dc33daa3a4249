"""Find pretrained models on this machine, or download them once."""

import glob
import hashlib
import logging
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from gfd.core.errors import UnavailableError
from gfd.models.cache import Cache, key_of
from gfd.models.download_errors import explain_failure

FOLDER_VARIABLE = "GFD_MODEL_DIR"
SETTINGS_FILES = ("*.json", "*.txt", "*.model", "*.spm", "*.jinja")
"""The files that hold a model's configuration and tokenizer."""
_log = logging.getLogger("gfd")
_earlier_checks: ContextVar[Cache | None] = ContextVar("earlier_checks", default=None)


@dataclass(frozen=True)
class Model:
    """A model on the Hugging Face hub, pinned to one revision."""

    name: str
    revision: str
    megabytes: int
    checksums: Mapping[str, str]
    """The SHA-256 of each file. Our adapters fit these weights and no others."""
    subfolder: str = ""
    """Where it lies within the folder that `GFD_MODEL_DIR` names."""

    @property
    def signature(self) -> str:
        """The model's name and revision, as a result gives them."""
        return f"{self.name}@{self.revision[:8]}"


ENCODER = Model(
    name="cross-encoder/nli-deberta-v3-xsmall",
    revision="a150876415327c80daeff35ca6f68f5ed8cf5c24",
    megabytes=292,
    checksums={
        "tokenizer.json": "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
        "model.safetensors": "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
    },
)
LARGE_ENCODER = Model(
    name="MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    revision="6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    megabytes=369,
    checksums={
        "model.safetensors": "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707",
    },
    subfolder="large",
)
"""The faithfulness checker's second opinion. It shares the vocabulary of `ENCODER`."""


def find(model: Model) -> Path | None:
    """Return the folder that holds the model, or None. This does not use the network."""
    if named := os.environ.get(FOLDER_VARIABLE):
        folder = Path(named, model.subfolder).expanduser()
    else:
        from huggingface_hub import constants

        # This is the documented layout of the hub's cache. The hub's own function for looking in
        # it imports an HTTP client, which is slow to load.
        repository = f"models/{model.name}".replace("/", "--")
        folder = Path(constants.HF_HUB_CACHE, repository, "snapshots", model.revision)
    return folder if all((folder / name).is_file() for name in model.checksums) else None


def fetch(model: Model) -> Path:
    """Return the folder that holds the model. Download it if need be, and check its files."""
    folder = find(model)
    if folder is None and os.environ.get(FOLDER_VARIABLE):
        raise UnavailableError(
            f"{FOLDER_VARIABLE} names {os.environ[FOLDER_VARIABLE]}, which lacks "
            f"{' or '.join(model.checksums)}. Fill it with `gfd download`, "
            "or unset the variable."
        )
    return check(model, folder or download(model))


def check(model: Model, folder: Path) -> Path:
    """Return the folder if its files are intact, and raise UnavailableError otherwise."""
    if damaged := damaged_files(model, folder):
        raise UnavailableError(
            f"{folder / damaged[0]} is damaged, or is not from {model.name}: its checksum "
            "differs. Run `gfd download` to fetch it again."
        )
    return folder


def damaged_files(model: Model, folder: Path) -> list[str]:
    """List the model's files whose checksums are wrong."""
    return [
        name
        for name, expected in model.checksums.items()
        if not _is_intact(folder / name, expected)
    ]


@contextmanager
def trusting_earlier_checks(cache: Cache) -> Iterator[None]:
    """Within this block, a model's file is not read again if it was intact and has not changed.

    This spares a run that needs no inference from reading the weights. A model that is loaded
    after the block is still checked in full, so damage that leaves no trace in a file's status
    cannot reach a score.
    """
    token = _earlier_checks.set(cache)
    try:
        yield
    finally:
        _earlier_checks.reset(token)


def _is_intact(path: Path, expected: str) -> bool:
    checks = _earlier_checks.get() or Cache()
    key = key_of("intact", str(path), _file_status(path), expected)
    if checks.get(key):
        return True
    if checksum(path) != expected:
        return False
    checks.put(key, True)
    return True


def checksum(path: Path) -> str:
    """Return a file's SHA-256. A process reads the file again only if it has changed."""
    return _cached_checksum(path, *_file_status(path))


def _file_status(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_ino, status.st_ctime_ns, status.st_mtime_ns, status.st_size


@cache
def _cached_checksum(path: Path, *file_status: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def download(model: Model, afresh: bool = False) -> Path:
    """Download the model into the Hugging Face cache, and return its folder.

    With `afresh`, files that are already there are downloaded again.
    """
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    try:
        # One quick try first: with no network, a download would retry for half a minute.
        get_hf_file_metadata(hf_hub_url(model.name, "tokenizer.json", revision=model.revision))
        _log.info("Downloading %s (%d MB, once).", model.name, model.megabytes)
        paths = [
            hf_hub_download(model.name, name, revision=model.revision, force_download=afresh)
            for name in model.checksums
        ]
    except Exception as error:  # the hub's client passes on the errors of its HTTP library
        raise UnavailableError(
            f"The model {model.name} is not on this machine and could not be downloaded. "
            f"{explain_failure(error)} Then run `gfd download`. Or run "
            f"`gfd download --to FOLDER` elsewhere, copy the folder here, and set "
            f"{FOLDER_VARIABLE} to it."
        ) from error
    return Path(paths[0]).parent


def fetch_chosen(model: str, choices: Sequence[Sequence[str]]) -> Path:
    """Return the folder of a model that the user chose, downloading it if need be.

    `model` is a name on the hub, or a folder. `choices` lists groups of weight files as wildcards.
    Only the first group that the model has is downloaded.
    """
    from huggingface_hub import snapshot_download

    if (folder := Path(model).expanduser()).is_dir():
        return folder

    def snapshot(patterns: Sequence[str], offline: bool) -> Path:
        wanted = [*patterns, *SETTINGS_FILES]
        return Path(snapshot_download(model, allow_patterns=wanted, local_files_only=offline))

    def holds(patterns: Sequence[str]) -> bool:
        return any(file for pattern in patterns for file in folder.glob(pattern))

    for patterns in choices:
        with suppress(OSError, ValueError):  # not in the cache
            folder = snapshot(patterns, offline=True)
            if holds(patterns):
                return folder
    try:
        for patterns in choices:
            folder = snapshot(patterns, offline=False)
            if holds(patterns):
                break
    except Exception as error:  # the hub's client passes on the errors of its HTTP library
        raise UnavailableError(
            f"The model {model} is no folder, and could not be downloaded. {explain_failure(error)}"
        ) from error
    return folder


def fetch_file(model: str, folder: Path, name: str) -> None:
    """Download one more file of a model into the folder from `fetch_chosen`, if the hub has it."""
    from huggingface_hub import snapshot_download

    try:
        # The folder is named after its revision, and the file must be from the same one.
        snapshot_download(model, revision=folder.name, allow_patterns=[glob.escape(name)])
    except Exception as error:  # the hub's client passes on the errors of its HTTP library
        raise UnavailableError(
            f"The file {name} of the model {model} could not be downloaded. "
            f"{explain_failure(error)}"
        ) from error


def digest(paths: Sequence[Path]) -> str:
    """Return a short hash of the files' contents, for a signature."""
    return hashlib.sha256(bytes.fromhex("".join(map(checksum, paths)))).hexdigest()[:8]
