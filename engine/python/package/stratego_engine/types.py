"""The shapes of arguments and answers."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, SupportsIndex, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray


class Observation(TypedDict):
    """All that one side may know: planes of shape `(len(PLANES), 10, 10)`, and a 1 for each legal action."""

    observation: NDArray[np.uint8]
    action_mask: NDArray[np.int8]


class Result(TypedDict):
    """How a game ended. A draw has no winner."""

    winner: str | None
    reason: str


Policy: TypeAlias = Callable[[Observation], SupportsIndex]
Rules: TypeAlias = dict[str, Any]
# "fill" or "agent", four rows, or squares and their ranks.
Setup: TypeAlias = str | Sequence[str] | Mapping[str, str]
# Besides those: a level, whose setups are taken, or a pool of setups to draw from.
Source: TypeAlias = Setup | Sequence[Sequence[str] | Mapping[str, str]]
Setups: TypeAlias = Source | Mapping[str, Source]
