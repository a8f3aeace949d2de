"""Rules of thumb for King's Corner."""

from typing import final

from mypy_extensions import i64

from kingspalace.bots.policy import Policy
from kingspalace.engine.bits import lowest_bit
from kingspalace.engine.chance import Rng
from kingspalace.engine.kings_corner.state import END, NOT_KINGS, KingsCornerState, card_move
from kingspalace.engine.state import State


@final
class Regular(Policy):
    """Moves piles, plays what fits, and then fills the sides."""

    def move(self, state: State, seat: i64, rng: Rng) -> i64:
        assert isinstance(state, KingsCornerState)
        hand = state.hands[seat].cards
        openings = state.openings(state.movable) or state.openings(hand)
        if openings:
            return state.opening_move(lowest_bit(openings))
        if state.empty_sides and hand & NOT_KINGS:
            return card_move(lowest_bit(hand & NOT_KINGS), lowest_bit(state.empty_sides))
        return END


@final
class Beginner(Policy):
    """Makes whatever move it sees first."""

    def move(self, state: State, seat: i64, rng: Rng) -> i64:
        move = state.random_move(seat, rng)
        return state.random_move(seat, rng) if move == END else move
