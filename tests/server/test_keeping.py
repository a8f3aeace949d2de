"""Tables leave memory, come back, expire, and fail one at a time."""

import pytest

from harness.waiting import wait_until
from kingspalace.tables.identity import new_code
from kingspalace.tables.runtime import DAY
from tests.server.client import HTTP, play_to_the_end
from tests.server.logs import write_log

NEWER = b'{"room": {"game": "palace", "options": {}, "format": 99}}'


def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(start_server, device):
    server = start_server(idle_seconds=0)
    ann = device(server).open(rules=["strategic", {"target": 500}], bots=["easy"], deal=True)
    play_to_the_end(ann)
    ann.do("deal")
    ann.until(lambda: ann.view["to_move"] in (0, None))
    before = (ann.table, ann.view)
    ann.close()
    wait_until(lambda: HTTP.get(server.url + "health").json()["tables"] == 0)
    assert (ann.connect().table, ann.view) == before


def test_old_tables_expire_and_their_finished_games_are_kept(start_server, device):
    server = start_server()
    ann = device(server).open(bots=["easy"], deal=True)
    play_to_the_end(ann)
    server.stop()
    server.settings["keep_tables_days"] = 1e-9
    server.start()
    wait_until(lambda: ann.http("GET", f"tables/{ann.code}").status_code == 404)
    assert len(ann.http("GET", "finished").json()["games"]) == 1


def test_a_date_is_shown_only_for_what_the_owner_has_set_a_limit_on(start_server, device):
    server = start_server()
    ann = device(server).open(bots=["easy"], deal=True)
    play_to_the_end(ann)
    ann.do("deal")

    def days_left():
        (table,), (game,) = ann.http("GET", "tables").json()["tables"], ann.http("GET", "finished").json()["games"]
        ages = [(table, table["updated"]), (game, game["ended"])]
        return [round((it["expires"] - at) / DAY) if "expires" in it else None for it, at in ages]

    assert days_left() == [None, None]
    server.stop()
    server.settings |= {"keep_tables_days": 10, "keep_games_days": 90}
    server.start()
    assert days_left() == [10, 90]
    ann.connect().do("keep", name="The Harts")
    assert days_left() == [None, 90]


def test_a_kept_table_outlives_expiry_and_its_bot_moves_after_a_crash_with_nobody_there(start_server, device):
    server = start_server(bot_pace=1000)
    ann = device(server).open(rules="strategic", bots=["easy"], deal=True)
    ann.do("keep", name="The Harts")
    ann.move("end")
    assert not ann.http("GET", "tables").json()["tables"][0]["your_move"]
    server.kill()
    server.settings |= {"keep_tables_days": 1e-9, "bot_pace": 0, "kept_tables": False}
    server.start()
    wait_until(lambda: ann.http("GET", "tables").json()["tables"][0]["your_move"])
    assert device(server).open().refusal("keep", name="Another") == "not_possible"


@pytest.mark.parametrize("entry", [b"\x00 not JSON", b"{}", NEWER])
def test_an_unreadable_table_takes_no_other_down(server, playing, entry):
    ann, _ = playing
    write_log(server, code := new_code(), [entry])
    assert ann.http("GET", f"tables/{code}").json()["code"] == "unreadable"
    assert ann.move("end")["type"] == "ok"
