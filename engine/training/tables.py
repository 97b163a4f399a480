"""The examples that `generate.rs` writes, cut into batches of few shapes, since a step is compiled for each."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

Batch = dict[str, NDArray[Any]]

# The other columns of a table with a `size` have that many rows for each example.
BY_EXAMPLE = ("advantage", "blue", "common", "log_chance", "red", "score", "setup")
ROWS_STEP = 512


class Table:
    """One kind of example, from any number of files."""

    def __init__(self, name: str, paths: Iterable[Path]) -> None:
        parts: dict[str, list[NDArray[Any]]] = {}
        for path in paths:
            with safe_open(path, "numpy") as file:
                for table, _, column in (key.partition(".") for key in file.offset_keys()):
                    if table == name:
                        parts.setdefault(column, []).append(file.get_tensor(f"{table}.{column}"))
        if not parts:
            raise SystemExit(f"The games give no examples of {name}. Add more records.")
        self.columns = {column: np.concatenate(arrays) if arrays[1:] else arrays[0] for column, arrays in parts.items()}
        rows = len(next(iter(self.columns.values())))
        self.sizes = self.columns.pop("size", np.ones((rows, 1)))[:, 0].astype(np.int64)
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.mean_size = float(self.sizes.mean())

    def __len__(self) -> int:
        return len(self.sizes)

    def batch(self, examples: NDArray[np.int64]) -> Batch:
        """The rows of these examples, or of nearly all. `example` numbers each row's, and is one more for padding."""
        rows = math.ceil(len(examples) * self.mean_size / ROWS_STEP) * ROWS_STEP
        is_in = np.cumsum(self.sizes[examples]) <= rows
        sizes = self.sizes[examples] * is_in
        owners = np.repeat(np.arange(len(examples)), sizes)
        taken = (self.starts[examples] - np.cumsum(sizes) + sizes)[owners] + np.arange(len(owners))
        padding = (0, rows - len(owners))
        taken = np.pad(taken, padding)
        batch = {name: it.take(examples if name in BY_EXAMPLE else taken, 0) for name, it in self.columns.items()}
        example = np.pad(owners, padding, constant_values=len(examples))
        return batch | {"example": example, "counts": sizes > 0, "seed": np.asarray(examples[0])}

    def sample(self, rng: np.random.Generator, examples: int) -> Batch:
        return self.batch(rng.integers(len(self), size=examples))

    def epoch(self, rng: np.random.Generator, examples: int) -> Iterator[Batch]:
        """Each example about once, in a random order."""
        batches = math.ceil(len(self) / examples)
        return map(self.batch, np.resize(rng.permutation(len(self)), (batches, examples)))
