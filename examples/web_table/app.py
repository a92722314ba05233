"""The HTTP interface. A seat is sent its view, and what can be worked out from its view."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Any

from fastapi import Depends, FastAPI, HTTPException, Query, Request, Response
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, ValidationError

import dominokit as dk

from .match import Match

STATIC = Path(__file__).parent / "static"
LONGEST_BODY = 1000
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}


class Answer(BaseModel, strict=True, extra="forbid"):
    ply: int
    move: str


async def read_answer(request: Request) -> Answer:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LONGEST_BODY:
            raise HTTPException(413, f"a move takes at most {LONGEST_BODY} bytes")
    try:
        return Answer.model_validate_json(body)
    except ValidationError:
        raise HTTPException(422, 'send JSON such as {"ply": 3, "move": "6-4@1"}') from None


def present(seen: dk.View, names: list[str], width: int) -> dict[str, Any]:
    """All that the page shows."""
    between_rounds = seen.result is not None and not seen.is_over
    moves = (dk.NextRound(),) if between_rounds else seen.moves
    return {
        "view": seen.to_dict(),
        "names": names,
        "rules": seen.variant.describe().splitlines(),
        "log": [line for line in map(str, seen.history) if line],
        "picture": dk.render.svg(seen, width=width, names=names, last_move=True, legal_moves=True),
        "plays": [
            {"move": str(move), "tile": str(move.tile), "arm": move.arm, "leaves": move.leaves}
            for move in moves
            if isinstance(move, dk.Play)
        ],
        "actions": [str(move) for move in moves if not isinstance(move, dk.Play)],
    }


def create_app(match: Match) -> FastAPI:
    # FastAPI's own documentation pages load scripts from another site.
    app = FastAPI(openapi_url=None)
    app.mount("/static", StaticFiles(directory=STATIC))

    def find_seat(token: str) -> int:
        if (seat := match.seat_of(token)) is None:
            raise HTTPException(404, "no seat has this link")
        return seat

    @app.middleware("http")
    async def add_headers(
        request: Request, respond: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        response = await respond(request)
        response.headers.update(HEADERS)
        return response

    @app.get("/")
    def home() -> Response:
        return PlainTextResponse("Open the link to your seat. The server printed it at its start.")

    @app.get("/seat/{token}", dependencies=[Depends(find_seat)])
    def page() -> Response:
        return FileResponse(STATIC / "table.html")

    @app.get("/seat/{token}/table")
    def table(
        seat: Annotated[int, Depends(find_seat)],
        width: Annotated[int, Query(ge=16, le=60)] = 30,
        shown: int | None = None,
    ) -> Response:
        """The table as the seat sees it, or nothing if the page already shows this ply."""
        state = match.state
        if state.ply == shown:
            return Response(status_code=204)
        names = [each.name for each in match.seats]
        return JSONResponse(present(dk.view(state, seat), names, width))

    @app.post("/seat/{token}/moves")
    def move(
        seat: Annotated[int, Depends(find_seat)], answer: Annotated[Answer, Depends(read_answer)]
    ) -> Response:
        try:
            return JSONResponse({"ply": match.move(seat, answer.ply, answer.move).ply})
        except dk.IllegalMoveError as error:
            return JSONResponse({"detail": str(error), "code": error.code}, 409)
        except dk.NotationError as error:
            raise HTTPException(422, str(error)) from None
        except OSError:
            raise HTTPException(503, "the match cannot be saved, so nothing was played") from None

    return app
