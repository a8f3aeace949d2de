"""Asking the bots' search for chances of winning."""

from collections.abc import Sequence

from kingspalace.bots import make_bot
from kingspalace.bots.players import SearchBot
from kingspalace.bots.search import Option, appraise
from kingspalace.engine.chance import Rng
from kingspalace.engine.move import Move
from kingspalace.engine.view import View


def playouts_of(level: str) -> int:
    """What a searching bot spends on a move, which is less where the engine is not compiled."""
    bot = make_bot(level)
    assert isinstance(bot, SearchBot)
    return bot.playouts


def preferred(view: View, options: Sequence[Option], rng: Rng) -> Move | None:
    """The best option. Of several that did exactly as well, as when all win, the one that a regular would make."""
    habit = make_bot("medium", rng.bits()).choose(view)
    return next((it.move for it in options if it.gap == 0 and it.move == habit), options[0].move)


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
    return [next(option for option in options if option.move == move) for move in moves]
