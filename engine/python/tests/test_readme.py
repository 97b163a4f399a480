"""The README's examples, run as they stand there and as they were released, and its tables."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from stratego_engine import NUMBERS, PLANES

PACKAGE = Path(__file__).parent.parent
README = (PACKAGE / "README.md").read_text(encoding="utf-8")
COMMIT = (PACKAGE / "../../tests/released/commit").read_text().strip()
RELEASED = subprocess.check_output(["git", "show", f"{COMMIT}:./README.md"], cwd=PACKAGE, encoding="utf-8")


def blocks(page):
    examples, outputs = (re.findall(rf"```{language}\n(.*?)```", page, re.S) for language in ["python", "text"])
    names = ["one_game", "batch", "learning", "online", "records", "batch_output", "records_output"]
    return dict(zip(names, examples + outputs, strict=True))


def given(*names):
    """Runs a test with these blocks of today's page, and with the released ones if they differ."""
    versions = dict.fromkeys(tuple(blocks(page)[name] for name in names) for page in [README, RELEASED])
    return pytest.mark.parametrize(names, list(versions), ids=["today", "released"][: len(versions)])


def run(folder, *arguments, **variables):
    command, variables = [sys.executable, *arguments], os.environ | variables
    return subprocess.run(
        command, cwd=folder, env=variables, stdout=subprocess.PIPE, text=True, check=True, timeout=600
    ).stdout


@given("one_game", "records", "records_output")
def test_a_game_is_played_saved_and_read(tmp_path, one_game, records, records_output):
    assert "Result: " in run(tmp_path, "-c", one_game)
    assert run(tmp_path, "-c", records) == records_output


@given("batch", "batch_output")
def test_the_batch(tmp_path, batch, batch_output):
    assert run(tmp_path, "-c", batch) == batch_output


@given("learning")
def test_the_policy_learns_to_beat_random(tmp_path, learning):
    before, after = map(int, re.findall(r"(\d+)%", run(tmp_path, "-c", learning)))
    assert 40 < before < 60
    assert after > 80


@given("online")
def test_the_policy_plays_on_a_server(server, tmp_path, online):
    assert len(online.splitlines()) < 30
    printed = run(tmp_path, "-c", online, server.url, STRATEGO_TOKEN=server.account()[1])
    assert printed.count("red {'winner'") == 2


def test_the_benchmark_runs(tmp_path):
    assert run(tmp_path, PACKAGE / "benchmark.py", "--seconds=0.01").count("steps a second") >= 9


def test_the_tables_name_every_plane_and_number():
    for heading, names in [("PLANES", PLANES), ("NUMBERS", NUMBERS)]:
        listed = []
        for row in README.split(f"Name in `{heading}`")[1].split("\n\n")[0].splitlines()[2:]:
            places, named = row.split("|")[1:3]
            ends, named = [int(place) for place in re.findall(r"\d+", places)], re.findall(r"`(\w+)`", named)
            span = names[ends[0] : ends[-1] + 1]
            assert named in (list(span), [span[0], span[-1]])
            listed += span
        assert tuple(listed) == names
