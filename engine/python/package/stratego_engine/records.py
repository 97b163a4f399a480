"""Records from files, folders and archives."""

import os
from collections.abc import Callable, Iterable, Iterator
from typing import Any, SupportsIndex

from numpy.typing import NDArray

from ._native import InvalidRecord, Reader, Record, samples


def read(path: str | os.PathLike[str], on_error: Callable[[InvalidRecord], object] | None = None) -> Iterator[Record]:
    """The games in a record file, an export of many (`.ndjson`), a zip or tar archive, or a folder of those.

    A bad file raises `InvalidRecord`, unless `on_error` takes that; then the reading goes on. Hidden files are skipped.
    """
    os.stat(path)  # A wrong path is an error now, and not only at the first game.
    return _records(path, on_error)


def arrays(
    source: str | os.PathLike[str] | Iterable[Record],
    *,
    share: float = 1.0,
    seed: SupportsIndex | None = 0,
    history: bool = False,
    compact: bool = False,
    on_error: Callable[[InvalidRecord], object] | None = None,
    max_bytes: float = 4 << 30,
) -> dict[str, NDArray[Any]]:
    """The positions of some records, or of all that `read` finds at a path, with a row for each action that was taken.

    Each position is kept with the chance `share`. If they would take more than `max_bytes`, it raises `ValueError`.
    """
    records = list(read(source, on_error) if isinstance(source, str | os.PathLike) else source)
    if not all(isinstance(record, Record) for record in records):
        raise TypeError("`source` is one path, or records. For several paths, chain what `read` gives.")
    return samples(records, share, seed, history, compact, max(0, int(max_bytes)))


def _records(path: str | os.PathLike[str], on_error: Callable[[InvalidRecord], object] | None) -> Iterator[Record]:
    # The reader is made at the first game, since its thread would not survive a fork before that.
    reader = Reader(path)
    while True:
        try:
            yield from reader
            return
        except InvalidRecord as error:
            if on_error is None:
                raise
            on_error(error)
