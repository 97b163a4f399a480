"""Steps a second in random games, with observations and masks written. Choosing the actions is not timed.

It also measures JBLanier/stratego_env, if that can be imported.
"""

import argparse
import importlib
import importlib.util
import os
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import numpy as np
import stratego_engine as stratego

# Each item is ready to take so many steps.
Steps: TypeAlias = Iterator[tuple[int, Callable[[], object]]]


def batch_steps(ruleset: str, games: int, threads: int, history: bool = False, compact: bool = False) -> Steps:
    batch = stratego.Batch(games, ruleset, seed=1, threads=threads, history=history, compact=compact)
    while True:
        actions = batch.bot_actions("random")
        yield games, lambda: batch.step(actions)  # noqa: B023


def env_steps(ruleset: str) -> Steps:
    env = stratego.env(ruleset)
    env.reset(seed=1)

    def step() -> None:
        env.step(action)
        if env.terminations[env.agent_selection]:
            env.reset()
        env.last()

    while True:
        action = env.game.bot_action("random")
        yield 1, step


def peer_steps(ruleset: str) -> Steps:
    peer, rng = importlib.import_module("stratego_env"), np.random.default_rng(1)
    # Its cheapest settings that give a player's observation: by default it makes two, with more planes.
    env = peer.StrategoMultiAgentEnv(
        {
            "version": {"classic": peer.GameVersions.STANDARD, "barrage": peer.GameVersions.BARRAGE}[ruleset],
            "observation_mode": peer.ObservationModes.PARTIALLY_OBSERVABLE,
            "obs_channel_mode": "original",
            "human_inits": True,
        }
    )
    observations: dict[int, Any] = env.reset()

    def step() -> None:
        nonlocal observations
        observations, _, done, _ = env.step({player: action})
        if done["__all__"]:
            observations = env.reset()

    while True:
        [(player, seen)] = observations.items()
        action = rng.choice(np.flatnonzero(seen[peer.ObservationComponents.VALID_ACTIONS_MASK.value]))
        yield 1, step


def rate(steps: Steps, seconds: float, clock: Callable[[], float]) -> float:
    count, spent = 0, 0.0
    while spent < seconds:
        size, step = next(steps)
        start = clock()
        step()
        count, spent = count + size, spent + clock() - start
    return count / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)

    parser.add_argument("--seconds", type=float, default=3, help="for each figure, after a third as long to warm up")
    parser.add_argument("--cpu-time", action="store_true", help="count the processor's time, on a busy machine")
    options = parser.parse_args()
    cores, clock = os.cpu_count() or 1, time.process_time if options.cpu_time else time.perf_counter
    has_peer = importlib.util.find_spec("stratego_env") is not None
    for ruleset in ("classic", "barrage", "lightning"):
        cases = {
            f"Batch({games}, threads={threads}{form})": batch_steps(
                ruleset, games, threads, "history" in form, "compact" in form
            )
            for games, form in [(256, ""), (4096, ""), (4096, ", compact"), (4096, ", history")]
            for threads in (1, cores)
        }
        cases["env"] = env_steps(ruleset)
        if has_peer and ruleset != "lightning":
            cases["stratego_env"] = peer_steps(ruleset)
        for name, steps in cases.items():
            rate(steps, options.seconds / 3, clock)
            print(f"{ruleset:10} {name:34} {rate(steps, options.seconds, clock):12,.0f} steps a second", flush=True)
    if not has_peer:
        print("stratego_env is not installed, and was left out.")


if __name__ == "__main__":
    main()
