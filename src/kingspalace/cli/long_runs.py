"""What the commands that play many games share: their options, and a progress bar."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Annotated

import typer

SeedOption = Annotated[int, typer.Option(help="One seed gives one result, on any number of cores.")]
WorkersOption = Annotated[int | None, typer.Option(help="How many processes play.", show_default="one a core")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the report as JSON.")]

_SECONDS_BETWEEN_LINES = 10


@contextmanager
def progress_on_stderr() -> Iterator[Callable[[int, int], None]]:
    """A bar in a terminal, and elsewhere a line now and then. Meanwhile, what bots print goes to stderr too."""
    with redirect_stdout(sys.stderr), _bar() if sys.stderr.isatty() else _lines() as progress:
        yield progress


@contextmanager
def _bar() -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    columns = BarColumn(), TextColumn("{task.description}"), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=5) as bar:
        task = bar.add_task("Dealing", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, description=_count(done, total))


@contextmanager
def _lines() -> Iterator[Callable[[int, int], None]]:
    due = time.monotonic() + 1

    def progress(done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_LINES
            print(_count(done, total), file=sys.stderr, flush=True)

    yield progress


def _count(done: int, total: int) -> str:
    return f"{done:,} of {total:,} games"
