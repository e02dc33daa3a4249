"""Bytes to text: files, gzip, standard input, and the encodings that people's tools save."""

import codecs
import gzip
import logging
import sys
import zlib
from pathlib import Path

from gfd.errors import InputError

STANDARD_INPUT = "-"
_log = logging.getLogger("gfd")
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: str) -> bytes:
    """The file's content, unpacked if it is gzip."""
    try:
        content = sys.stdin.buffer.read() if path == STANDARD_INPUT else Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if not content.startswith(b"\x1f\x8b"):
        return content
    try:
        return gzip.decompress(content)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path} is a damaged gzip file ({error}). Pack it again.") from error


def decode(content: bytes, name: str) -> str:
    encoding = next((encoding for mark, encoding in _MARKS if content.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in content[:4096]:
        raise InputError(f"{name} is not text in an encoding that gfd reads. Save it as UTF-8.")
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        # A file with sound UTF-8 beside the bad byte is damaged or mixed, not Windows-1252.
        if encoding == "utf-8" and content.decode(errors="ignore").isascii():
            text = content.decode("cp1252", errors="replace")
            if "\ufffd" not in text:
                _log.warning("%s, line %d, is not UTF-8; reading it as Windows-1252.", name, line)
                return text
        raise InputError(
            f"{name}, line {line}: this is not {encoding}. Save it as UTF-8."
        ) from error


def split_lines(text: str) -> list[str]:
    """Only a line feed ends a line, unless the file has none and ends with a carriage return."""
    lines = text.split("\r" if text.endswith("\r") and "\n" not in text else "\n")
    return [line.rstrip("\r") for line in (lines[:-1] if lines[-1] == "" else lines)]
