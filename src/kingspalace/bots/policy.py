"""Players that run inside the engine."""

from mypy_extensions import i64

from kingspalace.engine.core.rng import Rng
from kingspalace.engine.core.state import NO_MOVE, NOBODY, State


class Policy:
    """Picks a move from a state, at random unless a subclass knows better.

    A policy is handed the whole state for speed, and must read only what the seat knows.
    Tests hold each one to that. Bots run it on a state made from their view, so it has nothing to peek at.
    """

    def move(self, state: State, seat: i64, rng: Rng) -> i64:
        """The move of a seat whose turn it is, or that has yet to choose."""
        return state.random_move(seat, rng)

    def out_of_turn(self, state: State, seat: i64, rng: Rng) -> i64:
        """The move of a seat that has an out-of-turn chance, or NO_MOVE to let it go."""
        return self.move(state, seat, rng)


class Ranker(Policy):
    """A policy that can also suggest other moves than its favourite, for search to try."""

    def ranked_moves(self, state: State, seat: i64, rng: Rng) -> list[int]:
        """The moves worth considering, best first; out of turn, NO_MOVE too."""
        raise NotImplementedError

    def noisy_move(self, state: State, seat: i64, rng: Rng, randomness: float) -> i64:
        """The favourite if `randomness` is 0, and almost any move if it is 1."""
        raise NotImplementedError


def step(state: State, policies: list[Policy], rng: Rng, declined: i64 = 0) -> None:
    """Make one move: the first out-of-turn chance that is taken, or else that of the seat to move."""
    while (seat := state.next_interrupter(declined)) != NOBODY:
        move = policies[seat].out_of_turn(state, seat, rng)
        if move != NO_MOVE:
            state.apply(seat, move)
            return
        declined |= i64(1) << seat
    seat = state.to_move
    state.apply(seat, policies[seat].move(state, seat, rng))


def play_on(state: State, policies: list[Policy], rng: Rng) -> i64:
    """Play to the end, one policy a seat. Returns the number of moves made."""
    moves: i64 = 0
    while state.to_move != NOBODY:
        step(state, policies, rng)
        moves += 1
    return moves


def play_many(state: State, policies: list[Policy], rng: Rng, games: i64) -> i64:
    """Deal and play whole games in `state`. Returns the number of moves made."""
    moves: i64 = 0
    for _ in range(games):
        state.deal_shuffled(rng, 0)
        moves += play_on(state, policies, rng)
    return moves
