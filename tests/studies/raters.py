"""Outputs whose quality is known, and a rater who works without a browser."""

import html
import re
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

GOOD, BAD = "secret-alpha", "secret-beta"
ROWS = [
    {
        "system": system,
        "id": f"hidden-{number}",
        "source": {"name": f"Site {number}", "pitches": 40},
        "text": f"Site {number} has {words}.",
        "units": [f"Site {number} exists.", {"text": "It has forty pitches.", "weight": 3}],
    }
    for system, words in ((GOOD, "forty pitches"), (BAD, "nine wrong pitches"))
    for number in range(1, 4)
]


class Rater:
    """Follows redirects and keeps cookies, as a browser does. `page` is the last response."""

    def __init__(self, address):
        self.address = address
        self._opener = build_opener(HTTPCookieProcessor(), ProxyHandler({}))

    def open(self, path="", form=None, **headers):
        body = form if isinstance(form, bytes | None) else urlencode(form, doseq=True).encode()
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        try:
            response = self._opener.open(Request(urljoin(self.address, path), body, headers))
        except HTTPError as error:
            response = error
        with response:
            content = response.read()
        self.page = SimpleNamespace(
            status=response.status,
            url=response.url,
            headers=response.headers,
            content=content,
            text=content.decode(errors="replace"),
        )
        return self.page

    def consent_form(self, query=""):
        page = self.open(f"/{query}")
        hidden = re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page.text)
        return {name: html.unescape(value) for name, value in hidden} | {"consent": "yes"}

    def start(self, query=""):
        self.open("/start", self.consent_form(query))
        return self

    @property
    def is_finished(self):
        return "completion code" in self.page.text

    @property
    def texts(self):
        return re.findall(r'class="output written" dir="auto">(.*?)</div>', self.page.text, re.S)

    def answer(self, value, **fields):
        return self.open(self.page.url, {"c0-value": value, **fields})

    def finish(self, judge=lambda texts: 2 if "wrong" in texts[0] else 6):
        """Answer every screen that is left, and return the texts of each."""
        seen = []
        while not self.is_finished:
            seen.append(self.texts)
            assert self.answer(judge(self.texts)).status == 200, self.page.text
        return seen
