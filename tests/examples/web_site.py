"""The web table's app, called in this process."""

import asyncio
from pathlib import Path

import httpx

import dominokit as dk
from tests.support import deal
from web_table.app import create_app
from web_table.lobby import Lobby
from web_table.match import Match

START = deal(dk.variants.block(), "6-4 2-1 3-3", "4-2 5-5", "6-1 0-0")


class Site:
    def __init__(self, state=START, people=("Ann", "Bo", None), most=2):
        self.match = Match.create(Path("web_table.json"), state, people)
        self.lobby = Lobby(self.match, most)
        self.app = create_app(self.lobby)
        self.links = [f"/seat/{seat.token}" for seat in self.match.seats]

    @property
    def state(self):
        return self.match.now.state

    def call(self, method, path, **options):
        async def call():
            transport = httpx.ASGITransport(self.app)
            async with httpx.AsyncClient(transport=transport, base_url="http://table") as client:
                return await client.request(method, path, **options)

        return asyncio.run(call())

    def get(self, seat, what, **params):
        return self.call("GET", f"{self.links[seat]}/{what}", params=params)

    def table(self, seat, **params):
        return self.get(seat, "table", **params)

    def offers(self, seat):
        return [each["move"] for each in self.table(seat).json()["moves"]]

    def move(self, seat, ply, move):
        return self.call("POST", f"{self.links[seat]}/moves", json={"ply": ply, "move": move})

    def run_bots(self, waits, bot=dk.ai.greedy_bot):
        """Run the bots here, with no pauses, until they have waited that many times."""

        class Countdown:
            answers = iter([False] * waits)

            def wait(self, seconds):
                return next(self.answers, True)

        self.lobby.run_bots(bot, 0, Countdown())
