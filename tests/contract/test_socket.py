"""The manual's Python client works, and the socket's frames agree with the document and with the generated types."""

import json
import re
import subprocess
import sys
from pathlib import Path

import httpx
import jsonschema_rs
from stratego_client import models
from websockets.sync.client import connect

from document import DOCUMENT

REQUEST, MESSAGE = (
    jsonschema_rs.validator_for({**DOCUMENT.raw_schema, "$ref": f"#/components/schemas/Socket{name}"})
    for name in ("Request", "Message")
)


def test_the_manuals_client_plays_a_game(server):
    page = (Path(__file__).parents[2] / "docs/socket.md").read_text()
    [program] = re.findall("```python\n(.*?)```", page, re.DOTALL)
    assert len(program.splitlines()) < 30
    command = [sys.executable, "-c", program.replace("http://127.0.0.1:8080", server)]
    assert subprocess.check_output(command, text=True, timeout=120).startswith("The game is over: ")


def test_every_type_of_frame_agrees_with_the_document(server):
    api = httpx.Client(base_url=f"{server}/api/v1/")
    tokens = [
        api.post("auth/register", json={"username": name, "password": "correct horse"}).json()["access_token"]
        for name in ("on_a_socket", "its_rival")
    ]
    me, rival = ({"Authorization": f"Bearer {token}"} for token in tokens)
    settings = {"name": "Cup", "system": "swiss", "rounds": 1, "clock": {"initial_s": 600}}
    cup = api.post("tournaments", headers=me, json=settings).json()["id"]
    for player in me, rival:
        api.post(f"tournaments/{cup}/join", headers=player)
    game = api.post("games", headers=me, json={"opponent": {"bot": "random"}}).json()["id"]
    api.put(f"games/{game}/setup", headers=me, json={"fill": True, "ready": True})
    record = {"rules": {"army": {"flag": 1, "scout": 1}}, "moves": [{"from": "a1", "to": "a2"}]}
    record["setups"] = {"red": {"j1": "flag", "a1": "scout"}, "blue": {"j10": "flag", "b10": "scout"}}
    imported = api.post("imports", headers=me, json=record).json()["id"]
    api.post(f"games/{imported}/analysis", headers=me)

    mapping = DOCUMENT.raw_schema["components"]["schemas"]["SocketMessage"]["discriminator"]["mapping"]
    unseen = set(mapping)
    with connect(f"{server.replace('http', 'ws')}/api/v1/socket") as socket:

        def read():
            message = json.loads(socket.recv(timeout=30))
            MESSAGE.validate(message)
            kind = getattr(models, mapping[message["type"]].rpartition("/")[2])
            assert kind.from_dict(message).type_ == message["type"]
            unseen.discard(message["type"])
            return message

        for request in [
            {"type": "auth", "token": tokens[0]},
            {"type": "ping"},
            {"type": "move", "game": game, "from": "a1", "to": "j10"},
            {"type": "follow", "topic": "me"},
            {"type": "follow", "topic": "lobby"},
            {"type": "unfollow", "topic": "lobby"},
            {"type": "follow", "topic": "game", "game": game},
            {"type": "follow", "topic": "game", "game": imported},
            {"type": "follow", "topic": "analysis", "game": imported},
            {"type": "follow", "topic": "tournament", "tournament": cup},
        ]:
            REQUEST.validate({**request, "id": 1})
            socket.send(json.dumps({**request, "id": 1}))
            while "id" not in read():
                pass
        api.post(f"games/{game}/resign", headers=me)
        api.delete(f"games/{imported}", headers=me)
        api.post(f"tournaments/{cup}/rounds", headers=me, json={"round": 1})
        while unseen:
            read()
