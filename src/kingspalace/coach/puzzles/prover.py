"""What a seat can be sure of when its rival, and the lie of the hidden cards, are both against it.

A `Situation` holds every *world* that the seat can't rule out: states that look alike to it. The seat makes one move
for all of them. Its *defence* then picks anything that can happen in any of them, and the worlds where it can't are
dropped. So a line that beats the defence is one strategy that works wherever the cards lie.

The bots' solver has the same worlds, but asks what a move is worth on average. It has no deadlines and no replies.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from kingspalace.bots.deals import every_deal
from kingspalace.bots.outcome import share_won
from kingspalace.bots.registry import GAME_BOTS
from kingspalace.bots.search_guide import SearchGuide
from kingspalace.coach.game_puzzles import Goal
from kingspalace.engine.core.state import NOBODY, State
from kingspalace.engine.core.view import View

MOST_DEALS = 140
# How many of the seat's turns ahead a win or a loss is looked for, from wherever play has got to.
TURNS_AHEAD = 5


class TooHard(Exception):
    """There are too many deals or lines to try them all."""


@dataclass(frozen=True)
class Situation:
    worlds: Sequence[State]
    guide: SearchGuide
    move: int = -1
    """The move that led here."""

    @property
    def to_move(self) -> int:
        return int(self.worlds[0].to_move)

    @cached_property
    def key(self) -> frozenset[tuple[int, ...]]:
        return frozenset(map(self.guide.key, self.worlds))


class Prover:
    """`turns` is always how many more turns the seat may finish. It reads none of the view's events."""

    def __init__(self, view: View, goal: Goal, budget: float = math.inf) -> None:
        assert view.seat is not None and view.players == 2 and not view.events
        self.seat, self.goal = view.seat, goal
        self.states_left = budget
        self._guide = GAME_BOTS[view.name].search_guide
        self._known: dict[tuple[object, int, bool], bool] = {}
        worlds = [view.state_with(view.unseen_cards())]
        # Within the seat's own turn the rival's cards make no difference, so one world stands for all.
        if goal != "out":
            deals = every_deal(view, MOST_DEALS) if self._guide.may_be_solved(worlds[0], self.seat) else []
            if not deals:
                raise TooHard
            worlds = list({self._guide.key(world): world for world in map(view.state_with, deals)}.values())
        self.start = Situation(worlds, self._guide)

    def verdict(self, now: Situation, turns: int) -> bool | None:
        """Whether the goal has been reached or missed. None while play goes on."""
        if now.to_move == NOBODY:
            return all(map(self.ended_well, now.worlds))
        if self.goal == "out" and turns == 0:
            return False
        return True if self.goal == "hold" and turns == 0 and now.to_move == self.seat else None

    def is_certain(self, now: Situation, turns: int) -> bool | None:
        """Whether the seat can be sure of the goal. None if that takes more than TURNS_AHEAD to tell."""
        if self.goal != "win":
            return self._can_force(now, turns, is_lasting_enough=self.goal == "hold")
        for ahead in range(TURNS_AHEAD + 1):
            if self._can_force(now, ahead, is_lasting_enough=False):
                return True
            if not self._can_force(now, ahead, is_lasting_enough=True):
                return False
        return None

    def ended_well(self, world: State) -> bool:
        if self.goal == "hold":
            return all(world.cards_left(seat) for seat in range(world.players) if seat != self.seat)
        return world.cards_left(self.seat) == 0 or (self.goal == "win" and share_won(world, self.seat) == 1)

    def own_moves(self, now: Situation) -> list[int]:
        return self._guide.different_moves(now.worlds[0], self.seat, len(now.worlds) == 1)

    def surest_move(self, now: Situation, turns: int) -> int | None:
        """A move that leaves the goal certain. Of wins it is the quickest, since the others may go round in circles."""
        if not self.is_certain(now, turns):
            return None
        lengths = range(1, TURNS_AHEAD + 1) if self.goal == "win" else [turns]
        moves = self.own_moves(now)
        return next(move for ahead in lengths for move in moves if self._works(now, move, ahead, self.goal == "hold"))

    def after_own_move(self, now: Situation, move: int, turns: int) -> tuple[Situation, int]:
        """The worst that can come of the seat's move, such as a card that it draws or flips, and the turns left."""
        outcomes = self._outcomes(now.worlds, self.seat, move)
        worst = self._worst([(it, turns - (it.to_move != self.seat)) for it in outcomes])
        return worst, turns - (worst.to_move != self.seat)

    def reply(self, now: Situation, turns: int) -> Situation:
        """After the defence's next move: the quickest way to beat the seat, or else the longest way to lose."""
        return self._worst([(it, turns) for it in self._replies(now)])

    def _worst(self, choices: list[tuple[Situation, int]]) -> Situation:
        if self.goal == "out":
            return next((it for it, turns in choices if not self.is_certain(it, turns)), choices[0][0])
        for ahead in range(TURNS_AHEAD + 1):
            if len(choices) == 1:
                break
            for choice, turns in choices:
                if (self.goal == "win" or ahead <= turns) and not self._can_force(choice, ahead, True):
                    return choice
            if self.goal == "win":
                choices = [it for it in choices if not self._can_force(it[0], ahead, False)] or choices[:1]
        return choices[0][0]

    def _can_force(self, now: Situation, turns: int, is_lasting_enough: bool) -> bool:
        """Whether the seat can force a good end within `turns` or, if `is_lasting_enough`, reach its next turn."""
        to_move = now.to_move
        if to_move == NOBODY:
            return all(map(self.ended_well, now.worlds))
        if turns == 0 and (to_move == self.seat or not is_lasting_enough):
            return is_lasting_enough
        must_go_out_now = turns == 1 and to_move == self.seat and not is_lasting_enough
        if must_go_out_now and not self._guide.may_go_out(now.worlds[0], self.seat):
            return False
        if turns == 0 and self.goal == "hold" and not any(self._guide.may_go_out(it, to_move) for it in now.worlds):
            return True
        question = now.key, turns, is_lasting_enough
        if (answer := self._known.get(question)) is None:
            if to_move == self.seat:
                answer = any(self._works(now, move, turns, is_lasting_enough) for move in self.own_moves(now))
            else:
                answer = all(self._can_force(it, turns, is_lasting_enough) for it in self._replies(now))
            self._known[question] = answer
        return answer

    def _works(self, now: Situation, move: int, turns: int, is_lasting_enough: bool) -> bool:
        for outcome in self._outcomes(now.worlds, self.seat, move):
            if not self._can_force(outcome, turns - (outcome.to_move != self.seat), is_lasting_enough):
                return False
        return True

    def _replies(self, now: Situation) -> list[Situation]:
        rival = now.to_move
        allowing: dict[int, list[State]] = {}
        for world in now.worlds:
            for move in self._guide.different_moves(world, rival, len(now.worlds) == 1):
                allowing.setdefault(move, []).append(world)
        return [it for move, worlds in allowing.items() for it in self._outcomes(worlds, rival, move)]

    def _outcomes(self, worlds: Sequence[State], mover: int, move: int) -> list[Situation]:
        """One for each thing that the seat may see come of the move."""
        guide = self._guide
        alike: dict[tuple[int, ...], list[State]] = {}
        for world in worlds:
            # In a made-up world, a move that ends the turn with a draw has no outcomes, and any deal will do.
            outcomes = guide.outcomes(world, mover, move, self.goal != "out") or guide.outcomes(
                world, mover, move, True
            )
            self.states_left -= len(outcomes)
            for state, _ in outcomes:
                alike.setdefault(guide.appearance(state, self.seat), []).append(state)
        if self.states_left < 0:
            raise TooHard
        return [Situation(states, guide, move) for states in alike.values()]
