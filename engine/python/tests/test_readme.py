"""The README's examples, run as they stand there and as they were released, and its tables."""

import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from playing import played
from stratego_engine import HISTORY_PLANES, NUMBERS, PLANES, RULESETS, Batch

PACKAGE = Path(__file__).parent.parent
README = (PACKAGE / "README.md").read_text(encoding="utf-8")
COMMIT = (PACKAGE / "../../tests/released/commit").read_text().strip()
RELEASED = subprocess.check_output(["git", "show", f"{COMMIT}:./README.md"], cwd=PACKAGE, encoding="utf-8")
PAGES = {"released": RELEASED, "today": README}


# Each block is known by something that only it says.
MARKS = {
    "one_game": "agent_iter",
    "batch": "batch.true_ranks",
    "learning": "traces",
    "online": "stratego.play",
    "records": "record.source",
    "batch_output": "(256, 34",
    "records_output": "game.json barrage",
    "against_a_bot": "gymnasium.make",
    "expanding": "def expand",
    "imitation": "stratego.arrays",
}


def block(page, name):
    return next((text for text in re.findall(r"```\w+\n(.*?)```", page, re.S) if MARKS[name] in text), None)


def given(*names):
    """Runs a test with these blocks of today's page, and with the released ones if they differ."""
    versions = {tuple(block(page, name) for name in names): id for id, page in PAGES.items()}
    return pytest.mark.parametrize(names, [pytest.param(*it, id=id) for it, id in versions.items() if all(it)])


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


def test_a_policy_meets_a_bot(tmp_path):
    assert "in 20 games (95% confidence" in run(tmp_path, "-c", block(README, "against_a_bot"))


def test_people_are_imitated(tmp_path):
    for seed in range(10):
        played("classic", seed, most=100).record().save(tmp_path / f"{seed}.json")
    assert run(tmp_path, "-c", block(README, "imitation"), ".", "20", "2").count("in 2 games") == 2


@pytest.mark.parametrize("setups", ["fill", "agent"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_compact_form_expands_to_the_planes_and_the_masks(ruleset, setups):
    exec(block(README, "expanding"), example := {})
    plain, compact = (Batch(8, ruleset, 1, setups=setups, compact=it, threads=1) for it in (False, True))
    for _ in range(400):
        observations, masks = example["expand"](compact.states, compact.legal)
        assert np.array_equal(observations, plain.observations) and np.array_equal(masks, plain.masks)
        actions = plain.bot_actions("random")
        assert np.array_equal(actions, compact.bot_actions("random"))
        plain.step(actions)
        compact.step(actions)


@given("online")
def test_the_policy_plays_on_a_server(server, tmp_path, online):
    assert len(online.splitlines()) < 30
    printed = run(tmp_path, "-c", online, server.url, STRATEGO_TOKEN=server.account()[1])
    assert printed.count("red {'winner'") == 2


def test_the_benchmark_runs(tmp_path):
    assert run(tmp_path, PACKAGE / "benchmark.py", "--seconds=0.01").count("steps a second") >= 9


def test_the_tables_name_every_plane_and_number():
    for heading, names in [("PLANES", PLANES), ("NUMBERS", NUMBERS), ("HISTORY_PLANES", HISTORY_PLANES)]:
        listed = []
        for row in README.split(f"Name in `{heading}`")[1].split("\n\n")[0].splitlines()[2:]:
            places, named = row.split("|")[1:3]
            ends, named = [int(place) for place in re.findall(r"\d+", places)], re.findall(r"`(\w+)`", named)
            span = names[ends[0] : ends[-1] + 1]
            assert named in (list(span), [span[0], span[-1]])
            listed += span
        assert tuple(listed) == names
