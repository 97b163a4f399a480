"""Playing against a built-in bot: as a Gymnasium environment, and in a match."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._native import ACTIONS, Game, IllegalAction, Terms, score
from .episodes import RENDER_MODES, checked_mode, observation_space, shown, step_or_forfeit
from .types import Observation, Policy, Rules, Setups

SIDES = ("red", "blue")


class GymEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One side of a game against the `opponent`, which searches so many `positions` for a move.

    Without a `side`, chance gives one for each game. An illegal action ends the game with a reward of -1.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}
    game: Game
    """The game since the latest reset."""
    side: str
    """The agent's side in it."""

    def __init__(
        self,
        opponent: str = "novice",
        ruleset: str = "classic",
        rules: Rules | None = None,
        *,
        setups: Setups = "fill",
        side: str | None = None,
        positions: int = 10_000,
        history: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if side not in (None, *SIDES):
            raise ValueError(f'`side` is "red", "blue" or None, not {side!r}.')
        self.render_mode = checked_mode(render_mode)
        self._terms, self._side, self._history = Terms(ruleset, rules, setups, opponent, positions), side, history
        self.observation_space = observation_space(history)
        self.action_space: gymnasium.Space[Any] = gymnasium.spaces.Discrete(ACTIONS)
        self.reset()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.side, self._is_over = self._side or SIDES[self.np_random.integers(2)], False
        self.game = self._terms.start(self.np_random.integers(2**63), self.side)
        return self._observe(), {}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise IllegalAction("The game is over: call `reset`.")
        reward, info = 0.0, {}
        # The opponent's very first move may have ended the game.
        if not self.game.result and (forfeit := step_or_forfeit(self.game, action)):
            reward, info = -1.0, forfeit
        self._terms.reply(self.game, self.np_random.integers(2**63), self.side)
        if result := self.game.result:
            reward, info = {self.side: 1.0, None: 0.0}.get(result["winner"], -1.0), dict(result)
        self._is_over = bool(info)
        if self.render_mode == "human":
            self.render()
        return self._observe(), reward, self._is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that MaskablePPO asks for."""
        return self.game.observe(self.side)["action_mask"].view(np.bool_)

    def render(self) -> Any:  # noqa: ANN401 - Gymnasium's own type leaves the frame open.
        """The board as the agent sees it. It is printed in the mode `human`, and otherwise returned."""
        return shown(self.game.render(self.side), self.render_mode)

    def _observe(self) -> Observation:
        return self.game.observe(self.side, history=self._history)


gymnasium.register("Stratego-v1", f"{__name__}:GymEnv")


@dataclass(frozen=True)
class Score:
    """A match's results. `score` is the share of the points, a draw counting a half; `interval` has 95% confidence."""

    wins: int
    draws: int
    losses: int
    score: float
    interval: tuple[float, float]

    def __str__(self) -> str:
        games, (least, most) = self.wins + self.draws + self.losses, self.interval
        return f"{self.score:.1%} in {games} games (95% confidence: {least:.1%} to {most:.1%})"


def match(
    policy: Policy | Callable[[Game], SupportsIndex],
    opponent: str,
    games: int = 100,
    *,
    ruleset: str = "classic",
    rules: Rules | None = None,
    setups: Setups = "fill",
    positions: int = 10_000,
    history: bool = False,
    searches: bool = False,
    seed: int | None = None,
) -> Score:
    """Plays one game after another, as red and as blue in turn. An illegal action raises `IllegalAction`.

    A policy that `searches` is given a determinized `Game` in place of an observation, so it cannot cheat.
    """
    if games < 1:
        raise ValueError(f"`games` is at least 1, not {games}.")
    terms, seeds = Terms(ruleset, rules, setups, opponent, positions), np.random.default_rng(seed)
    wins_draws_losses = [0, 0, 0]
    for number in range(games):
        side = SIDES[number % 2]
        game = terms.start(seeds.integers(2**63), side)
        while not (result := game.result):
            given: Any = game.determinize(seed=seeds.integers(2**63)) if searches else game.observe(history=history)
            game.step(policy(given))
            terms.reply(game, seeds.integers(2**63), side)
        wins_draws_losses[{side: 0, None: 1}.get(result["winner"], 2)] += 1
    wins, draws, losses = wins_draws_losses
    mean, least, most = score(wins, draws, losses)
    return Score(wins, draws, losses, mean, (least, most))
