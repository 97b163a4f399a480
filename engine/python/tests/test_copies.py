"""A copy or a pickle goes on exactly as its original does, and apart from it."""

import copy
import pickle

import numpy as np
import pytest
import stratego_engine as stratego
from playing import before_rescue, played, same, take

COPIES = pytest.mark.parametrize("copied", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])


@COPIES
@pytest.mark.parametrize(
    "start",
    [
        lambda: played("classic", seed=1, most=60),
        lambda: played("barrage", seed=1, most=5000),
        lambda: played("duel", seed=2, most=30).determinize(seed=1),
        lambda: take(stratego.Game("barrage", setups={"blue": "agent"}), "scout@j7"),
        lambda: take(before_rescue(), "e8-e10"),
        lambda: take(before_rescue(), "e8-e10 scout@a2"),
    ],
)
def test_a_game(copied, start):
    game = start()
    twin = copied(game)
    for _ in range(30):
        assert game.result == twin.result
        for side in ("red", "blue"):
            assert same(game.observe(side, history=True), twin.observe(side, history=True))
        if game.result:
            break
        for it in (game, twin):
            it.step(it.bot_action("novice"))


@COPIES
def test_an_env(copied):
    env = stratego.env("duel", {"lakes": False})
    env.step(env.game.bot_action("random"))
    twin = copied(env)
    assert twin.agent_selection == "player_1" and same(env.last()[0], twin.last()[0])
    twin.step(twin.game.bot_action("random"))
    assert (env.game.ply, twin.game.ply) == (1, 2)
    for it in (env, twin):
        it.reset()
    assert env.render() == twin.render() and twin.game.rules["lakes"] is False


def by_shared_memory(batch):
    buffers = []
    data = pickle.dumps(batch, protocol=5, buffer_callback=buffers.append)
    return pickle.loads(data, buffers=[bytes(buffer) for buffer in buffers])


@pytest.mark.parametrize("copied", [copy.copy, *COPIES.args[1], by_shared_memory])
def test_a_batch(copied):
    batch = stratego.Batch(9, "lightning", 1, setups="agent", opponent="beginner")

    def play(batch):
        ended = []
        for _ in range(150):
            ended += [game.record().to_json() for game in batch.ended().values()]
            batch.step(batch.bot_actions("random"))
        return ended

    play(batch)
    twin = copied(batch)
    assert play(batch) == play(twin) != []
    assert np.array_equal(batch.observations, twin.observations)
