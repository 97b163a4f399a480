"""Fitting to recorded games, before self-play and after it."""

from pathlib import Path

import numpy as np

import losses
import networks
from fitting import Fitter
from generator import Generator
from networks import Networks
from tables import Table

BELIEFS = ["beliefs", "setup_beliefs"]


class Records:
    def __init__(self, generator: Generator, folder: Path, rng: np.random.Generator) -> None:
        self.generator, self.folder, self.rng = generator, folder, rng
        tables = ["beliefs", "scores", "placings", "models" if generator.setups else "placings"]
        self.beliefs, self.scores, self.placings, self.models = self.read(tables, "facts")

    def read(self, tables: list[str], *task: object) -> list[Table]:
        print(f"Reading {', '.join(tables)} from {self.folder}", flush=True)
        path = self.generator.examples("records", int(self.rng.integers(2**63)), *task, self.folder)
        read = [Table(name, [path]) for name in tables]
        path.unlink()
        return read

    def first_fit(self, steps: int) -> Networks:
        """Networks that play as people do."""
        fitted, rng = networks.initial(self.rng), self.rng
        beliefs = Fitter(fitted, BELIEFS, losses.beliefs, decay=0.05)
        beliefs.fit(2 * steps, 3e-3, lambda: self.beliefs.sample(rng, 160))
        # Each game has one result to learn from, so these networks soon learn the games by heart.
        scores = Fitter(fitted, ["material", "pieces", "position"], losses.scores, decay=0.5)
        scores.fit(steps // 2, 2e-3, lambda: self.scores.sample(rng, 512))
        setup = Fitter(fitted, ["human_setup"], lambda it, batch: losses.imitation(it["human_setup"], batch), 0.01)
        setup.fit(steps, 5e-3, lambda: self.placings.sample(rng, 192))
        fitted["setup"] = fitted["human_setup"]
        self.imitate(fitted, "policy", steps, searches=True)
        return fitted

    def last_fit(self, fitted: Networks, steps: int) -> None:
        """Fits what is about people, and is given what self-play has changed."""
        fitted["human_pieces"], fitted["human_position"] = fitted["pieces"], fitted["position"]
        judge = ["human_pieces", "human_position"]
        scores = Fitter(fitted, judge, lambda it, batch: losses.scores(it, batch, "human_"), decay=0.5)
        scores.fit(steps // 8, 1e-3, lambda: self.scores.sample(self.rng, 512))
        self.imitate(fitted, "human_policy", steps, searches=False)

    def imitate(self, fitted: Networks, name: str, steps: int, searches: bool) -> None:
        [moves] = self.read(["moves"], "moves", self.generator.publish(fitted))
        policy = Fitter(fitted, [name], lambda it, batch: losses.imitation(it[name], batch, searches), decay=0.01)
        policy.fit(steps, 5e-3, lambda: moves.sample(self.rng, 192))
