"""Trying lines of play out on sampled deals."""

from typing import Final, final

from mypy_extensions import i64

from kingspalace.bots.beliefs import Beliefs
from kingspalace.bots.outcome import reward, share_won
from kingspalace.bots.policy import Policy, step
from kingspalace.bots.valued_moves import ValuePolicy, best_of
from kingspalace.engine.core.rng import Rng
from kingspalace.engine.core.state import NO_MOVE, NOBODY, State

# Some rules make games of thousands of moves. Such games get fewer playouts, each cut short and judged as it stands.
_MOVES_ALLOWED_A_PLAYOUT: Final = 200
_LONGEST_PLAYOUT: Final = 1500


class Playouts:
    """Plays each line of the seat's moves to the end, on the same deals and with the same random numbers.

    `rivals` are a simple policy and a stronger one. Each other seat is one or the other in each deal:
    as its play so far suggests if `reads_rivals`, or else evenly.
    """

    def __init__(
        self, beliefs: Beliefs, seat: i64, own: Policy, rivals: list[Policy], rng: Rng, reads_rivals: bool
    ) -> None:
        self._simple_chances = beliefs.simple_chances if reads_rivals else [0.5] * len(beliefs.simple_chances)
        self._beliefs = beliefs
        self._seat = seat
        self._own = own
        self._rivals = rivals
        self._rng = rng
        self._moves_made: i64 = 0

    def run(self, lines: list[list[int]], deals: i64) -> list[list[float]]:
        """For each line, what it was worth on each deal. Where games are very long, there are fewer deals."""
        rng, seat = self._rng, self._seat
        outcomes: list[list[float]] = [[] for _ in lines]
        self._moves_made = 0
        for _ in range(deals):
            world = self._beliefs.world(rng)
            trial = world.blank()
            policies = [self._rivals[0 if rng.fraction() < chance else -1] for chance in self._simple_chances]
            policies[seat] = self._own
            shared_seed = rng.bits()
            for index, line in enumerate(lines):
                trial.copy_from(world)
                playout_rng = Rng(shared_seed)
                for move in line:
                    if move == NO_MOVE:
                        step(trial, policies, playout_rng, i64(1) << seat)
                    else:
                        trial.apply(seat, move)
                outcomes[index].append(self._play_on(trial, policies, playout_rng))
            if self._moves_made > deals * len(lines) * _MOVES_ALLOWED_A_PLAYOUT:
                break
        return outcomes

    def _play_on(self, trial: State, policies: list[Policy], rng: Rng) -> float:
        moves: i64 = 0
        while self._goes_on(trial, moves):
            step(trial, policies, rng)
            moves += 1
        self._moves_made += moves
        return self._worth(trial)

    def _goes_on(self, trial: State, moves: i64) -> bool:
        return trial.to_move != NOBODY and trial.cards_left(self._seat) > 0 and moves < _LONGEST_PLAYOUT

    def _worth(self, trial: State) -> float:
        return reward(trial, self._seat)


@final
class CountedPlayouts(Playouts):
    """Playouts that are worth just the seat's share of the win, so that their mean is a chance of winning."""

    def _worth(self, trial: State) -> float:
        return share_won(trial, self._seat)


@final
class ShortPlayouts(Playouts):
    """Playouts that stop at the seat's first choice after `turns` more turns have begun, and ask the network.

    `judges` ask the network, and `owns` make the seat's moves until then. Each list has a policy for use against the
    simple rival, and then one for the stronger rival.
    """

    def __init__(
        self,
        beliefs: Beliefs,
        seat: i64,
        judges: list[ValuePolicy],
        owns: list[Policy],
        rivals: list[Policy],
        rng: Rng,
        turns: i64,
    ) -> None:
        super().__init__(beliefs, seat, owns[-1], rivals, rng, True)
        self._judges = judges
        self._owns = owns
        self._turns = turns

    def _play_on(self, trial: State, policies: list[Policy], rng: Rng) -> float:
        seat = self._seat
        style = 0 if self._rival_is_simple(trial, policies) else -1
        judge = self._judges[style]
        policies[seat] = self._owns[style]
        moves: i64 = 0
        turns: i64 = 0
        was_own_turn = True
        while self._goes_on(trial, moves):
            is_own_turn = trial.to_move == seat
            turns += 1 if is_own_turn and not was_own_turn else 0
            was_own_turn = is_own_turn
            if is_own_turn and turns >= self._turns and (options := judge.valued_moves(trial, seat)):
                self._moves_made += moves
                return best_of(options, rng, 0.0).value - judge.move_cost * float(moves)
            step(trial, policies, rng)
            moves += 1
        self._moves_made += moves
        return self._worth(trial) - judge.move_cost * float(moves)

    def _rival_is_simple(self, trial: State, policies: list[Policy]) -> bool:
        for other in range(trial.players):
            if other != self._seat and trial.cards_left(other) > 0:
                return policies[other] is self._rivals[0]
        return False


def gap_between(better: list[float], worse: list[float]) -> tuple[float, float]:
    """The mean difference on the same deals, and the square of its standard error."""
    total = squares = 0.0
    for index, outcome in enumerate(better):
        difference = outcome - worse[index]
        total += difference
        squares += difference * difference
    deals = float(len(better))
    mean = total / deals
    return mean, max(0.0, squares - total * mean) / (deals * max(1.0, deals - 1.0))
