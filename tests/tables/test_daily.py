import asyncio
import json
import os
import subprocess
import sys
from contextlib import closing

import pytest

from kingspalace.api.caller import Caller
from kingspalace.api.dispatch import respond
from kingspalace.api.request import Request
from kingspalace.tables import daily_deals
from kingspalace.tables.earned.results import Score
from kingspalace.tables.refusal import Refusal
from kingspalace.tables.searches import SearchQueue
from kingspalace.words import say
from tests.tables.evening import ALL_ROUTES, Evening
from tests.tables.memory import ThinksAtOnce

MONDAY, SATURDAY = "2026-12-21", "2026-12-26"
GAMES = ["kings-corner", "palace"]
PAR = """import json, sys
from kingspalace.tables.daily_deals import play_for_par
moves, score = [], None
while score is None and len(moves) < 15:
    moves, score = play_for_par(*sys.argv[1:], moves)
print(json.dumps(moves[:15]))"""


def begin(evening, device=None, day=MONDAY, game="kings-corner"):
    device = device or evening.device()
    evening.code = device.http("POST", f"daily/{day}/{game}", {"name": "Ann"})["code"]
    return device.connect()


def first_deal(device, day=MONDAY):
    return device.http("GET", f"daily/{day}")["deals"][0]


def moves_made(evening):
    return [(seat, str(move)) for seat, move in evening.state.play.game.history]


def moves_of_par(day, game):
    moves, score = [], None
    while score is None:
        moves, score = daily_deals.play_for_par(day, game, moves)
    return moves


class OftenBusy(ThinksAtOnce):
    asked = 0

    async def run(self, function, *arguments):
        self.asked += 1
        if self.asked % 3 == 0:
            raise Refusal("busy", say("Busy."))
        return function(*arguments)


def test_a_date_deals_the_same_cards_in_every_release_and_each_day_differs(evening):
    assert begin(evening).hand == ["2S", "3C", "4D", "4H", "6C", "7H", "JH", "KD"]
    assert begin(evening, day="2026-12-22").hand != begin(evening).hand


@pytest.mark.parametrize("game", GAMES)
def test_a_slow_player_on_an_overloaded_host_who_plays_as_the_expert_did_meets_the_same_moves_and_makes_par(game):
    crowded, par = SearchQueue(), moves_of_par(SATURDAY, game)
    crowded.length = 1000
    with closing(Evening(seed=99, searches=crowded)) as evening:
        evening.runtime.bots.run = OftenBusy().run
        ann = begin(evening, day=SATURDAY, game=game)
        for move in [move for seat, move in par if seat == 0]:
            evening.wait(120)
            ann.do("move", at=ann.game["at"], move=move)
        evening.wait(120)
        assert moves_made(evening) == par
        evening.runtime.studies.run = ThinksAtOnce().run
        assert ann.http("POST", f"daily/{SATURDAY}/{game}/par")["against_par"] == "level"


@pytest.mark.parametrize("game", GAMES)
def test_an_engine_that_is_not_compiled_makes_the_same_moves(game):
    environment = os.environ | {"KINGSPALACE_INTERPRETED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", PAR, SATURDAY, game], env=environment)
    assert [tuple(it) for it in json.loads(printed)] == moves_of_par(SATURDAY, game)[:15]


def test_the_first_try_counts_and_the_next_is_practice(evening):
    ann = begin(evening)
    evening.play_to_the_end()
    score = first_deal(ann)["tried"]["score"]
    assert score["place"] == ann.game["view"]["result"]["places"][0]

    begin(evening, ann)
    assert ann.table["practice"]
    assert "advice" in ann.http("POST", f"tables/{evening.code}/hint", {})
    ann.do("stand_in", person=ann.me, on=True)
    evening.wait(1000)
    assert ann.table["phase"] == "over"
    assert first_deal(ann)["tried"]["score"] == score
    assert ann.http("GET", "progress")["deals"] == 1


def test_a_try_under_way_is_carried_on_even_after_a_restart(evening):
    ann = begin(evening)
    code = evening.code
    evening.restart()
    assert first_deal(ann)["table"] == begin(evening, ann).table["code"] == code


@pytest.mark.parametrize("head_start", range(9))
def test_two_requests_for_a_deal_get_one_table_wherever_one_overtakes_the_other(evening, head_start):
    ann, calls, overtaking = evening.device(), [], []

    async def ask():
        headers = {"authorization": f"Bearer {ann.token}"}
        request = Request(Caller(evening.hall), "POST", f"daily/{MONDAY}/palace", {}, headers, b"{}")
        return json.loads((await respond(request, ALL_ROUTES)).body)["code"]

    def overtaken(method):
        async def call(*arguments, **named):
            calls.append(method)
            if len(calls) == head_start + 1:
                overtaking.append(await asyncio.create_task(ask()))
            return await method(*arguments, **named)

        return call

    for name in ("earned", "earn", "create", "tables_of"):
        setattr(evening.store, name, overtaken(getattr(evening.store, name)))
    code = evening.run(ask())
    other = overtaking[0] if overtaking else evening.run(ask())
    assert [code] == [other] == list(evening.store.logs)


def test_a_first_try_that_moves_to_another_device_is_carried_on_there_and_not_by_a_watcher(evening):
    ann = begin(evening)
    code, watcher, phone = evening.code, evening.device().join("Ben"), evening.device().connect()
    phone.do("redeem", key=ann.do("link", person=ann.me)["key"])
    assert (first_deal(phone)["table"], first_deal(watcher)["table"]) == (code, None)
    assert phone.http("POST", f"daily/{MONDAY}/kings-corner", {})["code"] == code
    evening.play_to_the_end()
    assert first_deal(phone)["tried"]["score"]


@pytest.mark.parametrize("way_out", ["leave", "lobby"])
def test_seeing_the_cards_and_giving_up_uses_the_first_try(evening, way_out):
    ann = begin(evening)
    ann.do(way_out, **({"person": ann.me} if way_out == "leave" else {}))
    assert begin(evening, ann).table["daily"] == {"date": MONDAY, "first_try": False}
    evening.play_to_the_end()
    assert first_deal(ann)["tried"]["score"] is first_deal(ann)["table"] is None


def test_the_first_try_has_no_hints_and_its_rivals_cannot_be_changed(evening):
    ann, ben = begin(evening), evening.device().join("Ben")
    assert ann.http("POST", f"tables/{evening.code}/hint", {})["code"] == "no_hints"
    assert ann.refusal("set_level", person=ann.table["seats"][1], level="random") == "not_possible"
    assert ben.refusal("take_seat", person=ben.me, seat=1) == "not_possible"


def test_the_next_game_at_that_table_is_an_ordinary_one(evening):
    ann = begin(evening)
    evening.play_to_the_end()
    ann.do("deal")
    assert ann.table["daily"] is None
    assert ann.person("Ann")["hints"]


def test_a_month_lists_only_its_own_days(evening):
    ann = begin(evening, day="2026-11-30")
    begin(evening, ann, day="2026-12-01")
    assert [it["date"] for it in ann.http("GET", "daily", month="2026-11")["tried"]] == ["2026-11-30"]


@pytest.mark.parametrize("day", ["2026-02-30", "20261221", "2026-W52-1", "today"])
def test_a_day_that_is_not_a_date_is_refused(evening, day):
    assert "2027-01-31" in evening.device().http("POST", f"daily/{day}/palace", {})["message"]


def test_par_goes_by_place_then_points_and_by_turns_only_for_going_out():
    assert daily_deals.against_par(Score(1, 0, 20), Score(2, 1, 5)) == "better"
    assert daily_deals.against_par(Score(1, 0, 8), Score(1, 0, 7)) == "worse"
    assert daily_deals.against_par(Score(2, 3, 9), Score(2, 4, 5)) == "better"
    assert daily_deals.against_par(Score(2, 3, 9), Score(2, 3, 5)) == "level"
