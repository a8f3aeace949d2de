"""How good each of a seat's moves is, judged from its view alone."""

import math
from dataclasses import dataclass
from typing import SupportsIndex

from kingspalace.bots.knowledge import KNOWLEDGE
from kingspalace.bots.playouts import try_moves
from kingspalace.engine.chance import seeded
from kingspalace.engine.move import Move
from kingspalace.engine.state import NO_MOVE
from kingspalace.engine.view import View


@dataclass(frozen=True)
class Option:
    move: Move | None
    """None lets an out-of-turn chance go, or waits for another seat."""
    chance: float
    """How often the seat went on to win."""
    gap: float
    """How far this falls short of the best option."""
    noise: float
    """The standard error of the gap, which is small since every option meets the same deals."""


def appraise(view: View, *, playouts: int, seed: SupportsIndex | None = None) -> list[Option]:
    """Every option of a seat in a game that isn't over, best first, with the playouts shared evenly among them."""
    assert view.seat is not None
    rng = seeded(seed)
    moves: list[Move | None] = [view.discreet(move) for move in view.legal_moves]
    if view.seat != view.to_move and not any(move and move.simultaneous for move in moves):
        moves.append(None)
    codes = [NO_MOVE if move is None else move.code for move in moves]
    policies = [KNOWLEDGE[view.name].policies["sharp"]] * view.players
    unseen = view.unseen()
    deals = max(2, playouts // len(moves))
    rows = [try_moves(view.state_with(unseen.deal(rng)), view.seat, codes, policies, rng) for _ in range(deals)]
    columns = list(zip(*rows, strict=True))
    best = max(columns, key=sum)
    options = []
    for move, column in zip(moves, columns, strict=True):
        gap = (sum(best) - sum(column)) / deals
        variance = sum((ours - theirs - gap) ** 2 for ours, theirs in zip(best, column, strict=True)) / (deals - 1)
        options.append(Option(move, sum(column) / deals, gap, math.sqrt(variance / deals)))
    return sorted(options, key=lambda option: option.gap)
