"""Asking the bots' search for chances of winning."""

import math
from collections.abc import Sequence
from dataclasses import replace

from kingspalace.bots import make_bot
from kingspalace.bots.knowledge import KNOWLEDGE
from kingspalace.bots.players import SearchBot
from kingspalace.bots.proof import Prover
from kingspalace.bots.search import Option, appraise
from kingspalace.engine.chance import Rng
from kingspalace.engine.move import Move
from kingspalace.engine.state import NO_MOVE, NOBODY, State
from kingspalace.engine.view import View

# A chance from fewer is too rough to show, however slow the engine.
FEWEST_PLAYOUTS = 100


def playouts_of(level: str) -> int:
    """What a searching bot spends on a move, which is less where the engine is not compiled."""
    bot = make_bot(level)
    assert isinstance(bot, SearchBot)
    return bot.playouts


def preferred(view: View, options: Sequence[Option], rng: Rng) -> Move | None:
    """The best option. Of several that did exactly as well, as when all win, the one that a regular would make."""
    habit = make_bot("medium", rng.bits()).choose(view)
    return next((it.move for it in options if it.gap == 0 and it.move == habit), options[0].move)


def proven_win(view: View, budget: int) -> Move | None:
    """A move that wins whatever the hidden cards are and whatever the others do, if one is found."""
    if view.seat != view.to_move:
        return None
    code = _winning_move(view, view.state_with(view.unseen_cards()), budget)
    return next((view.discreet(move) for move in view.legal_moves if move.code == code), None)


def _winning_move(view: View, state: State, budget: int) -> int:
    assert view.seat is not None
    return Prover(state, view.seat, KNOWLEDGE[view.name].insight, budget).winning_move()


def _keeps_a_win(view: View, move: Move, budget: int) -> bool:
    """A win can often be reached in several orders, of which the prover names only one."""
    seat = view.seat
    assert seat is not None
    outcomes = KNOWLEDGE[view.name].insight.outcomes(view.state_with(view.unseen_cards()), seat, move.code)
    return bool(outcomes) and all(
        state.wins(seat)
        if state.to_move == NOBODY
        else state.to_move == seat and not state.open_to_all() and _winning_move(view, state, budget) != NO_MOVE
        for state in outcomes
    )


def measure(view: View, moves: Sequence[Move | None], playouts: int, rng: Rng) -> list[Option]:
    """Just these options, in this order, on new deals.

    The best of many estimates owes some of its lead to luck, so what chose a move must not also say how good it is.
    """
    every_move = view.legal_moves
    view.legal_moves = [move for move in moves if move is not None]
    try:
        options = appraise(view, playouts=playouts, seed=rng.bits())
    finally:
        view.legal_moves = every_move
    asked = [next(option for option in options if option.move == move) for move in moves]
    if (sure := proven_win(view, playouts)) is None:
        return asked
    # Playouts can miss a win that takes several exact moves.
    deals = max(2, playouts // len(moves))
    return [
        replace(it, chance=1.0, gap=0.0, noise=0.0)
        if it.move == sure or (it.move is not None and _keeps_a_win(view, it.move, playouts))
        else replace(it, gap=1 - it.chance, noise=math.sqrt(it.chance * (1 - it.chance) / deals))
        for it in asked
    ]
