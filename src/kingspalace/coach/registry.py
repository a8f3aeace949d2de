"""What the coach knows about each game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kingspalace.coach.example import Example
from kingspalace.coach.explanation import Reason
from kingspalace.coach.game_puzzles import GamePuzzles
from kingspalace.coach.kings_corner import differences as kings_corner_differences
from kingspalace.coach.kings_corner import examples as kings_corner_examples
from kingspalace.coach.kings_corner import lessons as kings_corner_lessons
from kingspalace.coach.kings_corner import puzzles as kings_corner_puzzles
from kingspalace.coach.kings_corner import reasons as kings_corner_reasons
from kingspalace.coach.lesson import Lesson
from kingspalace.coach.palace import differences as palace_differences
from kingspalace.coach.palace import examples as palace_examples
from kingspalace.coach.palace import lessons as palace_lessons
from kingspalace.coach.palace import puzzles as palace_puzzles
from kingspalace.coach.palace import reasons as palace_reasons
from kingspalace.engine.core.move import Move
from kingspalace.engine.core.view import View
from kingspalace.words import Words


@dataclass(frozen=True)
class GameCoach:
    advice: Callable[[View, Move | None, Sequence[Words]], Words]
    """A move as an instruction, given the seats' names. None declines to play out of turn."""
    reason: Callable[[View, Move | None, Sequence[Words]], Reason]
    """Something that speaks for a move, and is true wherever the hidden cards lie. It takes the seats' names."""
    difference: Callable[[View, Move | None, Move | None, Sequence[Words]], Reason]
    """Like `reason`, but something that speaks for the first move and not for the second."""
    lessons: Sequence[Lesson]
    example: Callable[[str, Mapping[str, Any]], Example]
    """One option at work, under the rules in force."""
    puzzles: GamePuzzles


GAME_COACHES = {
    name: GameCoach(
        reasons.advice, reasons.reason, differences.difference, lessons.LESSONS, examples.example, puzzles.PUZZLES
    )
    for name, reasons, differences, lessons, examples, puzzles in (
        (
            "kings-corner",
            kings_corner_reasons,
            kings_corner_differences,
            kings_corner_lessons,
            kings_corner_examples,
            kings_corner_puzzles,
        ),
        ("palace", palace_reasons, palace_differences, palace_lessons, palace_examples, palace_puzzles),
    )
}
