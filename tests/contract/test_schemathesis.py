"""Generated requests, well-formed and not, get no 500 and nothing that the document does not describe."""

import pytest

from document import CHECKS, DOCUMENT
from scene import Scene, bearer


@pytest.fixture
def scene(server):
    return Scene(server)


# These have no end to wait for, and other tests read them.
@DOCUMENT.exclude(operation_id=["stream_my_games", "open_socket"]).parametrize()
def test_answers_agree_with_the_document(case, scene):
    scene.make_real(case)
    case.call_and_validate(scene.server, headers=bearer(scene.user), checks=CHECKS)
