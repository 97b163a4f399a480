"""The OpenAPI document has lost nothing since the release, and the comparison would notice."""

import copy
import json
import re
import subprocess
from pathlib import Path

import jsonschema_rs
import pytest

from compatibility import breaks

TOP = Path(__file__).parents[2]
COMMIT = (TOP / "tests/released/commit").read_text().strip()
RELEASED = json.loads(subprocess.check_output(["git", "show", f"{COMMIT}:openapi/openapi.json"], cwd=TOP))


def test_nothing_is_lost_since_the_release():
    current = json.loads((TOP / "openapi/openapi.json").read_text())
    # An import that is no whole `Record` is a `NewRecord`, so that needs no field which the release lacked.
    excused = re.compile(r"(Record|RecordedMove|Rules): \w+ is newly required")
    assert [line for line in breaks(RELEASED, current) if not excused.fullmatch(line)] == []
    record = schema(RELEASED, "Record")["examples"][0]
    jsonschema_rs.validate({**current, "$ref": "#/components/schemas/NewRecord"}, record)


def move(document):
    return document["paths"]["/api/v1/games/{id}/moves"]["post"]


def listing(document):
    return document["paths"]["/api/v1/games"]["get"]


def schema(document, name):
    return document["components"]["schemas"][name]


def codes(document):
    return move(document)["responses"]["422"]["content"]["application/problem+json"]["examples"]


PLANTED = {
    "operation GET /api/v1/games is lost": lambda it: it["paths"]["/api/v1/games"].pop("get"),
    "operation id make_move is lost": lambda it: move(it).update(operationId="move"),
    "tag playing is lost": lambda it: move(it).update(tags=["moves"]),
    "way to authenticate {} is lost": lambda it: listing(it).update(security=[{"bearer": []}]),
    "parameter id in path is lost": lambda it: move(it).update(parameters=[]),
    "in query is newly required": lambda it: listing(it)["parameters"][0].update(required=True),
    "response 409 is lost": lambda it: move(it)["responses"].pop("409"),
    "header Retry-After is lost": lambda it: move(it)["responses"]["429"].pop("headers"),
    "media type application/json is lost": lambda it: move(it)["responses"]["200"]["content"].pop("application/json"),
    "422: error code blocked is lost": lambda it: codes(it).pop("blocked"),
    "components: error code blocked is lost": lambda it: it["components"]["examples"].pop("blocked"),
    "schema Fight is lost": lambda it: it["components"]["schemas"].pop("Fight"),
    "NewMove: field after_ply is lost": lambda it: schema(it, "NewMove")["properties"].pop("after_ply"),
    "NewMove: after_ply is newly required": lambda it: schema(it, "NewMove")["required"].append("after_ply"),
    "Game: required field ply is lost": lambda it: schema(it, "Game")["required"].remove("ply"),
    "Game.ply: the type has changed": lambda it: schema(it, "Game")["properties"]["ply"].update(type="string"),
    "MovedEvent: field fight is lost": lambda it: schema(it, "MovedEvent")["properties"].pop("fight"),
    "Reason: enum value timeout is lost": lambda it: schema(it, "Reason")["enum"].remove("timeout"),
    "Event: it is no longer a": lambda it: schema(it, "Event")["oneOf"].pop(),
}


@pytest.mark.parametrize("expected", PLANTED)
def test_a_planted_break_is_found(expected):
    broken = copy.deepcopy(RELEASED)
    PLANTED[expected](broken)
    found = breaks(RELEASED, broken)
    assert any(expected in line for line in found), found


def test_additions_are_no_break():
    grown = copy.deepcopy(RELEASED)
    grown["paths"]["/api/v1/more"] = {"post": move(RELEASED)}
    listing(grown)["parameters"].append({"name": "more", "in": "query", "schema": {"type": "string"}})
    for name in "NewMove", "Game":
        schema(grown, name)["properties"]["more"] = {"type": "string"}
    schema(grown, "Game")["required"].append("more")
    schema(grown, "Reason")["enum"].append("more")
    assert breaks(RELEASED, grown) == []
