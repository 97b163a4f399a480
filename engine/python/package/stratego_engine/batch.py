"""Many games that step together."""

import copy
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Game, Games, Terms
from .types import Rules, Setups


class Batch:
    """`n` games, of which each is replaced by a new one when it ends. Every step overwrites the same five arrays.

    With an `opponent`, that bot plays one side of each game, and searches so many `positions` for a move. By default
    there are as many `threads` as cores; their number does not change the games.
    """

    observations: NDArray[np.uint8]
    """What the side that acts next knows. With `history` it has the `HISTORY_PLANES` too."""
    masks: NDArray[np.int8]
    """A 1 for each of its legal actions."""
    states: NDArray[np.uint8]
    """In a `compact` batch, in place of `observations`."""
    legal: NDArray[np.int16]
    """In a `compact` batch, in place of `masks`: the legal actions, and then -1."""
    sides: NDArray[np.int8]
    """That side: 0 for red, 1 for blue."""
    rewards: NDArray[np.float32]
    """For the side that took the latest step: 1 if it has won, -1 if it has lost, and otherwise 0."""
    dones: NDArray[np.bool_]
    """Whether that step ended a game. The observation is then the first of the next."""

    def __init__(
        self,
        n: int,
        ruleset: str = "classic",
        seed: SupportsIndex | None = None,
        *,
        rules: Rules | None = None,
        setups: Setups = "fill",
        opponent: str | None = None,
        positions: int = 10_000,
        threads: int | None = None,
        history: bool = False,
        compact: bool = False,
    ) -> None:
        self._begin(Games(Terms(ruleset, rules, setups, opponent, positions), n, seed, threads, history, compact))

    def _begin(self, games: Games) -> Self:
        self._games = games
        vars(self).update(games.arrays())
        return self

    def __len__(self) -> int:
        return len(self._games)

    def __copy__(self) -> Self:
        """Two batches cannot share their games."""
        return copy.deepcopy(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Arrays that come by way of shared memory, as in Ray, cannot be written."""
        for name, value in state.items():
            setattr(self, name, np.require(value, requirements="W") if isinstance(value, np.ndarray) else value)

    def step(self, actions: ArrayLike) -> None:
        """Takes one action in each game. If any is illegal, it raises `IllegalAction` and takes none."""
        array = np.asarray(actions)
        if array.shape != (len(self),):
            raise ValueError(f"`actions` must have the shape {(len(self),)}, not {array.shape}.")
        if array.dtype.kind not in "iu":
            raise TypeError(f"`actions` must be integers, not {array.dtype}.")
        self._games.step(vars(self), np.array(array, np.int64))

    def bot_actions(self, level: str) -> NDArray[np.int64]:
        """The action that a built-in bot would take in each game."""
        return self._games.bot_actions(level)

    def true_ranks(self) -> NDArray[np.int8]:
        """The rank of every piece, hidden or not, turned like the observations: an index into `RANKS`, or -1."""
        return self._games.true_ranks()

    def game(self, index: SupportsIndex) -> Game:
        """A copy of one game, to print, record or play on."""
        return self._games.game(index)

    def ended(self) -> dict[int, Game]:
        """The games that the latest step has ended, by index. Each has its `result` and its `record()`."""
        return self._games.ended()

    def determinize(self, *, ranks: ArrayLike | None = None, seed: SupportsIndex | None = None) -> Self:
        """A new batch, with each game's `Game.determinize`."""
        return object.__new__(type(self))._begin(self._games.determinize(ranks, seed))

    def beliefs(self) -> NDArray[np.float32]:
        """Each game's `Game.beliefs`."""
        return self._games.beliefs()

    def policies(self) -> NDArray[np.float32]:
        """Each game's `Game.policy`."""
        return self._games.policies()

    def values(self) -> NDArray[np.float32]:
        """Each game's `Game.value`."""
        return self._games.values()

    def true_values(self) -> NDArray[np.float32]:
        """Each game's `Game.true_value`."""
        return self._games.true_values()
