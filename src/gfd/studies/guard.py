"""Refuse requests that come from other sites, and keep a study's pages to themselves."""

from collections.abc import Collection
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",  # An address holds its rater's secret.
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Guard:
    """Stands before the pages, and adds the protective headers to every response."""

    app: ASGIApp
    names: Collection[str] | None
    """The host names under which the server answers. None allows any."""
    public_address: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            refusal = self._refusal(scope["method"], Headers(scope=scope))
        except ValueError:
            refusal = "The request names an address that cannot be read."
        app = PlainTextResponse(refusal, 403) if refusal else self.app
        await app(scope, receive, send_with_headers)

    def _refusal(self, method: str, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        # Another site could point its own name at this machine, and would then count as this site.
        if self.names is not None and urlsplit(f"//{host}").hostname not in self.names:
            return "The study is not served under this name. Its owner can set public_address."
        origin = headers.get("origin", "").lower()
        is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site") or (
            origin not in ("", self.public_address) and urlsplit(origin).netloc != host
        )
        follows_link = method in ("GET", "HEAD") and headers.get("sec-fetch-mode") == "navigate"
        return "Requests from other sites are refused." if is_foreign and not follows_link else None
