import json

import numpy as np
import pytest
from playing import before_rescue, played, same, take
from stratego_engine import (
    ENCODING_VERSION,
    HISTORY_PLANES,
    MOVE_FROM,
    MOVE_TO,
    NUMBERS,
    PLANES,
    RULESETS,
    Game,
    action_index,
)


def marks(game, side):
    """What is not zero, other than the lakes."""
    planes = game.observe(side)["observation"].reshape(len(PLANES), 100).tolist()
    board = {
        name: {at: mark for at, mark in enumerate(plane) if mark} for name, plane in zip(PLANES, planes, strict=True)
    }
    assert list(board.pop("lake")) == [42, 43, 46, 47, 52, 53, 56, 57]
    numbers = {NUMBERS[at]: number for at, number in board.pop("numbers").items()}
    return {name: squares for name, squares in board.items() if squares}, numbers


def test_version_1_has_these_planes():
    assert ENCODING_VERSION == 1
    game = take(before_rescue(), "e8-e10")
    assert marks(game, "red") == (
        {
            "own_flag": {0: 1},
            "own_captain": {74: 1},
            "enemy_captain": {60: 1},
            "enemy_hidden": {39: 1, 99: 1},
            "moved": {39: 1, 74: 1},
            "exposed": {60: 1},
            "stepped_twice": {74: 1},
            "own_last_move": {54: 1, 74: 2},
            "enemy_last_move": {49: 1, 39: 2},
            "rescuing_move": {74: 1, 94: 2},
        },
        {
            "own_off_board_scout": 1,
            "enemy_hidden_flag": 1,
            "enemy_hidden_scout": 1,
            "is_rescuing": 1,
            "quiet_plies": 5,
            "plies_to_draw": 195,
            "own_rescues_left": 2,
            "enemy_rescues_left": 2,
        },
    )
    assert marks(game, "blue")[1]["enemy_captured_scout"] == 1
    assert marks(take(game, "scout@a2 j4-j5"), "blue") == (
        {
            "own_flag": {0: 1},
            "own_scout": {50: 1},
            "own_captain": {39: 1},
            "enemy_scout": {89: 1},
            "enemy_hidden": {5: 1, 99: 1},
            "moved": {5: 1, 50: 1},
            "exposed": {39: 1, 89: 1},
            "stepped_twice": {5: 1},
            "has_rescued": {5: 1},
            "own_last_move": {60: 1, 50: 2},
            "enemy_last_move": {25: 1, 5: 2},
        },
        {
            "enemy_hidden_flag": 1,
            "enemy_hidden_captain": 1,
            "is_blue": 1,
            "quiet_plies": 7,
            "plies_to_draw": 193,
            "own_rescues_left": 2,
            "enemy_rescues_left": 1,
            "own_recrossings": 1,
        },
    )


def test_history_has_these_planes():
    game = take(before_rescue(), "e8-e10 scout@a2 j4-j5")
    planes = game.observe("blue", history=True)["observation"].reshape(-1, 100)
    assert np.array_equal(planes[: len(PLANES)].ravel(), game.observe("blue")["observation"].ravel())
    history = zip(HISTORY_PLANES, planes[len(PLANES) :].tolist(), strict=True)
    history = {name: {at: mark for at, mark in enumerate(plane) if mark} for name, plane in history if any(plane)}
    moves = [history.pop(f"move_{back}") for back in range(1, 9)]
    assert (moves[0], moves[7]) == ({60: 1, 50: 2}, {69: 1, 39: 2})
    assert history == {
        "origin_row": {0: 1, 5: 7, 39: 4, 50: 4, 89: 9, 99: 10},
        "origin_column": {0: 1, 5: 6, 39: 10, 50: 1, 89: 10, 99: 10},
        "moves": {5: 3, 50: 4},
        "retreats": {50: 1},
        "idle_turns": {0: 4, 5: 1, 99: 4},
        "starting_rank": {39: 7, 69: 3},
    }


def test_the_latest_moves_are_the_latest_32():
    game = played("classic", seed=1, most=71)
    planes = game.observe("red", history=True)["observation"].reshape(-1, 100)[-32:]
    moves = json.loads(game.record().to_json())["moves"][::-1][:32]
    actions = [action_index("{from}-{to}".format(**move), "red") for move in moves]
    assert np.array_equal((planes == 1).argmax(1), MOVE_FROM[actions])
    assert np.array_equal((planes == 2).argmax(1), MOVE_TO[actions])


def test_who_sets_up_sees_nothing_of_the_opponent():
    game = take(Game("barrage", setups={"blue": "agent"}), "scout@j7")
    board, numbers = marks(game, "blue")
    assert board == {"own_scout": {30: 1}}
    assert (numbers["is_placing"], numbers["own_off_board_scout"], numbers["own_off_board_flag"]) == (1, 1, 1)
    assert "enemy_hidden" not in marks(game, "red")[0]
    assert not game.observe("red")["action_mask"].any()


def shuffled(record, side, rng):
    """The setups, with the ranks permuted that `side` has kept hidden to the end, as far as its moves allow."""
    setup, data = record.setups[side], json.loads(record.to_json())
    origins, moved, shown = {square: square for square in setup}, set(), set()
    for move in data["moves"]:
        start, end = move["from"], move["to"]
        mover, defender = origins.pop(start, None), origins.pop(end, None)
        distance = abs(ord(start[0]) - ord(end[0])) + abs(int(start[1:]) - int(end[1:]))
        if move["fight"] or distance > 1 or move["rescue"]:
            shown |= {mover, defender}
        elif mover:
            origins[end] = mover
            moved.add(mover)
    for group in (moved - shown, set(setup) - moved - shown):
        squares = sorted(group)
        setup.update(zip(squares, rng.permutation([setup[square] for square in squares]).tolist(), strict=True))
    return record.setups | {side: setup}, data["moves"]


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(("viewer", "enemy"), [("red", "blue"), ("blue", "red")])
def test_permuting_unseen_ranks_changes_no_observation(ruleset, viewer, enemy):
    compared = 0
    for seed in range(8):
        record = played(ruleset, seed, most=20 * (seed + 1)).record()
        setups, moves = shuffled(record, enemy, np.random.default_rng(seed))
        try:
            games = [Game(ruleset, setups=record.setups), Game(ruleset, setups=setups)]
        except ValueError as error:
            assert "first move" in str(error)
            continue
        for move in moves:
            # A side that is walled in has lost, which is no secret.
            if games[1].result:
                assert games[1].result["reason"] == "no_moves"
                break
            assert same(*(game.observe(viewer, history=True) for game in games))
            assert games[0].render(viewer) == games[1].render(viewer)
            compared += not np.array_equal(*(game.true_ranks(viewer) for game in games))
            for game in games:
                ply = game.ply
                if take(game, f"{move['from']}-{move['to']}").ply == ply:
                    take(game, "{rank}@{square}".format(**move["rescue"]) if move["rescue"] else "pass")
    assert compared > 100


def test_true_ranks_has_what_the_planes_hide():
    game = played("classic", seed=1)
    for side in ("red", "blue"):
        planes, ranks = game.observe(side)["observation"], game.true_ranks(side)
        known = planes[:24].any(axis=0)
        assert np.array_equal(ranks[known], planes[:24].argmax(axis=0)[known] % 12)
        assert np.array_equal(ranks >= 0, planes[:25].any(axis=0))
        hidden = np.bincount(ranks[planes[PLANES.index("enemy_hidden")] == 1], minlength=12)
        assert hidden.any() and np.array_equal(hidden, planes[-1].ravel()[24:36])
