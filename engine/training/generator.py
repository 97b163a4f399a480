"""Builds and runs `generate.rs`, which knows the game."""

import json
import subprocess
from pathlib import Path

import networks


class Generator:
    def __init__(self, work: Path, profile: str, setups: Path | None) -> None:
        self.work, self.setups = work, setups
        build = ["cargo", "build", "--locked", "--profile", profile, "--example", "generate", "--features", "training"]
        messages = subprocess.check_output(
            [*build, "--message-format", "json-render-diagnostics"], cwd=Path(__file__).parent, text=True
        )
        self.program = next(filter(None, (json.loads(line).get("executable") for line in messages.splitlines())))

    def publish(self, fitted: networks.Networks) -> Path:
        """Writes the networks as the engine reads them."""
        path = self.work / "latest.safetensors"
        networks.save(fitted, path)
        return path

    def run(self, *arguments: object) -> None:
        setups = ["--setups", self.setups] if self.setups else []
        subprocess.run([self.program, *map(str, [*arguments, *setups])], check=True)

    def examples(self, name: str, seed: int, *arguments: object) -> Path:
        """Runs a task that makes examples, and returns their file."""
        path = self.work / f"{name}.examples"
        self.run(*arguments, path, "--seed", seed)
        return path
