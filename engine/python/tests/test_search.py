import numpy as np
import pytest
import stratego_engine as stratego
from playing import before_rescue, played, same, take
from stratego_engine import PLANES, RANKS, RULESETS, Batch, Game, action_index

HIDDEN = PLANES.index("enemy_hidden")


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("side", ["red", "blue"])
def test_a_side_cannot_tell_a_drawn_world_from_the_true_one(ruleset, side):
    game, worlds = played(ruleset, seed=3, most=20), set()
    for seed in range(10):
        world = game.determinize(side, seed=seed)
        assert same(world.observe(side, history=True), game.observe(side, history=True))
        assert np.array_equal(world.beliefs(side), game.beliefs(side)) and world.value(side) == game.value(side)
        assert side != game.turn or np.array_equal(world.policy(), game.policy())
        # What is drawn owes nothing to the ranks that it replaces.
        assert np.array_equal(*(it.determinize(side, seed=1).true_ranks() for it in (world, game)))
        assert world.record().plies == game.ply
        worlds.add(world.true_ranks().tobytes())
    assert len(worlds) > 5


def test_a_world_hides_a_setup_and_a_rescue_that_are_under_way():
    placing = [take(Game("barrage", setups={"blue": "agent"}, seed=seed), "scout@j7") for seed in (1, 2)]
    assert np.array_equal(*(game.determinize(seed=1).true_ranks() for game in placing))
    assert same(placing[0].determinize().observe(), placing[0].observe())
    rescuing = take(before_rescue(), "e8-e10")
    assert same(rescuing.determinize("red").observe(), rescuing.observe())
    assert not rescuing.determinize("blue").observe()["action_mask"][stratego.PASS]


def test_a_world_takes_given_ranks_that_fit():
    game = played("barrage", seed=1, most=10)
    ranks = game.determinize(seed=5).true_ranks()
    assert np.array_equal(game.determinize(ranks=ranks).true_ranks(), ranks)
    for spoilt, message in [(ranks * 0 + 2, "Too many"), (ranks * 0 - 1, "no rank"), (ranks[0], "shape")]:
        with pytest.raises(ValueError, match=message):
            game.determinize(ranks=spoilt)


def test_beliefs_share_out_the_hidden_army():
    game = played("classic", seed=1, most=200)
    planes, beliefs = game.observe()["observation"], game.beliefs()
    assert np.allclose(beliefs.sum(0), planes[12:25].sum(0), atol=1e-4)
    assert np.allclose((beliefs * planes[HIDDEN]).sum((1, 2)), planes[-1].ravel()[24:36], atol=0.05)
    assert not beliefs[RANKS.index("bomb")][planes[PLANES.index("moved")] == 1].any()


def test_the_policy_and_the_value_see_a_certain_win():
    rules = {"army": {"marshal": 1, "flag": 1}}
    game = Game("duel", rules, setups={"red": {"a4": "marshal", "j1": "flag"}, "blue": {"a7": "flag", "j7": "marshal"}})
    take(game, "a4-a5 j7-j8 a5-a6 j8-j9")
    chances = game.policy()
    assert chances.sum() == pytest.approx(1) and chances[action_index("a6-a7", "red")] > 0.99
    assert not chances[game.observe()["action_mask"] == 0].any()
    assert game.true_value("red") == -game.true_value("blue") > 0
    assert take(game, "a6-a7").value("red") == 1


def test_a_batch_answers_as_its_games_do():
    batch = Batch(6, "lightning", 1, setups={"red": "agent"}, opponent="random")
    for _ in range(12):
        batch.step(batch.bot_actions("random"))
    for many, one in [("beliefs",) * 2, ("policies", "policy"), ("values", "value"), ("true_values", "true_value")]:
        assert np.array_equal(getattr(batch, many)(), [getattr(batch.game(index), one)() for index in range(6)])
    worlds = batch.determinize(seed=1)
    assert np.array_equal(worlds.observations, batch.observations) and np.array_equal(worlds.masks, batch.masks)
    assert not np.array_equal(worlds.true_ranks(), batch.true_ranks())
    assert np.array_equal(worlds.determinize(ranks=batch.true_ranks()).true_values(), batch.true_values())


def test_a_games_own_seed_does_not_guess_its_hidden_setup():
    setups = {"red": "agent", "blue": "fill"}
    game, batch = Game(setups=setups, seed=1), Batch(1, seed=1, setups=setups)
    assert (game.determinize(seed=1).true_ranks() != game.true_ranks()).sum() > 20
    assert (batch.determinize(seed=1).true_ranks() != batch.true_ranks()).sum() > 20


def test_a_games_seed_decides_guesses_that_have_none():
    for make in (lambda: Game(seed=1), lambda: Batch(2, seed=1)):
        first, second = make(), make()
        guess = first.determinize().true_ranks()
        assert (guess == second.determinize().true_ranks()).all()
        assert (guess != first.determinize().true_ranks()).any()


def test_asking_a_bot_changes_no_later_game():
    asked, other = (Batch(4, seed=1, rules={"quiet_limit": np.int64(1)}) for _ in range(2))
    actions = asked.bot_actions("random")
    for batch in (asked, other):
        batch.step(actions)
    assert asked.dones.any()
    assert (asked.true_ranks() == other.true_ranks()).all()
