"""Say why a download from the Hugging Face hub failed, and what to do about it."""

from collections.abc import Iterator

_FULL_DISK = "The disk is full. Free some space, or set HF_HOME to a folder on another disk."
_PROXY = "Check the proxy's address and password in HTTPS_PROXY, or add the hub to NO_PROXY."
# A cue is an exception's class or a part of its message. The hub's client has changed its HTTP
# library, and its compiled part raises only text, so the classes cannot be imported and tested.
_ADVICE = {
    "OfflineModeIsEnabled": "HF_HUB_OFFLINE forbids downloads. Unset it.",
    "No space left on device": _FULL_DISK,
    "not enough space on the disk": _FULL_DISK,
    "quota exceeded": _FULL_DISK,
    "PermissionError": "The hub's cache is not writable. Set HF_HOME to a folder that is.",
    "Read-only file system": "The hub's cache is read-only. Set HF_HOME to a writable folder.",
    "CERTIFICATE_VERIFY_FAILED": (
        "The server's certificate is not trusted. If your network has its own certificate "
        "authority, name its file in SSL_CERT_FILE and REQUESTS_CA_BUNDLE."
    ),
    "ProxyError": f"The proxy refused the connection. {_PROXY}",
    "407 Proxy": f"The proxy refused the connection. {_PROXY}",
    "GatedRepoError": (
        "The model is gated. Accept its terms on its page on the hub, and set HF_TOKEN to your "
        "access token."
    ),
    "RepositoryNotFoundError": (
        "The hub has no public model of this name. Check the name; for a private model, set "
        "HF_TOKEN to your access token."
    ),
    "HFValidationError": "A name on the hub has the form owner/model. Check the name or the path.",
    "HfHubHTTPError": "The server refused the request. Try again later, and check HF_TOKEN.",
}


def explain_failure(error: BaseException) -> str:
    """Return sentences that give the cause, the remedy, and the library's own message."""
    from urllib.request import getproxies  # It imports the HTTP client, which is slow to load.

    chain = list(_chain(error))
    for cue, advice in _ADVICE.items():
        for cause in chain:
            if cue in str(cause) or cue in (kind.__name__ for kind in type(cause).__mro__):
                return f"{advice} {_quote(cause)}"
    advice = "Check that you are online."
    if getproxies().keys() & {"http", "https", "all"}:
        advice = f"A proxy is set, and may be out of reach. {_PROXY}"
    return f"{advice} {_quote(chain[-1])}"


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """Yield an error and the errors behind it. The hub's client wraps most in "not in cache"."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _quote(error: BaseException) -> str:
    first_line = str(error).strip().partition("\n")[0]
    return f"({type(error).__name__}: {first_line})"
