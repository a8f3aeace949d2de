"""Importing a toolkit that may not be installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise ModuleNotFoundError(
            f"This adapter needs the {extra} extra ({error}). In your clone of kingspalace, run: "
            f'uv sync --extra {extra}, or: pip install ".[{extra}]"',
            name=error.name,
        ) from error
