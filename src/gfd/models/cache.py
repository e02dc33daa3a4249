"""Keep finished work on disk, under a key made of everything that the work depends on.

A fault of the cache gives a warning, and never fails a run.
"""

import hashlib
import json
import logging
import os
import sqlite3
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from threading import RLock
from typing import Any

from gfd.core.database import leave_wal_mode
from gfd.core.errors import InputError
from gfd.core.options import checked, option
from gfd.core.serialise import fields_of

CACHE_VARIABLE = "GFD_CACHE_DIR"
LIMIT_VARIABLE = "GFD_CACHE_MB"
_LIMIT = option(2000.0, "the size of the cache, in megabytes", 0.1)
_log = logging.getLogger("gfd")
_SECONDS_BETWEEN_SAVES = 1
_LOCK_TIMEOUT_SECONDS = 10
_MAX_ENTRIES_IN_MEMORY = 50_000
_ENTRIES_EVICTED_AT_ONCE = 32
_CHECKSUM_BYTES = 8


def key_of(*parts: object) -> bytes:
    """Return the cache key for these parts, which are values that JSON can hold.

    Nothing else goes into the key. If the work depends on gfd's code or on a library, pass
    `code_digest` or `library_versions` as one of the parts.
    """
    return hashlib.sha256(json.dumps(parts).encode()).digest()[:16]


@cache
def code_digest(*packages: str) -> str:
    """Return a hash of the code and data in some of gfd's packages, such as "grammar".

    A single file is named by its path, as in "models/windows.py". The version number would not
    do as a key, because the code can change while the number stays the same.
    """
    root = Path(__file__).parents[1]
    return hashlib.sha256(b"".join(_digest_of(root / name) for name in packages)).hexdigest()[:16]


@cache
def _digest_of(path: Path) -> bytes:
    """Return a hash of a file, or of the files under a folder. Each is read once in a process."""
    if not path.is_dir():
        return hashlib.sha256(path.read_bytes()).digest()
    parts = sorted(part for part in path.iterdir() if part.name != "__pycache__")
    return hashlib.sha256(b"".join(map(_digest_of, parts))).digest()


@cache
def library_versions(*names: str) -> str:
    """Return the versions of those of the named libraries that are installed, as one string."""
    versions = []
    for name in names:
        with suppress(PackageNotFoundError):
            versions.append(f"{name} {version(name)}")
    return ", ".join(versions)


def cache_file() -> Path:
    """Return the path of the cache's database."""
    usual = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.cache"
    folder = os.environ.get(CACHE_VARIABLE) or Path(usual, "gfd")
    return Path(os.path.expanduser(folder), "cache.sqlite")  # noqa: PTH111  (there may be no home)


def cache_megabytes(*, clear: bool = False) -> float:
    """Return the size of the cache on disk. With `clear`, delete it after measuring it."""
    size = 0
    try:
        for ending in ("", "-wal", "-shm", "-journal"):  # SQLite keeps these beside the database
            if (path := Path(f"{cache_file()}{ending}")).is_file():
                size += path.stat().st_size
                if clear:
                    path.unlink()
    except OSError as error:
        raise InputError(f"Cannot reach {cache_file()}: {error.strerror}.") from error
    return size / 1e6


class Cache:
    """Stores JSON values by key. Threads may share one cache, and processes may share one file.

    When the file outgrows its limit, the entries that were least recently used are deleted.
    """

    def __init__(self, path: Path | None = None) -> None:
        """Open the cache at `path`. With no path, keep only the latest work, in memory."""
        self.is_persistent = path is not None
        self._path = path
        self._lock = RLock()
        self._saved_at = time.monotonic()
        self._recent: OrderedDict[bytes, bytes] = OrderedDict()
        self._unsaved: dict[bytes, bytes] = {}
        self._used_keys: set[bytes] = set()
        self._database: sqlite3.Connection | None = None
        self._has_warned = False
        if path:
            megabytes = os.environ.get(LIMIT_VARIABLE) or _LIMIT.default
            self._max_bytes = 1e6 * checked(LIMIT_VARIABLE, megabytes, _LIMIT)
            with self._warning_of_faults():
                self._database = _connect(path)

    def get(self, key: bytes) -> Any:
        """Return the value that is stored under the key, or None if there is none."""
        with self._lock:
            content = self._recent.get(key) or self._unsaved.get(key) or self._read(key)
            if content and self._database:
                self._used_keys.add(key)
                self._save_if_due()
        return json.loads(content) if content else None

    def put(self, key: bytes, value: object) -> None:
        """Store a JSON value or a dataclass. It reaches the disk with a later save."""
        content = json.dumps(value, separators=(",", ":"), default=fields_of).encode()
        with self._lock:
            self._recent[key] = content
            if len(self._recent) > _MAX_ENTRIES_IN_MEMORY:
                self._recent.popitem(last=False)
            if self._database:
                self._unsaved[key] = content
                self._save_if_due()

    def remember(self, key: bytes, compute: Callable[[], Any]) -> Any:
        """Return the value under the key, after computing and storing it if there is none."""
        if (value := self.get(key)) is None:
            value = compute()
            self.put(key, value)
        return value

    def save(self) -> None:
        """Write the new entries to disk, and bring the file back within its limit."""
        with self._lock, self._warning_of_faults():
            now = time.time()
            new = [
                (key, now, _checksum(key, value) + value) for key, value in self._unsaved.items()
            ]
            used = [(now, key) for key in self._used_keys]
            self._unsaved, self._used_keys, self._saved_at = {}, set(), time.monotonic()
            if self._database and (new or used):
                with self._database as database:
                    database.executemany("UPDATE entries SET used_at=? WHERE key=?", used)
                    database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", new)
                    _evict(database, self._max_bytes)

    def close(self) -> None:
        """Save the new entries and close the file."""
        with self._lock, self._warning_of_faults():
            self.save()
            if self._database:
                self._database.close()
            self._database = None

    def _save_if_due(self) -> None:
        if time.monotonic() - self._saved_at > _SECONDS_BETWEEN_SAVES:
            self.save()

    def _read(self, key: bytes) -> bytes | None:
        row = None
        with self._warning_of_faults():
            if self._database:
                query = "SELECT value FROM entries WHERE key=?"
                row = self._database.execute(query, [key]).fetchone()
        if row is None:
            return None
        # SQLite notices damage to its own structure, but not to a value.
        stored = row[0] if isinstance(row[0], bytes) else b""
        checksum, content = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if checksum == _checksum(key, content):
            return content
        self._warn("an entry is damaged")
        return None

    @contextmanager
    def _warning_of_faults(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, UnicodeError) as error:
            self._warn(str(error))
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                self._database = None  # Each later try would wait just as long.

    def _warn(self, problem: str) -> None:
        if not self._has_warned:
            _log.warning(
                "The cache %s is not fully usable (%s). The scores are not affected. Run "
                "`gfd cache --clear`, or set %s to another folder.",
                self._path,
                problem,
                CACHE_VARIABLE,
            )
        self._has_warned = True


def _checksum(key: bytes, content: bytes) -> bytes:
    return hashlib.sha256(key + content).digest()[:_CHECKSUM_BYTES]


def _evict(database: sqlite3.Connection, max_bytes: float) -> None:
    """Delete the least recently used entries until the rest fit in `max_bytes`."""
    size = (
        "SELECT (page_count - freelist_count) * page_size "
        "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    )
    oldest = "SELECT rowid FROM entries ORDER BY used_at LIMIT ?"
    while database.execute(size).fetchone()[0] > max_bytes:
        delete = f"DELETE FROM entries WHERE rowid IN ({oldest})"
        if not database.execute(delete, [_ENTRIES_EVICTED_AT_ONCE]).rowcount:
            return


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(0o700, parents=True, exist_ok=True)  # It is private: it holds users' words.
    leave_wal_mode(path)
    database = sqlite3.connect(path, _LOCK_TIMEOUT_SECONDS, check_same_thread=False)
    try:
        # This fails if another run is setting the file up just now, or if it is read-only.
        with suppress(sqlite3.OperationalError):
            database.execute("PRAGMA auto_vacuum=FULL")  # Deleting entries shrinks the file.
        database.execute("PRAGMA synchronous=NORMAL")
        # Release 0.1.0 kept its entries in this table, under keys that can no longer be asked for.
        if database.execute("SELECT 1 FROM sqlite_master WHERE name='work'").fetchone():
            database.executescript("DROP TABLE IF EXISTS work; VACUUM")
        database.executescript(
            "CREATE TABLE IF NOT EXISTS entries (key BLOB PRIMARY KEY, used_at REAL, value BLOB);"
            "CREATE INDEX IF NOT EXISTS entries_by_use ON entries (used_at)"
        )
    except sqlite3.Error:
        database.close()
        raise
    return database
