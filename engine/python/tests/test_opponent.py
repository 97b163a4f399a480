import gymnasium
import numpy as np
import pytest
import stratego_engine as stratego
from gymnasium.utils.env_checker import check_env


def first_legal(seen):
    return seen["action_mask"].argmax()


@pytest.mark.filterwarnings("ignore:An illegal action")
def test_gymnasium_accepts_it():
    check_env(gymnasium.make("stratego_engine:Stratego-v1", opponent="beginner", ruleset="barrage").unwrapped)


def test_an_episode_is_one_side_of_a_game():
    env, endings = stratego.GymEnv("novice", "barrage"), set()
    for seed in range(6):
        seen, is_over = env.reset(seed=seed)[0], False
        while not is_over:
            assert env.game.turn == env.side and np.array_equal(env.action_masks(), seen["action_mask"])
            seen, reward, is_over, _, info = env.step(first_legal(seen))
        assert info == env.game.result
        endings.add((env.side, info["winner"], reward))
    assert {("red", "blue", -1), ("blue", "red", -1)} <= endings


def test_an_illegal_action_loses_the_episode():
    env = stratego.GymEnv()
    with pytest.warns(UserWarning, match="action mask"):
        _, reward, is_over, _, info = env.step(stratego.PASS)
    assert (reward, is_over, info["reason"]) == (-1, True, "illegal_action")
    with pytest.raises(stratego.IllegalAction, match="reset"):
        env.step(stratego.PASS)


def test_a_match_gives_a_score_and_its_interval():
    result = stratego.match(first_legal, "novice", 10, ruleset="barrage", seed=1)
    assert result == stratego.match(first_legal, "novice", 10, ruleset="barrage", seed=1)
    assert result.losses >= 8 and result.score == (result.wins + result.draws / 2) / 10
    drawn = stratego.match(first_legal, "random", 100, rules={"quiet_limit": 1, "scout_strike": False})
    assert str(drawn) == "50.0% in 100 games (95% confidence: 40.4% to 59.6%)"
    with pytest.raises(stratego.IllegalAction):
        stratego.match(lambda _: stratego.PASS, "novice")
