"""People at one table read different languages at once."""

import pytest

from kingspalace.languages.catalogues import language_asked
from kingspalace.words import say
from tests.server.client import HTTP, Device

KING_TO_PLAY = {
    "game": "kings-corner",
    "hands": [["KH", "3C"], ["9C", "9D"]],
    "piles": {"N": ["AS"], "E": ["AD"], "S": ["AH"], "W": ["AC"]},
}


def without_words(game):
    return game["view"], game["offers"], [{**event, "text": ""} for event in game["events"]]


def test_each_reads_a_move_and_the_earlier_log_in_their_own_language_and_the_codes_are_the_same(at_position, device):
    ann, _ = at_position(KING_TO_PLAY)
    readers = {tag: device(language=tag).connect(ann.code) for tag in ("", "fr", "fr-x-jqk", "nl")}
    ann.move("play KH NE")
    told = {tag: reader.sync().game["events"][0]["text"] for tag, reader in readers.items()}
    assert told[""].startswith("Ann ")
    assert len(set(told.values())) == 4
    assert ("R♥" in told["fr"], "H♥" in told["nl"]) == (True, True)
    assert told["fr-x-jqk"] == told["fr"].replace("R♥", "K♥")
    assert all(without_words(it.game) == without_words(readers[""].game) for it in readers.values())
    assert {tag: reader.connect().game["log"][-1] for tag, reader in readers.items()} == told


def test_refusals_and_hints_are_in_the_language_and_a_record_is_not(at_position, server):
    english, ben = at_position(KING_TO_PLAY | {"hands": [["KH"], ["9C"]]})
    german = Device(server, english.token, language="de")
    hints = [it.http("POST", f"tables/{english.code}/hint", json={}).json() for it in (english, german)]
    assert hints[0]["offer"] == hints[1]["offer"]
    assert hints[0]["reason"] != hints[1]["reason"]
    refusals = [it.http("GET", "tables/BBBBBB").json() for it in (english, german)]
    assert refusals[0]["code"] == refusals[1]["code"]
    assert refusals[1]["message"] == say(refusals[0]["message"]).text(language_asked("de")) != refusals[0]["message"]
    english.move("play KH NE")
    route = f"finished/{ben.sync().game['record']}/record"
    assert german.http("GET", route).text == english.http("GET", route).text


def test_a_client_that_asks_for_no_language_gets_english_whatever_its_browser_prefers(server):
    answer = HTTP.get(f"{server.api}games", headers={"Accept-Language": "de"})
    assert answer.json()["games"][0]["title"] == "King's Corner"


@pytest.mark.parametrize(("name", "status"), [("index", 200), ("de", 200), ("en", 404), ("DE", 404)])
def test_only_the_catalogues_that_there_are_are_served(server, name, status):
    assert HTTP.get(f"{server.url}languages/{name}.json").status_code == status


def test_one_switch_takes_the_compass_out_of_routes_and_the_socket(at_position, device):
    ann, _ = at_position(KING_TO_PLAY)
    with_compass, without = device(), device()
    without.query = "?compass=false"
    ann.move("play KH NE")
    logs = [it.connect(ann.code).game["log"][-1] for it in (with_compass, without)]
    assert logs == ["Ann played K♥ to the north-east.", "Ann opened a corner with K♥."]
    told = [it.http("POST", "lessons/kings-corner/1", json={"move": "end"}).json() for it in (with_compass, without)]
    assert told[0]["text"].endswith("7♦ can go to the north, and it must.")
    assert told[1]["text"].endswith("7♦ can go on 8♠.")
