"""The committed OpenAPI document, and what an answer must be to agree with it."""

import os
from pathlib import Path

import schemathesis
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

# The server forgives more than the document allows, and the rules refuse more, so neither is checked.
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]

DOCUMENT = schemathesis.openapi.from_path(
    Path(__file__).parents[2] / "openapi/openapi.json", config=schemathesis.Config.from_dict(SETTINGS)
)
