"""A game as a PettingZoo environment."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ._native import ACTIONS, Game, IllegalAction, Terms
from .episodes import RENDER_MODES, checked_mode, observation_space, shown, step_or_forfeit
from .types import Observation, Rules, Setups

SIDES = {"player_0": "red", "player_1": "blue"}
AGENTS = {side: agent for agent, side in SIDES.items()}


class RawEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """A PettingZoo AEC environment. An illegal action raises `IllegalAction`, and changes nothing.

    `player_0` is red and `player_1` blue. An agent acts several times in a row to set up, and twice to rescue. `rules`
    changes options of the ruleset, and `history` adds the `HISTORY_PLANES`.
    """

    metadata = {"name": "stratego_v1", "render_modes": RENDER_MODES, "is_parallelizable": False}
    game: Game
    """The game since the latest reset."""

    def __init__(
        self,
        ruleset: str = "classic",
        rules: Rules | None = None,
        *,
        setups: Setups = "fill",
        history: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        self._ruleset, self._rules, self._terms = ruleset, rules, Terms(ruleset, rules, setups)
        self._history, self._seeds = history, np.random.default_rng()
        self.possible_agents = list(SIDES)
        self.observation_spaces = {agent: observation_space(history) for agent in SIDES}
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in SIDES}
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game. A `seed` also decides the games after it. `options` may have `setups` for this one alone."""
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        terms = Terms(self._ruleset, self._rules, options["setups"]) if options and "setups" in options else self._terms
        self.game = terms.start(self._seeds.integers(2**63), "red")
        self.agents = list(SIDES)
        self.agent_selection = AGENTS[self.game.turn]
        self.rewards, self._cumulative_rewards = dict.fromkeys(SIDES, 0.0), dict.fromkeys(SIDES, 0.0)
        self.terminations, self.truncations = dict.fromkeys(SIDES, False), dict.fromkeys(SIDES, False)
        self.infos = {agent: {} for agent in SIDES}

    def observe(self, agent: str) -> Observation:
        return self.game.observe(SIDES[agent], history=self._history)

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise IllegalAction("The game is over: call `reset`.")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalAction("The action may be None only once the game is over.")
        self._take(action)
        self.agent_selection = AGENTS[self.game.turn]
        if result := self.game.result:
            self._end({side: 1.0 if side == result["winner"] else -1.0 for side in AGENTS if result["winner"]}, result)
        if self.render_mode == "human":
            self.render()

    def _take(self, action: SupportsIndex) -> None:
        self.game.step(action)

    def _end(self, rewards: dict[str, float], info: Mapping[str, Any]) -> None:
        for agent, side in SIDES.items():
            self.rewards[agent], self.terminations[agent], self.infos[agent] = rewards.get(side, 0.0), True, dict(info)
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The board as the side to act sees it. It is printed in the mode `human`, and otherwise returned."""
        return shown(self.game.render(), self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is `render`."""


class Env(RawEnv):
    """The same, but as in PettingZoo's own board games an illegal action ends the game, and gets a reward of -1."""

    def _take(self, action: SupportsIndex) -> None:
        if info := step_or_forfeit(self.game, action):
            self._end({self.game.turn: -1.0}, info)


# PettingZoo's names.
env, raw_env = Env, RawEnv
