"""Facts about puzzles."""

from typing import Annotated, Any

from msgspec import Meta

from kingspalace.protocol.progress import Milliseconds
from kingspalace.tables.earned.earnings import Earnings
from kingspalace.tables.earned.facts import Day, Fact, Name, check_day, sortable

# How many mistakes may be waiting at once. Past that, the oldest go.
MOST_MISTAKES = 30
LONGEST_TEXT = 200

Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]


class PuzzleTried(Fact, frozen=True, tag="puzzle_tried"):
    """The first try only, so there are no more of these than there are puzzles."""

    game: Name
    at: Milliseconds
    puzzle: Name
    solved: bool

    def key(self) -> tuple[str, ...]:
        return self.game, sortable(self.at), self.puzzle


class PuzzleSolved(Fact, frozen=True, tag="puzzle_solved"):
    """The puzzle was solved unaided, at any try."""

    game: Name
    puzzle: Name

    def key(self) -> tuple[str, ...]:
        return self.game, self.puzzle


class AnswerShown(Fact, frozen=True, tag="answer_shown"):
    """The solver was shown a move of the puzzle's answer."""

    game: Name
    puzzle: Name
    day: Annotated[int, Meta(ge=0, lt=10**6)]
    """Since 1970."""

    def key(self) -> tuple[str, ...]:
        return self.game, self.puzzle, sortable(self.day)


class MistakeScheduled(Fact, frozen=True, tag="mistake_kept"):
    """Marks a mistake as scheduled once, so that reviewing its game again doesn't schedule it again."""

    id: Name

    def key(self) -> tuple[str, ...]:
        return (self.id,)


class MistakeDue(Fact, frozen=True, tag="mistake_due"):
    due: Day
    id: Name
    position: dict[str, Any]
    seat: Annotated[int, Meta(ge=0, le=99)]
    names: list[Text]
    played: Text | None
    """None if the player declined to play out of turn."""
    better: Text

    def __post_init__(self) -> None:
        check_day(self.due)

    def key(self) -> tuple[str, ...]:
        return self.due, self.id


async def mistakes_waiting(earnings: Earnings) -> list[MistakeDue]:
    return await earnings.read(MistakeDue, last=MOST_MISTAKES)


FACTS: list[type[Fact]] = [PuzzleTried, PuzzleSolved, AnswerShown, MistakeScheduled, MistakeDue]
"""The kinds of fact that a saved file may hold."""
