"""What puzzles need to know about a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from kingspalace.engine.core.state import State
from kingspalace.engine.core.view import View
from kingspalace.words import Words

Goal = Literal["out", "win", "hold"]
"""Go out this turn; win from here; don't let them out."""
GOALS: tuple[Goal, ...] = ("out", "win", "hold")

SOLVER = 0
RIVAL = 1
HIDDEN = "?"

ObviousPlay = Callable[[State, int], int]
"""The move that a seat makes without thinking."""
Places = Mapping[str, Sequence[str]]
"""The cards in each place on the table, as the solver sees them."""
Outline = list[tuple[str, int | None]]
"""The cards that matter, each as its place and rank. A card with a power has no rank: that is part of its place."""


@dataclass(frozen=True)
class GamePuzzles:
    file: Path
    rules: Callable[[Goal], Mapping[str, Any]]
    note: Callable[[Goal], Words]
    """A sentence for the solver, where those rules aren't the usual ones."""
    obvious_plays: Callable[[Goal], Sequence[ObviousPlay]]
    """The unthinking ways to play for a goal. A position is a puzzle only if all of them fail."""
    places: Callable[[View], Places]
    position: Callable[[Places], dict[str, Any]]
    """A position in which the solver sees these places."""
    clues: Callable[[View, Goal, Words], list[tuple[Words, list[str]]]]
    """What the solver knows but can't see on the table, as captioned rows of cards. It takes the rival's name."""
    outline: Callable[[View, Goal], Outline]
