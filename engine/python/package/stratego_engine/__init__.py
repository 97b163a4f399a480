"""Stratego for programs that learn: an environment, fast batches, game records, bots, and play on a server."""

from ._native import (
    ACTIONS,
    CELLS,
    ENCODING_VERSION,
    HISTORY_PLANES,
    MOVES,
    NUMBERS,
    PASS,
    PLANES,
    RANKS,
    RULESETS,
    Game,
    IllegalAction,
    InvalidRecord,
    Record,
    action_index,
    action_name,
)
from .batch import Batch
from .client import ServerError
from .environment import Env, RawEnv, env, raw_env
from .online import play
from .opponent import GymEnv, Score, match
from .records import arrays, read
from .squares import MOVE_FROM, MOVE_TO
from .types import Observation, Policy, Result

__all__ = [
    "ACTIONS",
    "CELLS",
    "ENCODING_VERSION",
    "HISTORY_PLANES",
    "MOVES",
    "MOVE_FROM",
    "MOVE_TO",
    "NUMBERS",
    "PASS",
    "PLANES",
    "RANKS",
    "RULESETS",
    "Batch",
    "Env",
    "Game",
    "GymEnv",
    "IllegalAction",
    "InvalidRecord",
    "Observation",
    "Policy",
    "RawEnv",
    "Record",
    "Result",
    "Score",
    "ServerError",
    "action_index",
    "action_name",
    "arrays",
    "env",
    "match",
    "play",
    "raw_env",
    "read",
]
