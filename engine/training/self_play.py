"""Improves the networks by playing them against themselves. One round is played while the one before is learned."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import jax
import numpy as np
from tqdm import trange

import losses
from fitting import Fitter
from networks import Networks
from records import BELIEFS, Records
from tables import Batch, Table

# Each in the first round, and in the last.
RATE = (4e-4, 1e-5)
ENTROPY_WEIGHT = (0.014, 0.008)
# Against the records' 1. The records keep beliefs true of people, and sound setups from being forgotten.
BELIEFS_WEIGHT = 0.5
SETUP_WEIGHT = 150.0
# The positions of one game say nearly the same, so examples are drawn from so many of the latest rounds.
WINDOW = 24


@dataclass(frozen=True)
class Schedule:
    rounds: int
    games: int
    jobs: int
    steps: int


def beliefs_loss(networks: Networks, batches: tuple[losses.Batch, losses.Batch]) -> jax.Array:
    played, recorded = batches
    return BELIEFS_WEIGHT * losses.beliefs(networks, played) + losses.beliefs(networks, recorded)


def setup_loss(networks: Networks, played: losses.Batch, *recorded: losses.Batch) -> jax.Array:
    setup = networks["setup"]
    return SETUP_WEIGHT * losses.reinforcement(setup, played) + sum(losses.imitation(setup, it) for it in recorded) / 2


class Learner:
    def __init__(self, fitted: Networks, records: Records) -> None:
        self.fitted, self.records = fitted, records
        self.policy = Fitter(fitted, ["policy"], lambda it, *rest: losses.improvement(it["policy"], *rest), decay=0.0)
        # Material stays as people's games gave it. Fitted to self-play it gets cheap, and then is thrown away.
        self.scores = Fitter(fitted, ["pieces", "position"], losses.scores, decay=0.05)
        self.beliefs = Fitter(fitted, ["beliefs"], beliefs_loss, decay=0.05)
        self.setup = Fitter(fitted, ["setup"], setup_loss, decay=0.0)
        self.latest_scores: deque[Table] = deque(maxlen=WINDOW)
        self.latest_beliefs: deque[Table] = deque(maxlen=WINDOW)

    def sample(self, window: deque[Table], examples: int) -> Batch:
        return window[self.records.rng.integers(len(window))].sample(self.records.rng, examples)

    def learn(self, paths: list[Path], progress: float) -> None:
        records, rng = self.records, self.records.rng
        rate, entropy_weight = (first + progress * (last - first) for first, last in (RATE, ENTROPY_WEIGHT))
        for batch in Table("moves", paths).epoch(rng, 768):
            # At the others' rate, noise moves the policy further in a round than what it learns.
            self.policy.step(rate / 3, batch, entropy_weight)
        self.latest_scores.append(Table("scores", paths))
        for _ in range(1 + 2 * len(self.latest_scores[-1]) // 512):
            self.scores.step(2 * rate, self.sample(self.latest_scores, 512))
        self.latest_beliefs.append(Table("beliefs", paths))
        for batch in self.latest_beliefs[-1].epoch(rng, 160):
            self.beliefs.step(3 * rate, (batch, records.beliefs.sample(rng, 160)))
        for batch in Table("placings", paths).epoch(rng, 1024):
            self.setup.step(3 * rate, batch, records.placings.sample(rng, 192), records.models.sample(rng, 192))

    def finish(self, steps: int) -> None:
        """Fits the beliefs about whole setups, now that the learned ones have settled."""
        records, beliefs = self.records, Fitter(self.fitted, BELIEFS, beliefs_loss, decay=0.05)
        beliefs.fit(
            steps, 3e-3, lambda: (self.sample(self.latest_beliefs, 96), records.beliefs.sample(records.rng, 160))
        )


def checkpoints(work: Path) -> list[Path]:
    return sorted(work.glob("round-*.safetensors"))


def improve(fitted: Networks, records: Records, schedule: Schedule, done: int) -> Iterator[int]:
    """Changes the networks in place, and yields the number of each round when it is learned."""
    generator, learner = records.generator, Learner(fitted, records)
    shares = [len(share) for share in np.array_split(range(schedule.games), schedule.jobs) if len(share)]
    with ThreadPoolExecutor(schedule.jobs) as pool:

        def play(number: int) -> list[Future[Path]]:
            if number > schedule.rounds:
                return []
            weights, seeds = generator.publish(fitted), records.rng.integers(2**63, size=len(shares))
            earlier = checkpoints(generator.work)
            league = weights, earlier[records.rng.integers(len(earlier))]
            return [
                pool.submit(generator.examples, f"play-{number % 2}-{job}", seeds[job], "play", *league, games)
                for job, games in enumerate(shares)
            ]

        playing = play(done + 1)
        progress = trange(done, schedule.rounds, initial=done, total=schedule.rounds, desc="self-play")
        for before in progress:
            paths = [job.result() for job in playing]
            playing = play(before + 2)
            learner.learn(paths, before / schedule.rounds)
            games = Table("games", paths).columns
            progress.set_postfix({name: column.mean(dtype=float) for name, column in games.items()}, refresh=False)
            for path in paths:
                path.unlink()
            if before + 1 == schedule.rounds:
                learner.finish(schedule.steps // 3)
            yield before + 1
