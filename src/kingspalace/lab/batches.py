"""Plays numbered deals in batches, sized by the clock.

A deal depends only on the seed and its number, and batches are handed back in order. So neither their size nor
the number of workers changes a result, and a run that is cut short equals a shorter run.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from typing import TypeAlias, TypeVar

from kingspalace.engine.errors import quote
from kingspalace.engine.rules.options import whole_number

Batch = TypeVar("Batch")
Progress: TypeAlias = Callable[[int, int], object]
"""Is told how many games are done, and how many there will be."""

MOST_GAMES = 10**12
_SHORTEST_BATCH = 0.2
_LONGEST_BATCH = 3.0
_PART_OF_THE_RUN = 0.03
_MOST_GROWTH = 200


def counting_number(name: str, given: object, most: int) -> int:
    number = whole_number(given)
    if number is None or not 1 <= number <= most:
        raise ValueError(f"{name} must be a whole number from 1 to {most:,}, not {quote(given)}.")
    return number


def all_cores() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_timed(play: Callable[[range], Batch], deals: range, seconds: float) -> tuple[Batch, int]:
    """Plays a batch, and returns it with the number of deals that would take about `seconds`."""
    began = time.perf_counter()
    batch = play(deals)
    scale = seconds / max(time.perf_counter() - began, seconds / _MOST_GROWTH)
    return batch, max(1, int(len(deals) * scale))


def batch_seconds(began: float) -> float:
    """Batches lengthen as a run goes on: they cost less to hand round, and Ctrl-C still loses only a little."""
    return min(_LONGEST_BATCH, max(_SHORTEST_BATCH, (time.monotonic() - began) * _PART_OF_THE_RUN))


def in_this_process(play: Callable[[range], Batch], deals: int) -> Iterator[Batch]:
    dealt, size, began = 0, 1, time.monotonic()
    while dealt < deals:
        taken = range(dealt, min(deals, dealt + size))
        batch, size = play_timed(play, taken, batch_seconds(began))
        dealt = taken.stop
        yield batch
