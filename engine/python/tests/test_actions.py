import copy

import numpy as np
import pytest
from playing import before_rescue, legal_names, random_actions, same, take
from stratego_engine import (
    ACTIONS,
    MOVE_FROM,
    MOVE_TO,
    MOVES,
    PASS,
    RULESETS,
    Game,
    IllegalAction,
    action_index,
    action_name,
)


@pytest.mark.parametrize(
    ("name", "side", "index"),
    [
        ("e4-e5", "red", 34),
        ("f7-f6", "blue", 34),
        ("e4-e3", "red", 834),
        ("a1-a10", "red", 800),
        ("e4-f4", "red", 934),
        ("e4-d4", "red", 1734),
        ("e4-d5", "red", 1834),
        ("e4-f5", "red", 1934),
        ("e4-d3", "red", 2034),
        ("e4-f3", "red", 2134),
        ("flag@a1", "red", 2200),
        ("scout@j9", "blue", 2290),
        ("bomb@j4", "red", 2679),
        ("pass", "blue", 2680),
    ],
)
def test_version_1_numbers_the_actions_so(name, side, index):
    assert (action_index(name, side), action_name(index, side)) == (index, name)


@pytest.mark.parametrize("side", ["red", "blue"])
def test_every_action_has_one_number(side):
    names = {index: name for index in range(-1, ACTIONS + 1) if (name := action_name(index, side))}
    assert len(names) == 100 * 18 + 4 * 81 + 12 * 40 + 1
    assert all(action_index(name, side) == index for index, name in names.items())
    assert [index in names for index in range(MOVES)] == list(MOVE_TO >= 0)
    assert (MOVE_FROM[834], MOVE_TO[834]) == (34, 24)


@pytest.mark.parametrize("name", ["a1-a1", "a1-c2", "a1-j10", "scout@a5", "king@a1", "e4"])
def test_other_names_are_refused(name):
    with pytest.raises(ValueError):
        action_index(name, "red")


def accepted(game):
    def accepts(action):
        try:
            copy.copy(game).step(action)
        except IllegalAction:
            return False
        return True

    return [accepts(action) for action in range(ACTIONS)]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_mask_has_just_the_actions_that_are_accepted(ruleset):
    game = Game(ruleset, setups="agent")
    for count, _ in enumerate(random_actions(game, seed=1, most=200)):
        if count % 35 == 5:
            assert accepted(game) == list(game.observe()["action_mask"])


def test_a_rescue_is_a_second_action():
    game = before_rescue()
    assert {"e8-d9", "e8-f7", "e8-e10", "e8-g8"} < legal_names(game.observe(), "red")
    blue = game.observe("blue")
    take(game, "e8-e10")
    assert (game.turn, game.ply) == ("red", 6)
    assert same(blue, game.observe("blue"))
    free = {f"scout@{column}{row}" for column in "abcdefghij" for row in "1234"} - {"scout@a1", "scout@j4"}
    assert legal_names(game.observe(), "red") == free | {"pass"}
    assert accepted(game) == list(game.observe()["action_mask"])

    rescued, passed = take(copy.copy(game), "scout@a2"), take(game, "pass")
    assert (rescued.turn, rescued.true_ranks("red")[1, 0]) == ("blue", 2)
    assert (passed.turn, passed.true_ranks("red")[1, 0]) == ("blue", -1)


@pytest.mark.parametrize("army", [{"flag": 1, "bomb": 38, "spy": 1}, {"flag": 1, "bomb": 36, "spy": 2}])
@pytest.mark.parametrize("level", [None, "expert"])
def test_no_placing_leads_to_a_setup_without_a_first_move(army, level):
    for seed in range(20):
        game, rng = Game("classic", {"army": army}, setups="agent", seed=seed), np.random.default_rng(seed)
        for _ in range(2 * sum(army.values())):
            game.step(game.bot_action(level) if level else rng.choice(np.flatnonzero(game.observe()["action_mask"])))
        Game("classic", {"army": army}, setups=game.record().setups)


def test_a_placing_that_walls_the_last_mover_in_says_so():
    game = take(Game("classic", {"army": {"flag": 1, "bomb": 1, "spy": 1}}, setups="agent"), "spy@a1 flag@a2")
    with pytest.raises(IllegalAction, match="without a first move"):
        take(game, "bomb@b1")
    assert len(legal_names(game.observe(), "red")) == 37


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (-1, "0 to 2680, not -1"),
        (ACTIONS, "0 to 2680, not 2681"),
        (1800, "leave the board"),
        (0, r"Action 0 \(a1-a2\) is not legal. The piece on a1 is a bomb or a flag, which never moves"),
        (PASS, "A move is due"),
    ],
)
def test_an_illegal_action_is_explained_and_changes_nothing(action, message):
    game = before_rescue()
    with pytest.raises(IllegalAction, match=message):
        game.step(action)
    assert same(game.observe(), before_rescue().observe())


@pytest.mark.parametrize(("action", "error"), [(1.0, TypeError), ("e4-e5", TypeError), (2**70, OverflowError)])
def test_an_action_is_an_integer(action, error):
    with pytest.raises(error):
        Game().step(action)


@pytest.mark.parametrize("level", ["random", "beginner", "novice", "amateur", "expert", "master"])
def test_bots_set_up_play_and_rescue(level):
    game = Game("lightning", setups="agent", seed=1)
    while not game.result:
        game.step(game.bot_action(level, positions=100))
    assert game.record().result == game.result
    with pytest.raises(IllegalAction, match="over"):
        game.bot_action(level)
    assert action_name(take(before_rescue(), "e8-e10").bot_action(level), "red").startswith("scout@")
