"""What both kinds of environment share."""

import warnings
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces

from ._native import ACTIONS, HISTORY_PLANES, PLANES, Game, IllegalAction

RENDER_MODES = ["ansi", "human"]


def observation_space(history: bool) -> spaces.Space[Any]:
    highest = np.ones((len(PLANES) + history * len(HISTORY_PLANES), 10, 10), np.uint8)
    highest[[index for index, name in enumerate(PLANES) if name.endswith("_move")]] = 2
    highest[PLANES.index("numbers") :] = 255
    planes = spaces.Box(np.zeros_like(highest), highest, dtype=np.uint8)
    return spaces.Dict(observation=planes, action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8))


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *RENDER_MODES):
        raise ValueError(f'`render_mode` is "ansi", "human" or None, not {render_mode!r}.')
    return render_mode


def shown(text: str, render_mode: str | None) -> str | None:
    """Prints the text in the mode `human`, and otherwise returns it."""
    if render_mode != "human":
        return text
    print(text)
    return None


def step_or_forfeit(game: Game, action: SupportsIndex) -> dict[str, Any] | None:
    """Takes the action. If the mask forbids it, that ends the episode, and this returns the `info` for that."""
    try:
        game.step(action)
    except IllegalAction as error:
        if not 0 <= int(action) < ACTIONS:
            raise
        warnings.warn("An illegal action has ended a game with a reward of -1. Mind the action mask.", stacklevel=3)
        return {"winner": None, "reason": "illegal_action", "detail": str(error)}
    return None
