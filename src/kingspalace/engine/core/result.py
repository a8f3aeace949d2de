"""How a game ended."""

from dataclasses import asdict, dataclass
from typing import Any

from kingspalace.engine.core.state import State


@dataclass(frozen=True)
class Result:
    """`places` and `points` have one entry for each seat. `reason` is "out", "blocked" or "stalemate"."""

    winners: list[int]
    places: list[int]
    points: list[int]
    reason: str

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def result_of(state: State) -> Result:
    seats = range(state.players)
    return Result(
        winners=[seat for seat in seats if state.wins(seat)],
        places=[state.place(seat) for seat in seats],
        points=[state.points(seat) for seat in seats],
        reason=state.ending(),
    )
