"""Things for generated requests to act on. Made-up ids would only ever be answered with 404."""

import itertools
import uuid
from typing import Any

import requests
from schemathesis import Case

ROWS = ["4444333335", "2222222255", "5666677788", "M9SBBBBBBF"]


class Scene:
    """A new user with a saved setup, a token for a program, a game in each status, and tournaments."""

    def __init__(self, server: str) -> None:
        self.server = server
        self.user, self.rival = self.guest(), self.guest()
        self.call(self.user, "PUT", "me/setups/mine", rows=ROWS)
        self.token = self.call(self.user, "POST", "me/tokens", name="mine")["id"]
        self.turns = itertools.count()
        self.games: list[str] = []
        self.tournaments: list[str] = []

    def call(self, session: dict[str, Any] | None, method: str, path: str, **body: object) -> dict[str, Any]:
        answer = requests.request(method, f"{self.server}/api/v1/{path}", json=body, headers=bearer(session))
        assert answer.ok, answer.text
        fields: dict[str, Any] = answer.json()
        return fields

    def guest(self) -> dict[str, Any]:
        return self.call(None, "POST", "auth/guest")

    def game(self, steps: int) -> str:
        """One that is waiting after no step, then being set up, playing and finished."""
        game: str = self.call(self.user, "POST", "games", clock={"initial_s": 600})["id"]
        if steps > 0:
            self.call(self.rival, "POST", f"games/{game}/join")
        if steps > 1:
            for player in self.user, self.rival:
                self.call(player, "PUT", f"games/{game}/setup", rows=ROWS, ready=True)
            self.call(self.rival, "POST", f"games/{game}/draw/offer")
        if steps > 2:
            self.call(self.user, "POST", f"games/{game}/moves", **{"from": "a4", "to": "a5"})
            self.call(self.rival, "POST", f"games/{game}/resign")
        return game

    def register(self) -> None:
        """Turns both guests into accounts, as tournaments need."""
        self.user, self.rival = (
            self.call(guest, "POST", "auth/register", username=f"u{uuid.uuid4().hex[:20]}", password="correct horse")
            for guest in (self.user, self.rival)
        )

    def tournament(self, steps: int) -> str:
        """One that is open after no step, then running and finished."""
        settings = {"name": "Cup", "system": "manual", "rounds": 3, "clock": {"initial_s": 600}}
        tournament: str = self.call(self.user, "POST", "tournaments", **settings)["id"]
        for player in self.user, self.rival:
            self.call(player, "POST", f"tournaments/{tournament}/join")
        if steps > 0:
            board = {"red": self.user["user"]["username"], "blue": self.rival["user"]["username"]}
            self.call(self.user, "POST", f"tournaments/{tournament}/rounds", round=1, boards=[board])
        if steps > 1:
            self.call(self.user, "POST", f"tournaments/{tournament}/end")
        return tournament

    def make_real(self, case: Case[Any]) -> None:
        """Replaces a well-formed id, and every other name, with one that exists."""
        turn, path, parameters = next(self.turns), case.path, case.path_parameters
        if path.startswith("/api/v1/games/") and is_uuid(parameters.get("id")):
            self.games = self.games or [self.game(steps) for steps in range(4)]
            # Only a finished game ends a stream or a long poll at once.
            would_wait = path.endswith("/stream") or (path.endswith("{id}") and bool(case.query))
            parameters["id"] = self.games[-1 if would_wait else turn % 4]
        elif path.startswith("/api/v1/tournaments"):
            if not self.tournaments:
                self.register()
                self.tournaments = [self.tournament(steps) for steps in range(3)]
            if is_uuid(parameters.get("id")):
                parameters["id"] = self.tournaments[turn % 3]
            if turn % 2:
                known = {"n": 1, "board": 1, "username": self.rival["user"]["username"]}
                parameters.update({name: known[name] for name in parameters.keys() & known.keys()})
            # Every tournament is past version 0, so this ends a long poll at once.
            if path.endswith("{id}") and "after" in (case.query or {}):
                case.query["after"] = 0
        elif turn % 2:
            known = {"id": self.token, "name": "mine", "username": self.user["user"]["username"]}
            parameters.update({name: known[name] for name in parameters.keys() & known.keys()})


def bearer(session: dict[str, Any] | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {session['access_token']}"} if session else {}


def is_uuid(value: object) -> bool:
    try:
        return bool(uuid.UUID(str(value)))
    except ValueError:
        return False
