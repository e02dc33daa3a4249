"""The pages of a study, as a Starlette application.

Every handler runs on the one event loop and does not wait between reading and writing the store.
So two requests never interleave.
"""

import hashlib
import re
import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qs

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from gfd.studies.assignment import deal, has_lapsed, open_screens, welcome_back
from gfd.studies.designs import AnswerError, Reply, word_spans
from gfd.studies.progress import progress_of
from gfd.studies.rendering import render
from gfd.studies.size import describe_size
from gfd.studies.source_view import view_of
from gfd.studies.store import Assignment, Rater, Store
from gfd.studies.study import Study

Form = Mapping[str, Sequence[str]]

MAX_REQUEST_BYTES = 256 * 1024
MAX_COMMENT_LENGTH = 2000
PARTICIPANT_KEYS = ("participant", "participant_id", "prolific_pid", "workerid", "pid")
_PARTICIPANT = re.compile(r"[^\s\x00-\x1f\x7f-\x9f]{1,100}")
_TOKEN = re.compile(r"[\w-]{32}", re.ASCII)
_COOKIE_SECONDS = 90 * 24 * 3600
_NO_SUCH_PAGE = "There is no such page. Please check that you have the whole link."


class Pages:
    """Answers the requests of a study's raters and of its owner."""

    def __init__(self, study: Study, store: Store) -> None:
        self._study, self._store = study, store
        self._about = store.about()

    def application(self) -> Starlette:
        """Return the application. Its addresses name neither a system nor an output."""
        routes = [
            Route("/", self._welcome),
            Route("/start", self._start, methods=["POST"]),
            Route("/rate/{token}", self._resume),
            Route("/rate/{token}/{position:int}", self._screen),
            Route("/rate/{token}/{position:int}", self._answer, methods=["POST"]),
            Route("/rate/{token}/{position:int}/{which}.png", self._image),
            Route("/owner/{secret}", self._owner),
            Mount("/static", StaticFiles(packages=[("gfd.studies", "static")])),
        ]
        return Starlette(
            routes=routes,
            exception_handlers={HTTPException: self._problem},
            max_body_size=MAX_REQUEST_BYTES,
        )

    def _page(self, template: str, status: int = 200, **values: Any) -> Response:
        return HTMLResponse(render(template, settings=self._study.settings, **values), status)

    async def _problem(self, request: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        return self._page("message.html", error.status_code, message=error.detail)

    async def _welcome(self, request: Request) -> Response:
        given = {key.lower(): value for key, value in request.query_params.items() if value}
        participant = next((given[key].strip() for key in PARTICIPANT_KEYS if key in given), "")
        if rater := self._store.rater(request.cookies.get(self._cookie(participant), "")):
            return _redirect(rater)
        self._check_newcomer(participant)
        token = secrets.token_urlsafe(24)  # With it, a form that is sent twice makes one rater.
        return self._page("welcome.html", participant=participant, token=token)

    async def _start(self, request: Request) -> Response:
        form = await _read_form(request)
        token, participant = _field(form, "token"), _field(form, "participant")
        if not (_TOKEN.fullmatch(token) and _field(form, "consent")):
            raise HTTPException(400, "Please go back, and tick the box if you agree to take part.")
        with self._store.transaction():
            known = request.cookies.get(self._cookie(participant), "")
            rater = self._store.rater(token) or self._store.rater(known)
            if rater is None:
                loads = self._check_newcomer(participant)
                rater = self._store.add_rater(token, participant or None, time.time())
                self._store.assign(deal(rater, self._study, loads))
        response = _redirect(rater)
        response.set_cookie(self._cookie(participant), rater.token, _COOKIE_SECONDS, httponly=True)
        return response

    def _cookie(self, participant: str) -> str:
        """Name the cookie by the study and the participant, since both may share a browser."""
        return f"gfd-{self._about['id']}-{hashlib.sha256(participant.encode()).hexdigest()[:12]}"

    def _check_newcomer(self, participant: str) -> dict[str, int]:
        """Turn a newcomer away if they cannot start, and otherwise return the open screens."""
        if participant and not _PARTICIPANT.fullmatch(participant):
            raise HTTPException(400, "A participant id has at most 100 characters, and no spaces.")
        # An id is no secret, so it must not open the answers that were given under it.
        if self._store.has_participant(participant):
            raise HTTPException(
                409,
                "This participant id has already started, in another browser. Please go on there, "
                "or ask the study's owner for your personal link.",
            )
        if loads := open_screens(self._study, self._store, time.time()):
            return loads
        raise HTTPException(410, "Thank you for coming. The study needs no more raters just now.")

    def _rater(self, request: Request) -> Rater:
        if rater := self._store.rater(request.path_params["token"]):
            return rater
        raise HTTPException(404, _NO_SUCH_PAGE)

    def _returning_rater(self, request: Request) -> Rater:
        rater = self._rater(request)
        if has_lapsed(rater, self._study, now := time.time()):
            with self._store.transaction():
                welcome_back(rater, self._study, self._store, now)
        return rater

    def _reachable(self, rater: Rater, request: Request) -> Assignment | None:
        """Return the screen that an address names, unless it would skip one with no answer."""
        position, positions = request.path_params["position"], self._store.positions(rater)
        if position in positions and all(done for at, done in positions.items() if at < position):
            return self._store.assignment(rater, position)
        return None

    async def _resume(self, request: Request) -> Response:
        rater = self._returning_rater(request)
        positions = self._store.positions(rater)
        if waiting := [position for position, is_done in positions.items() if not is_done]:
            return _redirect(rater, waiting[0])
        screens = (self._study.screens[one.screen] for one in self._store.assignments(rater))
        if not any(screen.purpose == "rating" for screen in screens):
            raise HTTPException(410, "While you were away, others rated your screens. Thank you.")
        code = self._study.settings.completion_code or rater.code
        return self._page("done.html", token=rater.token, code=code, last=max(positions, default=0))

    async def _screen(self, request: Request) -> Response:
        rater = self._returning_rater(request)
        if assignment := self._reachable(rater, request):
            return self._show(rater, assignment, assignment.form, {})
        return _redirect(rater)

    def _show(
        self, rater: Rater, assignment: Assignment, form: Form | None, errors: Mapping[str, str]
    ) -> Response:
        screen, positions = self._study.screens[assignment.screen], self._store.positions(rater)
        earlier = [position for position in positions if position < assignment.position]
        if form is None and earlier and self._study.settings.standard:
            # The rater's number for the standard carries over from the screen before.
            last = self._store.assignment(rater, earlier[-1])
            fields = last.form if last and last.form else {}
            form = {name: value for name, value in fields.items() if name.endswith("-standard")}
        item = screen.set_item if screen.purpose == "practice" else None
        return self._page(
            "screen.html",
            422 if errors else 200,
            token=rater.token,
            position=assignment.position,
            earlier=earlier,
            count=len(positions),
            saved=sum(positions.values()),
            is_practice=item is not None,
            explanation=item.explanation if item and assignment.answers and not errors else "",
            outputs=[screen.outputs[index] for index in assignment.order],
            form=form or {},
            errors=errors,
            view_of=view_of,
            word_spans=word_spans,
            longest_comment=MAX_COMMENT_LENGTH,
        )

    async def _answer(self, request: Request) -> Response:
        form = await _read_form(request)
        rater = self._rater(request)
        if (assignment := self._reachable(rater, request)) is None:
            raise HTTPException(409, "This screen is not open to you, so nothing was saved.")
        screen, answers, errors = self._study.screens[assignment.screen], {}, {}
        for number, criterion in enumerate(self._study.settings.criteria):
            prefix = f"c{number}-"
            own = {k.removeprefix(prefix): v for k, v in form.items() if k.startswith(prefix)}
            try:
                answers[criterion.name] = self._study.design.read(
                    Reply(own, screen, assignment.order)
                )
            except AnswerError as error:
                errors[criterion.name] = str(error)
        if len(comment := _field(form, "comment").replace("\r\n", "\n")) > MAX_COMMENT_LENGTH:
            errors["comment"] = f"Please keep the comment to {MAX_COMMENT_LENGTH} characters."
        if errors:
            return self._show(rater, assignment, form, errors)
        now = time.time()
        seconds = round(now - rater.active, 3)
        with self._store.transaction():
            self._store.save(
                replace(assignment, answers=answers, form=form, comment=comment, seconds=seconds)
            )
            welcome_back(rater, self._study, self._store, now)
        item = screen.set_item
        if screen.purpose == "practice" and item and item.explanation and not assignment.answers:
            return _redirect(rater, assignment.position)
        later = (at for at in self._store.positions(rater) if at > assignment.position)
        return _redirect(rater, next(later, None))

    async def _image(self, request: Request) -> Response:
        assignment, settings = self._reachable(self._rater(request), request), self._study.settings
        if assignment and settings.show_source:
            own = self._study.screens[assignment.screen].outputs[0]
            output = settings.standard if request.path_params["which"] == "standard" else own
            if output and output.image:
                return FileResponse(self._study.folder / output.image)
        raise HTTPException(404, _NO_SUCH_PAGE)

    async def _owner(self, request: Request) -> Response:
        secret = request.path_params["secret"]
        if not secrets.compare_digest(secret.encode(), self._about["owner"].encode()):
            raise HTTPException(404, _NO_SUCH_PAGE)
        progress = progress_of(self._study, self._store, time.time())
        return self._page("owner.html", progress=progress, size=describe_size(self._study))


async def _read_form(request: Request) -> Form:
    return parse_qs((await request.body()).decode("utf-8", "replace"))


def _field(form: Form, name: str) -> str:
    return form.get(name, [""])[0].strip()


def _redirect(rater: Rater, position: int | None = None) -> Response:
    """Send a rater to one of their screens, or else to wherever they have got to."""
    return RedirectResponse(f"/rate/{rater.token}" + (f"/{position}" if position else ""), 303)
