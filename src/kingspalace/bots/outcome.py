"""What a finished game is worth to a seat."""

from typing import Final

from mypy_extensions import i64

from kingspalace.engine.core.state import State

_STALEMATE_FACTOR: Final = 0.5
_PER_POINT: Final = 0.002


def share_won(state: State, seat: i64) -> float:
    """1 for a win and 0 for a loss. Seats that tie for a win share it."""
    if state.cards_left(seat) == 0:
        return 1.0
    if not state.wins(seat):
        return 0.0
    tied: i64 = 0
    ahead: i64 = 0
    for other in range(state.players):
        tied += 1 if state.standing(other) == state.standing(seat) else 0
        ahead += 1 if state.standing(other) < state.standing(seat) else 0
    # A winner with a seat ahead of it has won by not being last, and such a win is whole even in a tie.
    return 1.0 if ahead else 1.0 / float(tied)


def worth(state: State, seat: i64) -> float:
    """The seat's share of the win, halved if it comes by stalemate so that bots prefer to go out."""
    share = share_won(state, seat)
    is_stalemate = share > 0.0 and state.cards_left(seat) > 0 and state.ending() == "stalemate"
    return share * _STALEMATE_FACTOR if is_stalemate else share


def reward(state: State, seat: i64) -> float:
    """What a bot plays for. Points only break ties."""
    return worth(state, seat) - _PER_POINT * float(state.points(seat))
