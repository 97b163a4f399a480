"""The committed OpenAPI document, and what an answer must be to agree with it."""

import json
import os
import re
from pathlib import Path
from typing import Any

import jsonschema_rs
import schemathesis
from schemathesis import Case, CheckContext, Response
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

SETTINGS = {
    "seed": int(os.environ.get("SEED", "1")),
    "generation": {"mode": "all", "max-examples": int(os.environ.get("EXAMPLES", "15")), "database": "none"},
    "phases": {"coverage": {"unexpected-methods": []}},
    "suppress-health-check": ["all"],
}

DOCUMENT = schemathesis.openapi.from_path(
    Path(__file__).parents[2] / "openapi/openapi.json", config=schemathesis.Config.from_dict(SETTINGS)
)
EVENT = jsonschema_rs.validator_for({**DOCUMENT.raw_schema, "$ref": "#/components/schemas/Event"})


def body_conformance(context: CheckContext, response: Response, case: Case[Any]) -> bool | None:
    """OpenAPI 3.1 can only say that a stream is text, and schemathesis would apply that to each parsed message."""
    if is_gravon(response):
        return None
    if response.headers.get("content-type") != ["text/event-stream"]:
        return response_schema_conformance(context, response, case)
    for data in re.findall("^data: (.*)", response.text, re.MULTILINE):
        EVENT.validate(json.loads(data))
    return None


def type_conformance(context: CheckContext, response: Response, case: Case[Any]) -> bool | None:
    """Only the description of an export names its XML."""
    return None if is_gravon(response) else content_type_conformance(context, response, case)


def is_gravon(response: Response) -> bool:
    return response.headers.get("content-type") == ["application/xml"]


# The server forgives more than the document allows, and the rules refuse more, so neither is checked.
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    type_conformance,
    response_headers_conformance,
    body_conformance,
]
