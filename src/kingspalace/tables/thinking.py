"""Getting a move from a bot, whatever becomes of the bot."""

import asyncio
import logging
import math

from kingspalace import make_bot
from kingspalace.bots.players import SearchBot
from kingspalace.bots.search import must_move
from kingspalace.engine.core.view import View
from kingspalace.tables.refusal import Refusal
from kingspalace.tables.runtime import Runtime

log = logging.getLogger(__name__)

# The levels that search, and the seconds within which they nearly always finish.
SEARCH_SECONDS = {"hard": 0.25, "expert": 1.0}
SIMPLER_LEVEL = "medium"
PATIENCE_SECONDS = 10
RETRY_SECONDS = 1


async def think(runtime: Runtime, level: str, view: View, seed: int | None = None) -> str | None:
    """A legal move in notation, or None to let an out-of-turn move go. With a `seed`, no load changes it."""
    if level in SEARCH_SECONDS:
        if seed is not None or not runtime.searches.is_full:
            try:
                return await _search(runtime, level, view, seed)
            except Exception as error:
                log.warning("The %s bot failed (%r), so a simpler one moves.", level, error)
        runtime.searches.moves["unsearched"] += 1
        level = SIMPLER_LEVEL
    try:
        # These take microseconds, and should not queue behind a search.
        return choose(level, view, seed)
    except Exception:
        log.exception("The %s bot failed, so the first legal move is played.", level)
        return str(view.legal_moves[0])


async def think_exactly(runtime: Runtime, level: str, view: View, seed: int, playouts: int | None) -> str | None:
    """The one move that this seed and these playouts give, however long it takes: no simpler bot moves instead."""
    if level not in SEARCH_SECONDS:
        return choose(level, view, seed)
    while True:
        try:
            async with runtime.searches.turn():
                return await runtime.bots.run(choose, level, view, seed, 1.0, playouts)
        except Refusal:
            await runtime.clock.sleep(RETRY_SECONDS)


async def _search(runtime: Runtime, level: str, view: View, seed: int | None) -> str | None:
    async with runtime.searches.turn(), asyncio.timeout(PATIENCE_SECONDS):
        effort = runtime.searches.effort if seed is None else 1.0
        move = await runtime.bots.run(choose, level, view, seed, effort)
    runtime.searches.moves["full" if effort == 1 else "shortened"] += 1
    return move


def choose(level: str, view: View, seed: int | None, effort: float = 1.0, playouts: int | None = None) -> str | None:
    bot = make_bot(level, seed, playouts)
    if isinstance(bot, SearchBot):
        bot.playouts = math.ceil(bot.playouts * effort)
    move = bot.choose(view)
    if move is None and not must_move(view):
        return None
    # Trying it on a game that looks the same proves it legal, and raises if it is not.
    assert view.seat is not None and move is not None
    view.sample(0).play(view.seat, move)
    return str(move)
