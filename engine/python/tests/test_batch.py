import multiprocessing
import pickle
import sys
import threading

import numpy as np
import pytest
from stratego_engine import PASS, Batch, IllegalAction


def arrays(batch):
    return [array.tobytes() for array in (batch.observations, batch.masks, batch.sides, batch.rewards, batch.dones)]


@pytest.mark.parametrize(("ruleset", "setups"), [("barrage", "fill"), ("lightning", "agent")])
def test_each_row_is_a_game_and_a_finished_one_restarts(ruleset, setups):
    batch, rewards, rescues = Batch(8, ruleset, 1, setups=setups, threads=1), [], 0
    for _ in range(1200):
        games, actions, ranks = [batch.game(i) for i in range(8)], batch.bot_actions("random"), batch.true_ranks()
        for i, game in enumerate(games):
            seen = game.observe()
            assert seen["observation"].tobytes() == batch.observations[i].tobytes()
            assert seen["action_mask"].tobytes() == batch.masks[i].tobytes()
            assert game.true_ranks().tobytes() == ranks[i].tobytes()
            assert game.turn == ["red", "blue"][batch.sides[i]]
        rescues += batch.masks[:, PASS].sum()
        batch.step(actions)
        for i, game in enumerate(games):
            actor = game.turn
            game.step(actions[i])
            assert batch.dones[i] == bool(game.result)
            assert batch.rewards[i] == {None: 0, actor: 1}.get(game.result and game.result["winner"], -1)
            ended = batch.ended().get(i)
            assert (ended and ended.record().to_json()) == (game.result and game.record().to_json())
            assert batch.game(i).ply == (0 if game.result else game.ply)
        rewards += batch.rewards[batch.dones].tolist()
    assert 1 in rewards
    assert (rescues > 0) == (ruleset == "lightning")


def test_history_follows_each_game_into_the_next():
    batch = Batch(4, "barrage", 1, history=True, rules={"quiet_limit": 9})
    for _ in range(50):
        batch.step(batch.bot_actions("random"))
        fresh = [pickle.loads(pickle.dumps(batch.game(i))).observe(history=True)["observation"] for i in range(4)]
        assert np.array_equal(batch.observations, fresh)


def test_only_the_seed_decides_the_games():
    def run(seed, threads):
        batch = Batch(33, "barrage", seed, opponent="novice", threads=threads)
        for _ in range(60):
            batch.step(batch.bot_actions("random"))
        return arrays(batch)

    assert run(1, 1) == run(1, 3) == run(1, None) != run(2, 1)
    assert run(None, 1) != run(None, 1)


def test_an_opponent_takes_each_side_in_turn_and_its_wins_are_losses():
    batch, rewards = Batch(16, "barrage", 1, opponent="novice", setups="agent", threads=1), []
    assert batch.sides.tolist() == [0, 1] * 8
    for _ in range(200):
        sides = batch.sides.copy()
        batch.step(batch.bot_actions("random"))
        assert np.array_equal(batch.sides, sides ^ batch.dones)
        rewards += batch.rewards[batch.dones].tolist()
    assert len(rewards) > 16 and np.mean(rewards) < -0.5


def test_a_game_that_the_opponent_ends_at_once_is_left_out():
    batch = Batch(4, "barrage", 1, rules={"quiet_limit": 1}, opponent="random")
    for _ in range(5):
        assert batch.masks.any(axis=1).all()
        batch.step(batch.bot_actions("random"))


def test_one_illegal_action_stops_every_game():
    batch = Batch(5, seed=1)
    before, actions = arrays(batch), batch.bot_actions("random")
    actions[3:] = PASS
    with pytest.raises(IllegalAction, match=r"In game 3: Action 2680 \(pass\) is not legal"):
        batch.step(actions)
    assert arrays(batch) == before
    assert [batch.game(i).ply for i in range(5)] == [0] * 5


def test_actions_may_be_any_integers():
    batch = Batch(3, seed=1)
    for convert in (
        list,
        lambda it: it.astype(np.uint16),
        lambda it: np.repeat(it, 2)[::2],
        lambda it: it.astype(">i4"),
    ):
        batch.step(convert(batch.bot_actions("random")))
    assert batch.game(2).ply == 4


def test_it_writes_into_an_array_that_is_assigned():
    batch, buffer = Batch(2, seed=1), np.zeros((3, 2, 34, 10, 10), np.uint8)
    batch.observations = buffer[1]
    batch.step(batch.bot_actions("random"))
    assert buffer.any(axis=(1, 2, 3, 4)).tolist() == [False, True, False]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda batch: batch.masks[:1],
        lambda batch: batch.masks.astype(np.float32),
        lambda batch: np.asfortranarray(batch.masks),
        lambda batch: np.broadcast_to(batch.masks, batch.masks.shape),
        lambda batch: batch.observations.ravel()[: batch.masks.size].view(np.int8).reshape(batch.masks.shape),
        lambda batch: None,
    ],
)
def test_an_unfit_array_is_refused(spoil):
    batch = Batch(2, seed=1)
    batch.masks = spoil(batch)
    with pytest.raises(ValueError, match=r"`masks` must be .* int8 .*\[2, 2681\]"):
        batch.step(batch.bot_actions("random"))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Batch(0), ValueError, "`n` is 1 to 100000, not 0"),
        (lambda: Batch(10**12), ValueError, "`n` is 1 to"),
        (lambda: Batch(1, threads=-1), ValueError, "`threads` is 1 to"),
        (lambda: Batch(1, seed=-1), ValueError, "`seed` is"),
        (lambda: Batch(1, opponent="wizard"), ValueError, "wizard"),
        (lambda: Batch(2).step([1]), ValueError, r"shape \(2,\), not \(1,\)"),
        (lambda: Batch(2).step([[1], [2]]), ValueError, "shape"),
        (lambda: Batch(2).step([1.0, 2.0]), TypeError, "integers, not float64"),
        (lambda: Batch(2).step([-1, 0]), IllegalAction, "not -1"),
        (lambda: Batch(2).game(2), IndexError, "0 to 1, not 2"),
    ],
)
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_other_python_threads_run_during_a_step():
    batch, twin = (Batch(6, seed=1, opponent="expert", threads=1) for _ in range(2))
    has_begun, refusals, steps = threading.Event(), [], []
    for _ in range(30):
        steps.append(twin.masks.argmax(axis=1))
        twin.step(steps[-1])

    def intrude():
        has_begun.wait()
        try:
            batch.game(0)
        except RuntimeError as error:
            refusals.append(error)

    # With so long an interval, the other thread runs only where this one lets go of the GIL.
    intruder, interval = threading.Thread(target=intrude), sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        intruder.start()
        has_begun.set()
        for actions in steps:
            batch.step(actions)
        intruder.join()
    finally:
        sys.setswitchinterval(interval)
    assert len(refusals) == 1


@pytest.mark.filterwarnings("ignore:.*fork")
def test_it_steps_after_a_fork():
    batch = Batch(4, seed=1, threads=2)
    child = multiprocessing.get_context("fork").Process(
        target=lambda: batch.step(batch.bot_actions("random")), daemon=True
    )
    child.start()
    child.join(60)
    assert child.exitcode == 0
