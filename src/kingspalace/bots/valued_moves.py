"""Policies that ask a network about the position after each move."""

from typing import Final, final

from mypy_extensions import i64

from kingspalace.bots.network import Evaluation, Network
from kingspalace.bots.outcome import worth
from kingspalace.bots.policy import Ranker
from kingspalace.engine.core.rng import Rng
from kingspalace.engine.core.state import State

_MOST_NOISE: Final = 0.5


@final
class ValuedMove:
    """`value` is the chance of winning, less what the moves that are left will cost."""

    def __init__(self, move: i64, win: float, length: float, value: float, description: list[int]) -> None:
        self.move = move
        self.win = win
        self.length = length
        self.value = value
        self.description = description


def best_of(moves: list[ValuedMove], rng: Rng, noise: float) -> ValuedMove:
    """`noise` is the most that chance adds to a value."""
    best, best_value = moves[0], -1e9
    for move in moves:
        value = move.value + noise * rng.fraction() if noise else move.value
        if value > best_value:
            best, best_value = move, value
    return best


class ValuePolicy(Ranker):
    """Plays for the position that its network likes best. Each game's subclass describes the positions.

    `plain` makes the moves that the network isn't asked about. `move_cost` is the chance of winning that it would
    give up to make the game one move shorter.
    """

    def __init__(self, network: Network, plain: Ranker, move_cost: float, rival_is_simple: bool) -> None:
        self.network = network
        self.plain = plain
        self.move_cost = move_cost
        self.rival_is_simple = rival_is_simple
        self.for_training = False

    def covers(self, state: State) -> bool:
        """Whether the network was trained on tables like this one."""
        raise NotImplementedError

    def valued_moves(self, state: State, seat: i64) -> list[ValuedMove]:
        """The different moves of the seat; none if there is no choice, or if it is `plain`'s to make."""
        raise NotImplementedError

    def valued(self, move: i64, evaluation: Evaluation) -> ValuedMove:
        """A move that leads to the position just described."""
        evaluation.finish()
        value = evaluation.win - self.move_cost * evaluation.length
        return ValuedMove(move, evaluation.win, evaluation.length, value, evaluation.description)

    def final_move(self, move: i64, finished: State, seat: i64) -> ValuedMove:
        earned = worth(finished, seat)
        return ValuedMove(move, earned, 0.0, earned, [])

    def move(self, state: State, seat: i64, rng: Rng) -> i64:
        return self.noisy_move(state, seat, rng, 0.0)

    def noisy_move(self, state: State, seat: i64, rng: Rng, randomness: float) -> i64:
        moves = self.valued_moves(state, seat)
        if not moves:
            return self.plain.move(state, seat, rng)
        return best_of(moves, rng, _MOST_NOISE * randomness * randomness).move

    def ranked_moves(self, state: State, seat: i64, rng: Rng) -> list[int]:
        ranked = sorted([(-it.value, it.move) for it in self.valued_moves(state, seat)])
        return [move for _, move in ranked] or self.plain.ranked_moves(state, seat, rng)
