"""Bots think away from the event loop, at a pace that gives nothing away, and never freeze a table."""

import asyncio
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import kingspalace as kp
from kingspalace.server.workers import Workers
from kingspalace.tables import thinking
from kingspalace.tables.pacing import pause_for
from kingspalace.tables.refusal import Refusal
from kingspalace.tables.runtime import Runtime
from tests.server.client import HTTP, play_to_the_end

VIEW = kp.new_game("palace", seed=1).view(0)
LEGAL = [str(move) for move in VIEW.legal_moves]


def with_workers(story, capacity=4):
    async def tell():
        workers = Workers("tests", processes=1, capacity=capacity, niceness=0)
        try:
            return await story(workers)
        finally:
            workers.close()

    # On a thread of its own, since Playwright keeps an event loop running on this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, tell()).result()


def test_a_searching_bot_plays_a_whole_game_in_a_worker(server, device):
    ann = device().open(rules="strategic", bots=["hard"], deal=True)
    play_to_the_end(ann)
    assert ann.table["phase"] == "over"
    assert "bot failed" not in server.log
    assert HTTP.get(server.url + "health").json()["bots"]["moves"]["full"] > 0


def test_a_full_pool_refuses_at_once_and_its_bot_plays_a_simpler_move():
    async def story(workers):
        job = asyncio.create_task(workers.run(time.sleep, 0.1))
        await asyncio.sleep(0)
        with pytest.raises(Refusal, match="busy"):
            await workers.run(os.getpid)
        assert not job.done()
        assert await thinking.think(runtime := Runtime(None, workers, None, None), "expert", VIEW) in LEGAL
        assert runtime.searches.moves["unsearched"] == 1
        await job

    with_workers(story, capacity=1)


def test_a_worker_that_dies_is_replaced():
    async def story(workers):
        with pytest.raises(Refusal, match="lost"):
            await workers.run(os._exit, 1)
        assert await workers.run(os.getpid) != os.getpid()

    with_workers(story)


def test_the_job_after_an_idle_worker_dies_is_done():
    async def story(workers):
        first = await workers.run(os.getpid)
        os.kill(first, signal.SIGTERM)
        assert await workers.run(time.sleep, 0.05) is None
        assert await workers.run(os.getpid) != first

    with_workers(story)


@pytest.mark.parametrize("choose", [lambda view: 1 / 0, lambda view: "pickup", lambda view: None])
def test_a_bot_that_raises_plays_illegally_or_does_nothing_is_replaced(monkeypatch, choose):
    monkeypatch.setattr(thinking, "make_bot", lambda level, seed: type("Broken", (), {"choose": choose}))
    assert with_workers(lambda workers: thinking.think(Runtime(None, workers, None, None), "easy", VIEW)) in LEGAL


def test_a_bot_takes_its_out_of_turn_chance_while_a_person_is_to_move(at_position):
    hands = [["KH", "4C"], ["9S", "3C"]]
    position = {"game": "palace", "rules": "out-of-turn-fours", "hands": hands, "pile": ["9C", "9D", "9H"]}
    (ann,) = at_position(position, bots=[1])
    assert "9S" in ann.until(lambda: ann.view["burned"]).view["burned"]


def test_bots_leave_time_for_a_redraw_whether_or_not_there_is_one():
    def pause(rules, drawn):
        hands = [["5C", "9D", "JD"], ["KH"]]
        game = kp.from_position({"game": "palace", "rules": rules, "hands": hands, "stock": [drawn, "2C"]})
        game.play(0, "play 5C")
        return pause_for(game, game.events(None), "fast", [1], reflexes=True).seconds

    assert pause("redraws", "5H") == pause("redraws", "6H") > pause("standard", "5H") + 1.5
