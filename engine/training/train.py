"""Makes the bots' weights from recorded games and self-play. Run it again to go on from its last checkpoint."""

import argparse
import os
from pathlib import Path

import numpy as np

import networks
from generator import Generator
from records import Records
from self_play import Schedule, checkpoints, improve

ROUNDS_BETWEEN_CHECKPOINTS = 10


def arguments() -> argparse.Namespace:
    def folder(text: str) -> Path:
        if not Path(text).is_dir():
            raise argparse.ArgumentTypeError(f"{text} is not a folder")
        return Path(text)

    def positive(text: str) -> int:
        if int(text) < 1:
            raise argparse.ArgumentTypeError(f"{text} is not 1 or more")
        return int(text)

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("records", type=folder, help="a folder of recorded games")
    parser.add_argument("work", type=Path, help="a folder for examples, checkpoints and the result")
    parser.add_argument("--start", type=Path, help="weights to begin with, in place of a first fit to the records")
    parser.add_argument("--setups", type=Path, help="classic setups to play against and to imitate, one on a line")
    parser.add_argument("--steps", type=positive, default=4500, help="steps of a fit to the records")
    parser.add_argument("--rounds", type=positive, default=1000, help="rounds of self-play")
    parser.add_argument("--games", type=positive, default=500, help="games in a round")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count(), help="how many games are played at once")
    parser.add_argument("--profile", default="release", help="Cargo's profile for the program that plays them")
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def main() -> None:
    given = arguments()
    given.work.mkdir(parents=True, exist_ok=True)
    kept = checkpoints(given.work)
    done = int(kept[-1].stem.removeprefix("round-")) if kept else 0
    generator = Generator(given.work, given.profile, given.setups)
    records = Records(generator, given.records, np.random.default_rng([given.seed, done]))

    def keep(number: int) -> None:
        networks.save(fitted, given.work / f"round-{number:05}.safetensors")

    if kept:
        print(f"Going on from {kept[-1]}", flush=True)
        fitted = networks.load(kept[-1])
    else:
        fitted = networks.load(given.start) if given.start else records.first_fit(given.steps)
        keep(0)
    for number in improve(fitted, records, Schedule(given.rounds, given.games, given.jobs, given.steps), done):
        if number % ROUNDS_BETWEEN_CHECKPOINTS == 0 or number == given.rounds:
            keep(number)
    records.last_fit(fitted, given.steps)

    result = generator.publish(fitted).replace(given.work / "bot.safetensors")
    generator.run("measure", result, given.records)
    print(f"Wrote {result}")


if __name__ == "__main__":
    main()
