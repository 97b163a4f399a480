import numpy as np
import pytest
import stratego_engine as stratego
from playing import before_rescue, played, take


@pytest.fixture(scope="module")
def records():
    games = [played("barrage", 1, 5000), take(before_rescue(), "e8-e10 scout@a2 j4-j5"), played("classic", 2)]
    games.append(played("classic", 1, 9000))
    assert games[0].result["winner"] is None and games[-1].result["winner"]
    return [game.record() for game in games]


@pytest.mark.parametrize("history", [False, True])
def test_the_rows_are_the_positions(records, history):
    arrays, row = stratego.arrays(records, history=history), 0
    for index, record in enumerate(records):
        for game, action in record.positions():
            seen, winner = game.observe(history=history), record.result["winner"]
            expected = {
                "observations": seen["observation"],
                "masks": seen["action_mask"],
                "actions": action,
                "true_ranks": game.true_ranks(),
                "results": {None: 0 if index == 0 else np.nan, game.turn: 1}.get(winner, -1),
                "sides": game.turn == "blue",
                "plies": game.ply,
                "games": index,
            }
            np.testing.assert_equal({name: array[row] for name, array in arrays.items()}, expected)
            row += 1
    assert row == len(arrays["actions"]) > sum(record.plies for record in records)


def test_a_share_of_a_folder_is_taken(records, tmp_path):
    for index, record in enumerate(records):
        record.save(tmp_path / f"{index}.json")
    (tmp_path / "bad.json").write_text("{")
    errors, whole = [], stratego.arrays(records, compact=True)
    part = stratego.arrays(tmp_path, share=0.3, compact=True, on_error=errors.append)
    assert len(errors) == 1 and 0.2 < len(part["actions"]) / len(whole["actions"]) < 0.4
    assert {state.tobytes() for state in part["states"]} < {state.tobytes() for state in whole["states"]}
    assert (part["legal"] == part["actions"][:, None]).any(axis=1).all()


def test_bad_arguments_are_named(records):
    assert stratego.arrays([])["observations"].shape == (0, 34, 10, 10)
    for arguments, message in [
        ({"max_bytes": 1000}, "positions would take"),
        ({"share": 2}, "`share` is from 0 to 1"),
        ({"history": True, "compact": True}, "no history"),
    ]:
        with pytest.raises(ValueError, match=message):
            stratego.arrays(records, **arguments)
