"""Serve a study's pages until the process is stopped."""

import ipaddress
import socket
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple
from urllib.parse import urlsplit

import uvicorn

from gfd.core.errors import InputError
from gfd.studies.guard import Guard
from gfd.studies.pages import Pages
from gfd.studies.store import Store
from gfd.studies.study import Study

LOOPBACK = "127.0.0.1"
_WAITING_CONNECTIONS = 2048


class Links(NamedTuple):
    """The addresses of a study that is being served."""

    raters: str
    owner: str
    is_local: bool
    """Whether only this machine can reach the server directly."""


def serve(study: Study, host: str, port: int, announce: Callable[[Links], None]) -> None:
    """Listen, call `announce` with the links, and answer requests. Port 0 takes a free one."""
    with closing(Store(study)) as store, _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        address, public = ipaddress.ip_address(bound), study.settings.public_address
        name = socket.gethostname() if address.is_unspecified else host
        base = public or f"http://{f'[{name}]' if ':' in name else name}:{port}"
        names = {LOOPBACK, "localhost", "::1", host.lower(), urlsplit(base).hostname or ""}
        guard = Guard(
            Pages(study, store).application(), names if address.is_loopback else None, public
        )
        # An access log would hold the raters' secret links.
        config = uvicorn.Config(
            guard, log_config=None, log_level="warning", access_log=False, lifespan="off", ws="none"
        )
        announce(Links(f"{base}/", f"{base}/owner/{store.about()['owner']}", address.is_loopback))
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=_WAITING_CONNECTIONS)
    except (OSError, OverflowError, TypeError) as error:
        raise InputError(
            f"Cannot listen on {host}, port {port}: {error}. Choose another --port or --host."
        ) from error
    # Connections inherit this. Without it, the body of each response waits 40 ms behind its head.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
