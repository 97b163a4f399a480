"""A policy as a player on a server."""

import os
import uuid
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from ._native import Seat
from .client import Client, ServerError, log
from .types import Policy, Setup

# A game as the server's API shows it.
View: TypeAlias = dict[str, Any]


def play(
    policy: Policy,
    server: str = "http://127.0.0.1:8080",
    token: str | None = None,
    *,
    games: int | None = None,
    challenge: dict[str, Any] | None = None,
    rulesets: Collection[str] | None = None,
    setup: Setup = "fill",
    patience: float = 600,
    history: bool = False,
) -> list[View]:
    """Plays an account's games, and returns their last views once so many `games` have ended. By default it never does.

    It accepts invitations in the `rulesets`, by default all, and declines others. With a `challenge`, which is a body
    for `POST /games`, it instead creates one game after another, and returns early if one of them is aborted.
    The `token` is by default `STRATEGO_TOKEN`. A server that is away or busy for `patience` seconds raises
    `ConnectionError`, and one that refuses a request `ServerError`. The games stay open then, for a later call.
    """
    token = token or os.environ.get("STRATEGO_TOKEN")
    if not token:
        raise ValueError("Give a `token`, or set STRATEGO_TOKEN.")
    if isinstance(setup, str) and setup not in ("fill", "agent"):
        raise ValueError(f'`setup` is "fill", "agent", four rows, or squares and their ranks, not {setup!r}.')
    if games is not None and games < 1:
        raise ValueError(f"`games` is at least 1 or None, not {games}.")
    return Player(policy, Client(server, token, patience), games, challenge, rulesets, setup, history).run()


@dataclass
class Table:
    """A game in which the account has a seat. Its events are read as they come, before `animals` hides them again."""

    seat: Seat
    is_set_up: bool = False
    seq: int = 0
    pieces: dict[str, list[dict[str, str]]] = field(default_factory=dict)


@dataclass
class Player:
    policy: Policy
    client: Client
    games: int | None
    challenge: dict[str, Any] | None
    rulesets: Collection[str] | None
    setup: Setup
    history: bool
    tables: dict[str, Table] = field(default_factory=dict)
    finished: dict[str, View] = field(default_factory=dict)
    challenged: str | None = None

    def run(self) -> list[View]:
        for message in self.client.follow("/me/stream"):
            # A new stream leaves out the games that have ended meanwhile.
            views = [message] if message else [self.client.send("GET", f"/games/{id}") for id in self.tables]
            for view in views:
                self.attend(view)
            if self.games is not None and len(self.finished) >= self.games:
                break
            last = self.finished.get(self.challenged or "")
            if last and last["result"]["reason"] == "aborted":
                break
            if self.challenge is not None and (last or not self.challenged):
                view = self.client.send("POST", "/games", self.challenge, key=str(uuid.uuid4()))
                self.challenged = view["id"]
                self.attend(view)
        return list(self.finished.values())

    def attend(self, view: View) -> None:
        id, side = view["id"], view["you"]
        if id in self.finished:
            return
        if view["result"]:
            if self.tables.pop(id, None):
                self.finished[id] = view
        elif side is None:
            self.answer_invitation(view)
        else:
            if id not in self.tables:
                self.tables[id] = Table(Seat(view["rules"], side))
            try:
                self.act(view, self.tables[id])
            except ServerError as error:
                # Whoever invites chooses the army and the sides, and must not be able to stop the player so.
                if error.code == "invalid_setup" and self.challenge is None:
                    log.warning("Aborting %s, which the setup does not fit: %s", id, error)
                    self.try_to("abort", id)
                # After a 409 the game has moved on, and the stream will say how.
                elif error.status != 409:
                    raise

    def try_to(self, verb: str, id: str) -> View | None:
        """For requests whose refusal concerns that game alone."""
        try:
            view: View = self.client.send("POST", f"/games/{id}/{verb}", {})
            return view
        except ServerError as error:
            if error.status == 401:
                raise
            log.warning("Could not %s the game %s: %s", verb, id, error)
            return None

    def answer_invitation(self, view: View) -> None:
        has_room = self.games is None or len(self.finished) + len(self.tables) < self.games
        if self.challenge is not None or view["id"] in self.tables or not has_room:
            return
        if self.rulesets is not None and view["ruleset"] not in self.rulesets:
            self.try_to("abort", view["id"])
        elif joined := self.try_to("join", view["id"]):
            self.tables[view["id"]] = Table(Seat(joined["rules"], joined["you"]))

    def act(self, view: View, table: Table) -> None:
        path, side = f"/games/{view['id']}", view["you"]
        if not view["players"][side]["ready"] and not table.is_set_up:
            table.is_set_up = True
            self.client.send("PUT", f"{path}/setup", self.choose_setup(table.seat) | {"ready": True})
        elif view["turn"] == side and view["version"] > table.seq:
            events = self.client.send("GET", f"{path}/events?after={table.seq}")["items"]
            # The events of a finished game show every rank.
            if any(event["type"] == "finished" for event in events):
                return
            for event in events:
                note(table, side, event)
            if table.seat.is_to_move:
                self.client.send("POST", f"{path}/moves", self.decide(table.seat))

    def choose_setup(self, seat: Seat) -> dict[str, Any]:
        if isinstance(self.setup, str):
            return self.decide(seat) if self.setup == "agent" else {"fill": True}
        return {"pieces": dict(self.setup)} if isinstance(self.setup, Mapping) else {"rows": list(self.setup)}

    def decide(self, seat: Seat) -> dict[str, Any]:
        while (body := seat.take(self.policy(seat.observe(self.history)))) is None:
            pass
        return body


def note(table: Table, side: str, event: dict[str, Any]) -> None:
    table.seq = event["seq"]
    if event["type"] == "ready":
        table.pieces["own" if event["side"] == side else "enemy"] = event["pieces"]
    elif event["type"] == "started":
        own = {piece["square"]: piece["rank"] for piece in table.pieces["own"]}
        table.seat.start(own, [piece["square"] for piece in table.pieces["enemy"]])
    elif event["type"] == "moved":
        table.seat.note(event)
