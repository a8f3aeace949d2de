from contextlib import closing

import httpx

import kingspalace as kp
from kingspalace.api.routes import lab
from kingspalace.lab.house_rules import forecast
from tests.tables.evening import Evening


def ask(server, **question):
    return httpx.post(server.api + "lab", json=question, timeout=60, trust_env=False)


def test_rules_are_set_beside_the_standard_ones_for_that_many_players(server):
    answer = ask(server, game="palace", players=5, rules={"ending": "last_loses"}).json()
    assert answer["summary"][0].endswith("% longer.")
    assert answer["figures"][0]["change"] == 1
    assert sum("seat's edge" in figure["label"] for figure in answer["figures"]) == 5


def test_rules_that_cannot_be_played_are_refused(server):
    assert ask(server, game="palace", players=4, rules=["low-sevens", "wild-sevens"]).json()["code"] == "bad_rules"
    assert "2 to 6 players" in ask(server, game="kings-corner", players=7).json()["message"]


def test_the_clock_stops_a_forecast_and_the_standard_rules_are_only_described(monkeypatch):
    monkeypatch.setattr(forecast, "SECONDS", 0)
    monkeypatch.setattr(forecast, "MOST_DEALS", 10**12)
    monkeypatch.setattr(forecast, "MOST_SECONDS", 600)
    answer = forecast.forecast("kings-corner", 3, kp.new_game("kings-corner", 3).rules)
    assert str(answer["summary"][0]).startswith("A typical game takes")
    assert {figure["these"] for figure in answer["figures"]} == {None}


def test_recent_answers_are_remembered_however_the_rules_are_spelled(monkeypatch):
    monkeypatch.setattr(lab, "MOST_REMEMBERED", 2)
    asked, answer = [], {"games": 1000, "measured": True}
    answer |= {part: [] for part in ("summary", "caveats", "figures", "terms", "unmeasured")}

    async def run(function, game, players, rules):
        asked.append(players)
        return answer

    with closing(Evening()) as evening:
        evening.runtime.studies.run = run
        for players, rules in [(2, "redraws"), (3, None), (2, {"redraws": True}), (4, None), (3, None)]:
            question = {"game": "palace", "players": players, "rules": rules}
            assert evening.device().http("POST", "lab", question) == answer
    assert asked == [2, 3, 4, 3]
