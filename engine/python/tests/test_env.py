import pytest
import stratego_engine as stratego
from pettingzoo.test import api_test, render_test, seed_test
from stratego_engine import IllegalAction, action_index

ROWS = ["22..M9....", "....S3....", "B.........", "F........."]


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("setups", ["fill", "agent"])
@pytest.mark.parametrize("ruleset", stratego.RULESETS)
def test_pettingzoo_accepts_it(ruleset, setups):
    api_test(stratego.env(ruleset, setups=setups), num_cycles=150)
    seed_test(lambda: stratego.env(ruleset, setups=setups), num_cycles=60)


def test_it_renders_in_each_mode(capsys):
    render_test(lambda render_mode: stratego.env("barrage", render_mode=render_mode))
    assert "To act: blue, after ply 1" in capsys.readouterr().out


def test_the_text_has_only_what_the_side_to_act_knows():
    lines = stratego.env("barrage", setups=ROWS).render().splitlines()
    assert lines[3] == " 7  .    .    .    .   [?]  [?]   .    .   [?]  [?]"
    assert lines[6] == " 4 (2)  (2)   .    .   (M)  (9)   .    .    .    ."


def test_the_end_rewards_both_sides():
    env = stratego.env("barrage", setups=ROWS)
    env.reset(options={"setups": {"red": ROWS, "blue": ["22..M9...F", "....S3....", "B.........", ".........."]}})
    env.step(action_index("a4-a7", "red"))
    endings = {}
    for agent in env.agent_iter():
        seen, *endings[agent] = env.last()
        assert not seen["action_mask"].any()
        env.step(None)
    info = {"winner": "red", "reason": "flag_captured"}
    assert endings == {"player_0": [1, True, False, info], "player_1": [-1, True, False, info]}
    with pytest.raises(IllegalAction, match="reset"):
        env.step(None)


def test_a_draw_rewards_nobody():
    env = stratego.env("barrage", {"quiet_limit": 1}, setups=ROWS)
    env.step(action_index("a4-a5", "red"))
    assert env.last()[1:] == (0, True, False, {"winner": None, "reason": "quiet_limit"})


def test_a_seed_decides_the_following_games_too():
    def boards(seed):
        env = stratego.env()
        env.reset(seed)
        first = env.render()
        env.reset()
        return first, env.render()

    assert boards(1) == boards(1)
    assert len({*boards(1), *boards(2)}) == 4


def test_an_illegal_action_ends_the_game_but_raises_in_the_raw_env():
    env, raw = (make("barrage", setups=ROWS) for make in (stratego.env, stratego.raw_env))
    with pytest.raises(IllegalAction, match="a2"):
        raw.step(action_index("a2-a3", "red"))
    assert raw.last()[1:3] == (0, False)
    with pytest.raises(IllegalAction, match="0 to 2680"):
        env.step(stratego.ACTIONS)
    with pytest.warns(UserWarning, match="action mask"):
        env.step(action_index("a2-a3", "red"))
    endings = {}
    for agent in env.agent_iter():
        _, reward, terminated, _, info = env.last()
        endings[agent] = reward, terminated, info["reason"]
        env.step(None)
    assert endings == {"player_0": (-1, True, "illegal_action"), "player_1": (0, True, "illegal_action")}


def test_history_fits_its_space():
    api_test(stratego.env("lightning", setups="agent", history=True), num_cycles=150)


def test_setups_come_from_a_pool_or_a_bot():
    other = [ROWS[0][::-1], *ROWS[1:]]
    games = [stratego.Game("barrage", setups={"red": [ROWS, other], "blue": "master"}, seed=seed) for seed in range(20)]
    red, blue = ({str(game.record().setups[side]) for game in games} for side in ("red", "blue"))
    assert (len(red), len(blue)) == (2, 20)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"ruleset": "chess"}, "chess"),
        ({"ruleset": "free"}, "only for recorded games"),
        ({"rules": {"lake": False}}, "In `rules`: unknown field `lake`"),
        ({"rules": {"rescues": 10}}, "`rescues` is 0 to 9"),
        ({"rules": {"army": {"flag": 1}}}, "one piece that moves"),
        ({"setups": "any"}, 'Or give "fill" or "agent"'),
        ({"ruleset": "barrage", "setups": [ROWS, ROWS[:3]]}, "At 1 in the pool: .*four rows, not 3"),
        ({"setups": ROWS[:3]}, "four rows, not 3"),
        ({"setups": {"blue": ROWS}}, "In the setup of blue: Still to place"),
        ({"setups": {"red": "fill", "green": "fill"}}, "green"),
        ({"render_mode": "rgb_array"}, "render_mode"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        stratego.env(**arguments)


def test_a_records_setup_serves_either_side():
    red = stratego.Game("barrage", setups=ROWS).record().setups["red"]
    game = stratego.Game("barrage", setups=[red])
    assert game.record().setups == stratego.Game("barrage", setups=ROWS).record().setups
