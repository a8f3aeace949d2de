"""Plays the lab's games inside the engine, and counts what happens."""

from collections.abc import Callable
from typing import final

from mypy_extensions import i64

from kingspalace.bots.policy import Policy, play_on, step
from kingspalace.engine.core.rng import Rng
from kingspalace.engine.core.state import NOBODY, State


@final
class Deal:
    """All the chance in one numbered deal."""

    def __init__(self, state: State, number: i64) -> None:
        rng = Rng(Rng(number).bits())
        # The seed and the seat are drawn before the shuffle, so that the size of the pack doesn't change them.
        self.bots_seed: i64 = rng.bits()
        self.stronger_seat: i64 = rng.below(state.players)
        self.deck = state.pack.copy()
        rng.shuffle(self.deck)


@final
class Replay(Policy):
    """Repeats, for every seat, the answers that bots gave in a game of the same deal."""

    def __init__(self, answers: list[int]) -> None:
        self._answers = answers
        self._given: i64 = 0

    def move(self, state: State, seat: i64, rng: Rng) -> i64:
        self._given += 1
        return self._answers[self._given - 1]


@final
class TurnCounter(Policy):
    """Plays as another policy does, in every seat, and counts turns and real choices."""

    def __init__(self) -> None:
        self.policy = Policy()
        self.turns: i64 = 0
        self.choices: i64 = 0
        self.whose_turn: i64 = NOBODY
        self.last_asked: i64 = 0

    def move(self, state: State, seat: i64, rng: Rng) -> i64:
        if seat != self.whose_turn:
            self.turns += 1
        if state.has_choice(seat):
            self.choices += 1
        self.whose_turn = self.last_asked = seat
        return self.policy.move(state, seat, rng)

    def out_of_turn(self, state: State, seat: i64, rng: Rng) -> i64:
        self.choices += 1
        self.last_asked = seat
        return self.policy.out_of_turn(state, seat, rng)


@final
class Tally:
    """Each deal is played twice: by stronger bots in every seat, and by one of them among weaker ones."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._counter = TurnCounter()
        self._counted: list[Policy] = [self._counter for _ in range(state.players)]
        self._policies = self._counted.copy()
        self._games: i64 = 0
        self._stalled: i64 = 0
        self._trailed: i64 = 0
        self._came_back: i64 = 0
        self._skill_points: i64 = 0
        self.seat_wins = [0 for _ in range(state.players)]
        self.lengths: dict[int, int] = {}

    def totals(self) -> dict[str, int]:
        return {
            "games": self._games,
            "turns": self._counter.turns,
            "choices": self._counter.choices,
            "stalled": self._stalled,
            "trailed": self._trailed,
            "came_back": self._came_back,
            "skill_points": self._skill_points,
            "skill_points_at_stake": 2 * self._games * (self._state.players - 1),
        }

    def play(self, origin: i64, deals: range, stronger: Policy, weaker: Policy) -> None:
        for number in deals:
            deal = Deal(self._state, origin + number)
            moves_to_first_out = self._play_among_equals(deal, stronger)
            self._count_comebacks(deal, stronger, moves_to_first_out >> 1)
            self._play_among_weaker(deal, stronger, weaker)

    def replay(self, origin: i64, deals: range, answers_in: Callable[[Deal, bool], list[int]]) -> None:
        """For bots that play outside the engine. `answers_in(deal, among_weaker)` has them play one game."""
        for number in deals:
            deal = Deal(self._state, origin + number)
            among_equals, among_weaker = answers_in(deal, False), Replay(answers_in(deal, True))
            moves_to_first_out = self._play_among_equals(deal, Replay(among_equals))
            self._count_comebacks(deal, Replay(among_equals), moves_to_first_out >> 1)
            self._play_among_weaker(deal, among_weaker, among_weaker)

    def _play_among_equals(self, deal: Deal, policy: Policy) -> i64:
        """Returns how many moves it took to settle first place."""
        state, counter, rng = self._state, self._counter, Rng(deal.bots_seed)
        state.deal(deal.deck, 0)
        counter.policy, counter.whose_turn = policy, NOBODY
        moves_to_first_out: i64 = 0
        while state.to_move != NOBODY:
            step(state, self._counted, rng)
            moves_to_first_out += 1
            if state.cards_left(counter.last_asked) == 0:
                break
        length = int(moves_to_first_out + play_on(state, self._counted, rng))
        self.lengths[length] = self.lengths.get(length, 0) + 1
        self._games += 1
        if state.ending() != "out":
            self._stalled += 1
        for seat in range(state.players):
            if state.wins(seat):
                self.seat_wins[seat] += 1
        return moves_to_first_out

    def _count_comebacks(self, deal: Deal, policy: Policy, halfway: i64) -> None:
        """Play the first half of the game that has just ended again, to see who was behind."""
        state, rng = self._state, Rng(deal.bots_seed)
        came_first: i64 = 0
        for seat in range(state.players):
            self._policies[seat] = policy
            if state.place(seat) == 1:
                came_first |= i64(1) << seat
        state.deal(deal.deck, 0)
        for _ in range(halfway):
            step(state, self._policies, rng)
        most = fewest = state.cards_left(0)
        for seat in range(state.players):
            most = max(most, state.cards_left(seat))
            fewest = min(fewest, state.cards_left(seat))
        for seat in range(state.players):
            if most > fewest and state.cards_left(seat) == most:
                self._trailed += 1
                self._came_back += (came_first >> seat) & 1

    def _play_among_weaker(self, deal: Deal, stronger: Policy, weaker: Policy) -> None:
        """The stronger bot scores two points for each weaker one that it finishes ahead of, and one for a tie."""
        state = self._state
        for seat in range(state.players):
            self._policies[seat] = stronger if seat == deal.stronger_seat else weaker
        state.deal(deal.deck, 0)
        play_on(state, self._policies, Rng(deal.bots_seed))
        own = state.standing(deal.stronger_seat)
        for seat in range(state.players):
            if seat != deal.stronger_seat and own <= state.standing(seat):
                self._skill_points += 2 if own < state.standing(seat) else 1
