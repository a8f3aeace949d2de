"""Exact search: what a move is sure to be worth, by trying every reply on every deal that the seat can't rule out.

A node is a list of *worlds*: states that look alike to the seat, so that it must make the same move in all of them.
Where the deals are too many to list, one made-up world stands for them, and the search stays within the seat's turn.
"""

from typing import Final, final

from mypy_extensions import i64

from kingspalace.bots.deals import every_deal
from kingspalace.bots.outcome import share_won
from kingspalace.bots.search_guide import SearchGuide
from kingspalace.engine.core.state import NO_MOVE, NOBODY, State
from kingspalace.engine.core.view import View

_MOST_DEALS: Final = 220
_STATES_FOR_EACH_DEAL: Final = 60


@final
class Bounds:
    """The seat's expected share of the win, wherever the hidden cards lie.

    It can be sure of `least`, even against rivals who see its cards. It can hope for no more than `most`, if a lone
    rival who can work out its cards plays perfectly, and however any other rivals play.
    """

    def __init__(self, least: float, most: float) -> None:
        self.least = least
        self.most = most

    def is_exact(self) -> bool:
        return self.least == self.most


UNKNOWN: Final = Bounds(0.0, 1.0)


@final
class Solver:
    """Looks at about `budget` states, at most, over all that it is asked."""

    def __init__(self, view: View, search_guide: SearchGuide, budget: i64) -> None:
        assert view.seat is not None
        self._seat: i64 = view.seat
        self._guide = search_guide
        self._budget = budget
        self._stop_at: i64 = 0
        self._worlds = [view.state_to_prove_from()]
        self._has_every_deal = False
        if search_guide.may_be_solved(self._worlds[0], self._seat):
            deals = every_deal(view, max(1, min(_MOST_DEALS, int(budget) // _STATES_FOR_EACH_DEAL)))
            if deals:
                worlds = [view.state_with(deal) for deal in deals]
                self._worlds = list({search_guide.key(world): world for world in worlds}.values())
                self._has_every_deal = True
        # Positions seen, each with the depth that it was searched to.
        self._solved: dict[tuple[int, ...], tuple[Bounds, i64]] = {}
        self._unsolved: dict[tuple[int, ...], tuple[Bounds, i64]] = {}
        self._was_cut_short = False

    def solve(self, moves: list[int], until_a_win: bool = False) -> list[Bounds]:
        """The bounds after each of the seat's moves. NO_MOVE waits for another seat.

        With `until_a_win`, it stops at the first certain win, which is a shortest one, so that play gets there.
        """
        found = [UNKNOWN] * len(moves)
        depths = self._guide.depths()
        for depth in depths:
            self._unsolved = {}
            self._was_cut_short = False
            self._stop_at = i64(0) if depth == depths[-1] else self._budget >> 2
            for index, move in enumerate(moves):
                if not found[index].is_exact():
                    new = self._waiting(depth) if move == NO_MOVE else self._own_move(self._worlds, move, depth)
                    found[index] = Bounds(max(found[index].least, new.least), min(found[index].most, new.most))
                if until_a_win and found[index].least == 1.0:
                    return found
            if not self._was_cut_short or self._budget <= 0:
                break
        return found

    def _waiting(self, depth: i64) -> Bounds:
        worlds = self._worlds
        if not self._has_every_deal or worlds[0].cards_left(self._seat) == 0:
            return self._value(worlds, depth)
        return self._with_interruptions(self._rivals_turn(worlds, depth), worlds, depth, self._seat)

    def _value(self, worlds: list[State], depth: i64) -> Bounds:
        state, seat = worlds[0], self._seat
        if state.cards_left(seat) == 0 or state.to_move == NOBODY:
            return self._result(worlds)
        if not self._has_every_deal and (state.to_move != seat or state.may_interrupt()):
            return UNKNOWN
        if depth < 0 or self._budget <= self._stop_at:
            self._was_cut_short = True
            return UNKNOWN
        if (depth == 0 or not self._has_every_deal) and not self._guide.may_go_out(state, seat):
            self._was_cut_short = self._was_cut_short or self._has_every_deal
            return UNKNOWN
        key = self._guide.key(state)
        for index in range(1, len(worlds)):
            key += self._guide.key(worlds[index])
        # A deeper search's answer isn't used, so that no proof is longer than the depth asked for.
        if key in self._solved and self._solved[key][1] <= depth:
            return self._solved[key][0]
        if key in self._unsolved and self._unsolved[key][1] >= depth:
            return self._unsolved[key][0] if self._unsolved[key][1] == depth else UNKNOWN
        bounds = self._own_turn(worlds, depth) if state.to_move == seat else self._rivals_turn(worlds, depth)
        if state.may_interrupt():
            bounds = self._with_interruptions(bounds, worlds, depth, NOBODY)
        (self._solved if bounds.is_exact() else self._unsolved)[key] = (bounds, depth)
        return bounds

    def _result(self, worlds: list[State]) -> Bounds:
        if not self._has_every_deal and worlds[0].cards_left(self._seat) > 0:
            return UNKNOWN
        least, most = 1.0, 0.0
        for world in worlds:
            share = share_won(world, self._seat)
            least, most = min(least, share), max(most, share)
        return Bounds(least, most)

    def _own_turn(self, worlds: list[State], depth: i64) -> Bounds:
        least = most = 0.0
        for move in self._guide.different_moves(worlds[0], self._seat, len(worlds) == 1):
            bounds = self._own_move(worlds, move, depth)
            least, most = max(least, bounds.least), max(most, bounds.most)
            if least == 1.0:
                break
        return Bounds(least, most)

    def _own_move(self, worlds: list[State], move: i64, depth: i64) -> Bounds:
        return _widest(self._after(worlds, self._seat, move, depth))

    def _rivals_turn(self, worlds: list[State], depth: i64) -> Bounds:
        rival = worlds[0].to_move
        is_informed = all(self._guide.is_open_to_rival(world, self._seat) for world in worlds)
        least = 1.0
        # The rival sees its own cards, so it may choose differently in each world.
        most = [1.0 if is_informed else 0.0] * len(worlds)
        for move, indices in self._moves_by_world(worlds, rival):
            after = self._after([worlds[index] for index in indices], rival, move, depth)
            for place, index in enumerate(indices):
                least = min(least, after[place].least)
                most[index] = (
                    min(most[index], after[place].most) if is_informed else max(most[index], after[place].most)
                )
            if least == 0.0 and _greatest(most) == (0.0 if is_informed else 1.0):
                break
        return Bounds(least, _greatest(most))

    def _with_interruptions(self, bounds: Bounds, worlds: list[State], depth: i64, declined: i64) -> Bounds:
        """Moves out of turn are a race, so nobody can count on making one, or on another's not being made."""
        least, most = bounds.least, bounds.most
        for mover in range(worlds[0].players):
            if mover not in (worlds[0].to_move, declined):
                for move, indices in self._moves_by_world(worlds, mover):
                    after = _widest(self._after([worlds[index] for index in indices], mover, move, depth))
                    most = max(most, after.most)
                    if mover != self._seat:
                        least = min(least, after.least)
        return Bounds(least, most)

    def _moves_by_world(self, worlds: list[State], mover: i64) -> list[tuple[int, list[int]]]:
        """Each move that is legal in any of the worlds, with the indices of the worlds that allow it."""
        if len(worlds) == 1:
            only = [0]
            return [(move, only) for move in self._guide.different_moves(worlds[0], mover, True)]
        indices: dict[int, list[int]] = {}
        for index, world in enumerate(worlds):
            for move in self._guide.different_moves(world, mover, False):
                indices.setdefault(move, []).append(index)
        return list(indices.items())

    def _after(self, worlds: list[State], mover: i64, move: i64, depth: i64) -> list[Bounds]:
        """The bounds in each world, once the seat has seen what came of the move."""
        if self._budget <= self._stop_at:
            self._was_cut_short = True
            return [UNKNOWN] * len(worlds)
        guide = self._guide
        depth -= guide.depth_of(move)
        outcomes = [guide.outcomes(world, mover, move, self._has_every_deal) for world in worlds]
        if len(worlds) == 1 and len(outcomes[0]) == 1:
            self._budget -= 1
            return [self._value([outcomes[0][0][0]], depth)]
        alike: dict[tuple[int, ...], list[State]] = {}
        for possible in outcomes:
            self._budget -= len(possible)
            for state, _ in possible:
                alike.setdefault(guide.appearance(state, self._seat), []).append(state)
        values = {appearance: self._value(states, depth) for appearance, states in alike.items()}
        return [
            self._expected([(values[guide.appearance(state, self._seat)], ways) for state, ways in possible])
            for possible in outcomes
        ]

    def _expected(self, outcomes: list[tuple[Bounds, int]]) -> Bounds:
        if not self._has_every_deal:
            return _widest([bounds for bounds, _ in outcomes]) if outcomes else UNKNOWN
        least = most = total = 0.0
        for bounds, ways in outcomes:
            least += bounds.least * float(ways)
            most += bounds.most * float(ways)
            total += float(ways)
        return Bounds(least / total, most / total)


def _widest(several: list[Bounds]) -> Bounds:
    if len(several) == 1:
        return several[0]
    least, most = 1.0, 0.0
    for bounds in several:
        least, most = min(least, bounds.least), max(most, bounds.most)
    return Bounds(least, most)


def _greatest(numbers: list[float]) -> float:
    greatest = 0.0
    for number in numbers:
        greatest = max(greatest, number)
    return greatest
