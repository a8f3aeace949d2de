"""Under load, bots think less before they stop thinking."""

import asyncio

import kingspalace as kp
from kingspalace.bots import players
from kingspalace.tables import searches, thinking
from kingspalace.tables.runtime import Runtime

VIEW = kp.new_game("palace", seed=1).view(0)
FULL = kp.make_bot("expert").playouts


class ThinksInTurn:
    async def run(self, function, *arguments):
        await asyncio.sleep(0)
        return function(*arguments)


def crowd(monkeypatch, count, seed=None):
    """The playouts of each search, when `count` experts want to move at once; and what the queue counted."""
    playouts = []

    def best_move(search, budget):
        playouts.append(budget)
        return VIEW.legal_moves[0].code

    async def think_at_once():
        runtime = Runtime(None, ThinksInTurn(), None, None)
        moves = await asyncio.gather(*(thinking.think(runtime, "expert", VIEW, seed) for _ in range(count)))
        assert all(moves)
        assert runtime.searches.length == 0
        return runtime.searches.moves

    monkeypatch.setattr(players.Search, "best_move", best_move)
    return playouts, asyncio.run(think_at_once())


def test_a_few_experts_think_in_full(monkeypatch):
    assert crowd(monkeypatch, 4) == ([FULL] * 4, {"full": 4, "shortened": 0, "unsearched": 0})


def test_a_hundred_all_search_in_the_time_of_twenty_and_the_last_in_full(monkeypatch):
    playouts, moves = crowd(monkeypatch, 100)
    assert (len(playouts), moves["unsearched"], playouts[-1]) == (100, 0, FULL)
    assert moves["shortened"] > 90
    assert sum(playouts) < 20 * FULL


def test_only_past_the_longest_queue_does_a_bot_not_search(monkeypatch):
    assert crowd(monkeypatch, searches.LONGEST + 3)[1]["unsearched"] == 3


def test_a_seeded_bot_thinks_in_full_however_long_it_must_wait(monkeypatch):
    count = searches.LONGEST + 3
    assert crowd(monkeypatch, count, seed=1) == ([FULL] * count, {"full": count, "shortened": 0, "unsearched": 0})
