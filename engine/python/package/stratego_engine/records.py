"""Records from files, folders and archives."""

import os
from collections.abc import Callable, Iterator

from ._native import InvalidRecord, Reader, Record


def read(path: str | os.PathLike[str], on_error: Callable[[InvalidRecord], object] | None = None) -> Iterator[Record]:
    """The games in a record file, an export of many (`.ndjson`), a zip or tar archive, or a folder of those.

    A bad file raises `InvalidRecord`, unless `on_error` takes that; then the reading goes on. Hidden files are skipped.
    """
    os.stat(path)  # A wrong path is an error now, and not only at the first game.
    return _records(path, on_error)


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
