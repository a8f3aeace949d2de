"""A lesson: one position, and one move to find in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from kingspalace.engine.core.game import Game
from kingspalace.engine.errors import IllegalMove
from kingspalace.engine.registry import from_position
from kingspalace.words import Words, say_as

LEARNER = 0
NAMES = (say_as("the name on the reader's seat", "You"), "Pip")


@dataclass(frozen=True)
class Attempt:
    sentence: Words
    game: Game | None
    """After the move, if it was right."""


@dataclass(frozen=True)
class Lesson:
    title: Words
    task: Words
    position: Mapping[str, Any]
    praise: Words
    answers: Sequence[str] = field(default=(), kw_only=True)
    """The right moves, where some legal ones are wrong."""
    nudge: Words = field(default="", kw_only=True)
    """Why the legal moves outside `answers` are wrong. An illegal move gets the engine's reason."""

    def game(self) -> Game:
        return from_position(self.position)

    def right_moves(self) -> list[str]:
        return list(self.answers) or [str(move) for move in self.game().legal_moves(LEARNER)]

    def attempt(self, move: str) -> Attempt:
        game = self.game()
        try:
            game.play(LEARNER, move)
        except IllegalMove as refusal:
            return Attempt(refusal.words, None)
        is_right = str(game.history[-1][1]) in self.right_moves()
        return Attempt(self.praise, game) if is_right else Attempt(self.nudge, None)
