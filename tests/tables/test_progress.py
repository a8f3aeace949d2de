import json
from contextlib import closing

import pytest

from kingspalace.api.caller import Caller
from kingspalace.api.dispatch import respond
from kingspalace.api.request import Request
from kingspalace.api.routes import finished
from kingspalace.tables.earned import earnings
from kingspalace.tables.earned.levels import suggest
from kingspalace.tables.earned.results import BotGame
from kingspalace.tables.refusal import Refusal
from tests.tables.evening import Evening


@pytest.fixture
def ann(evening):
    """She has played one game, against an easy bot and a medium one."""
    [ann] = evening.open("Ann", bots=["easy", "medium"], deal=True)
    evening.play_to_the_end()
    return ann


def played(device):
    levels = device.http("GET", "progress")["bots"]["kings-corner"]["levels"]
    return {it["level"]: it["played"] for it in levels if it["played"]}


def test_a_game_counts_against_its_strongest_bot_even_when_it_has_been_deleted(evening, ann):
    evening.store.games.clear()
    evening.restart()
    assert played(ann) == {"medium": 1}


def test_games_with_other_people_do_not_count(evening):
    ann, _ = evening.open("Ann", "Ben", bots=["easy"])
    ann.do("deal")
    evening.play_to_the_end()
    assert played(ann) == {}


def test_playing_on_from_a_review_does_not_count(evening, ann):
    record = ann.http("GET", f"finished/{ann.game['record']}/record")
    evening.code = ann.http("POST", "review/table", record, at="5")["code"]
    ann.connect()
    evening.play_to_the_end()
    assert played(ann) == {"medium": 1}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_takes_progress_to_another_host_and_loading_it_only_adds(ann, encoding):
    file = json.dumps(ann.http("GET", "progress/file"), indent=2).replace("\n", "\r\n")
    with closing(Evening(seed=2)) as elsewhere:
        [there] = elsewhere.open("Ann", bots=["easy"], deal=True)
        elsewhere.play_to_the_end()
        assert there.http("POST", "progress/file", file.encode(encoding)) == {"added": 1, "unreadable": 0, "games": 1}
        assert there.http("POST", "progress/file", file.encode()) == {"added": 0, "unreadable": 0}
        assert played(there) == {"easy": 1, "medium": 1}


def test_the_static_sites_file_of_everything_gives_its_progress(evening, ann):
    [fact], ben = ann.http("GET", "progress/file")["facts"], evening.device()
    file = {"kingspalace": 1, "settings": {}, "games": {"earned/key": json.dumps(fact), "changed/ABCDEF": "1"}}
    assert ben.http("POST", "progress/file", json.dumps(file).encode("utf-16")) == {"added": 1, "unreadable": 0}
    assert played(ben) == {"medium": 1}


def test_what_is_not_a_fact_is_left_out_and_counted(evening, ann):
    file = ann.http("GET", "progress/file")
    [fact] = file["facts"]
    file["facts"] += [7, {"type": "medal"}, fact | {"game": "a/b"}, fact | {"players": 0}, fact | {"id": "x\n"}]
    assert evening.device().http("POST", "progress/file", file) == {"added": 1, "unreadable": 5, "games": 1}


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (b"", "cut short"),
        (b'{"kingspalace_progress":1,"facts":[{"ty', "cut short"),
        (b"\xff\xfe", "isn’t a file that Kings Palace saved"),
        ('{"kingspalace_progress":1,"facts":["Бабушка"]}'.encode("cp1251"), "encoding UTF-8"),
        (b'{"facts":[]}', "isn’t a file that Kings Palace saved"),
        (b'{"kingspalace_progress":2}', "newer version"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(evening, file, said):
    assert said in evening.device().http("POST", "progress/file", file)["message"]


def test_a_day_that_never_was_or_a_game_unknown_here_is_kept_off_the_first_screen(evening):
    device, fact = evening.device(), {"type": "deal_begun", "date": "2027-01-31", "game": "palace", "table": "ABCDEF"}
    facts = [fact, fact | {"date": "2027-02-31"}, fact | {"game": "rummy"}]
    loaded = device.http("POST", "progress/file", {"kingspalace_progress": 1, "facts": facts})
    assert loaded == {"added": 2, "unreadable": 1}
    assert [(it["date"], it["game"]) for it in device.http("GET", "progress/latest")["tried"]] == [
        ("2027-01-31", "palace")
    ]


def test_however_many_facts_a_file_brought_a_request_reads_only_the_latest(evening, monkeypatch):
    monkeypatch.setattr(earnings, "FACTS_A_READ", 3)
    device, fact = evening.device(), {"type": "deal_begun", "game": "palace", "table": "ABCDEF"}
    facts = [fact | {"date": f"2027-01-0{day}"} for day in range(1, 10)]
    device.http("POST", "progress/file", {"kingspalace_progress": 1, "facts": facts})
    assert [it["date"][-1] for it in device.http("GET", "daily", month="2027-01")["tried"]] == ["7", "8", "9"]
    assert len(device.http("GET", "progress/file")["facts"]) == len(facts)


def test_a_file_is_not_taken_in_from_a_client_that_has_too_much_going(evening):
    class Overworked(Caller):
        def moving_a_file(self):
            raise Refusal("too_many", "Let one finish.")

    taken = []

    async def content():
        taken.append(b"{}")
        yield b"{}"

    headers = {"authorization": f"Bearer {evening.device().token}"}
    response = evening.run(respond(Request(Overworked(evening.hall), "POST", "progress/file", {}, headers, content())))
    assert (json.loads(response.body)["code"], taken) == ("too_many", [])


def test_erasing_takes_only_your_own(evening, ann):
    ben = evening.device()
    ben.http("POST", "progress/file", ann.http("GET", "progress/file"))
    ann.http("DELETE", "progress")
    assert (played(ann), played(ben)) == ({}, {"medium": 1})


@pytest.mark.parametrize(
    ("level", "results", "players", "expected"),
    [
        ("hard", "", 2, ("easy", "start")),
        ("medium", "WWWW", 2, ("medium", "few")),
        ("medium", "WWLLL", 2, ("medium", "even")),
        ("medium", "WWLLL", 3, ("hard", "up")),
        ("medium", "WWWWWWLLLLLLLLLW", 2, ("easy", "down")),
        ("easy", "LLLLL", 2, ("easy", "even")),
        ("expert", "WWWWW", 2, ("expert", "top")),
    ],
)
def test_the_next_opponent_follows_the_last_ten_games_and_the_size_of_the_table(level, results, players, expected):
    outcomes = ["won" if it == "W" else "lost" for it in results]
    games = [BotGame("palace", level, outcome, at, "id", players, 1) for at, outcome in enumerate(outcomes)]
    assert suggest(games)[:2] == expected


def test_the_first_screen_is_sent_only_the_latest_games(evening, ann, monkeypatch):
    monkeypatch.setattr(finished, "LATEST", 1)
    assert not ann.http("GET", "finished/latest")["more"]
    ann.do("deal")
    evening.play_to_the_end()
    latest = ann.http("GET", "finished/latest")
    assert ([it["id"] for it in latest["games"]], latest["more"]) == ([ann.game["record"]], True)
    assert len(ann.http("GET", "finished")["games"]) == 2
