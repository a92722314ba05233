"""The HTTP interface. A seat is sent its view, and what can be worked out from its view."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Any

from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from pydantic import BaseModel, ValidationError

import dominokit as dk

from . import advice
from .labels import LABELS, LANGUAGES, Code, message
from .lobby import FullError, Lobby
from .menu import Order, Recipe, menu
from .present import Reader, Screen, present, stamp

STATIC = {path.name: path for path in Path(__file__).with_name("static").iterdir()}
# The system's own list can be wrong: some Windows machines call a script plain text.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
LONGEST_BODY = 8000
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}


class Answer(BaseModel, strict=True, extra="forbid"):
    ply: int
    move: str


def body(model: type[BaseModel]) -> Any:
    """A request's JSON as that model. A long body is refused before all of it is read."""

    async def read(request: Request) -> BaseModel:
        # Another site's page cannot send this type, so it cannot fill the lobby.
        if not request.headers.get("content-type", "").startswith("application/json"):
            raise HTTPException(415, "send application/json")
        text = b""
        async for chunk in request.stream():
            text += chunk
            if len(text) > LONGEST_BODY:
                raise HTTPException(413, f"a request takes at most {LONGEST_BODY} bytes")
        try:
            return model.model_validate_json(text)
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"])) or "the request"
            raise HTTPException(422, f"{where}: {fault['msg']}") from None

    return Depends(read)


def static(name: str, status: int = 200) -> Response:
    if name not in STATIC:
        raise HTTPException(404, "there is no such file")
    return FileResponse(STATIC[name], status, media_type=TYPES.get(STATIC[name].suffix))


def refusal(error: Exception, say: Callable[[Any], str]) -> Response:
    """An error as a status and a sentence for the page."""
    match error:
        case dk.IllegalMoveError():
            return JSONResponse({"detail": say(error), "code": error.code}, 409)
        case dk.SetupError():
            text = message("That cannot be played: {reason}", reason=say(error))
            return JSONResponse({"detail": say(text), "option": error.option}, 422)
        case OSError():
            text = message("The match cannot be saved, so nothing was played.")
            return JSONResponse({"detail": say(text)}, 503)
    return JSONResponse({"detail": say(error)}, 503 if isinstance(error, FullError) else 422)


def create_app(lobby: Lobby) -> FastAPI:
    # FastAPI's own documentation pages load scripts from another site.
    app = FastAPI(openapi_url=None)

    @app.middleware("http")
    async def add_headers(
        request: Request, respond: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        response = await respond(request)
        response.headers.update(HEADERS)
        return response

    def refuse(request: Request, error: Exception) -> Response:
        if reader := getattr(request.state, "reader", None):
            return refusal(error, reader.say)
        language = LANGUAGES.get(request.query_params.get("language", ""), "en")
        return refusal(error, lambda text: dk.words.say(text, language=language))

    for kind in (dk.DominoError, OSError):
        app.add_exception_handler(kind, refuse)
    app.get("/static/{name}")(lambda name: static(name))
    add_first_page(app, lobby)
    add_tables(app, lobby)
    return app


def add_first_page(app: FastAPI, lobby: Lobby) -> None:
    @app.get("/")
    def page() -> Response:
        return static("lobby.html")

    @app.get("/labels")
    def labels(language: Code = "en") -> dict[str, Any]:
        said = {k: dk.words.say(text, language=LANGUAGES[language]) for k, text in LABELS.items()}
        names = {code: dk.words.LANGUAGES.get(code, code) for code in LANGUAGES}
        return {"labels": said, "languages": names}

    @app.get("/games")
    def games(language: Code = "en") -> list[dict[str, Any]]:
        return menu(language)

    @app.post("/seats")
    def seats(recipe: Annotated[Recipe, body(Recipe)]) -> dict[int, Any]:
        """Each number of seats that can play, with its sides."""
        variant = recipe.build()
        return {count: variant.setup(count).sides for count in recipe.seats()}

    @app.post("/tables")
    def new_table(order: Annotated[Order, body(Order)]) -> list[dict[str, str]]:
        seats = lobby.open(order).seats
        return [{"name": seat.name, "link": f"/seat/{seat.token}"} for seat in seats if seat.token]


def add_tables(app: FastAPI, lobby: Lobby) -> None:
    def find_reader(request: Request, token: str, language: Code | None = None) -> Reader:
        if (found := lobby.find(token)) is None:
            raise HTTPException(404, "no seat has this link")
        request.state.reader = reader = Reader(*found, language or found[0].language)
        return reader

    seated = Depends(find_reader)

    @app.get("/seat/{token}")
    def page(token: str) -> Response:
        return static("table.html") if lobby.find(token) else static("gone.html", 404)

    @app.get("/seat/{token}/table")
    def table(
        reader: Annotated[Reader, seated], screen: Annotated[Screen, Depends()], shown: str = ""
    ) -> Response:
        """The table as the seat sees it, or nothing if the page already shows that."""
        now = reader.match.now
        if stamp(now) == shown:
            return Response(status_code=204)
        return JSONResponse(present(reader, now, screen))

    @app.post("/seat/{token}/moves")
    def move(
        reader: Annotated[Reader, seated], answer: Annotated[Answer, body(Answer)]
    ) -> dict[str, int]:
        return {"ply": reader.match.move(reader.seat, answer.ply, answer.move).ply}

    @app.get("/seat/{token}/hint")
    def hint(reader: Annotated[Reader, seated]) -> dict[str, Any]:
        now = reader.match.now
        return {"ply": now.ply, **advice.hint(reader, now.state)}

    @app.get("/seat/{token}/review")
    def review(reader: Annotated[Reader, seated]) -> list[str]:
        return advice.review(reader, reader.match.now.state)
