"""The terminal offers the table's actions, and decides nothing."""

import json
import re

import msgspec
import pytest

from harness.waiting import eventually
from kingspalace.terminal.commands import claim_news, commands
from kingspalace.terminal.messages import read_message
from kingspalace.terminal.scene import Scene
from tests.tables.evening import WAIT, Evening
from tests.terminal.driving import dealt, in_a_loop, seated, table_at, type_at


@pytest.fixture
def evening():
    evening = Evening()
    yield evening
    evening.close()


def scene_of(device):
    scene = Scene()
    for message in filter(None, [device.rules, device.table, device.game]):
        scene.take(read_message(json.dumps(message)))
    return scene


def offered(device):
    return {command.word: command for command in commands(scene_of(device))}


def type_word(device, word):
    action = msgspec.to_builtins(offered(device)[word].action)
    del action["id"]
    device.do(action.pop("type"), **action)


def test_only_someone_who_may_answer_a_claim_is_offered_it(evening):
    ann, ben = evening.open("Ann", "Ben")
    ann.do("deal")
    ann.close()
    watcher, claimant = evening.device().join("Wat"), evening.device().join("Ann")
    assert ["allow" in offered(device) for device in (ben, watcher, claimant)] == [True, False, False]
    assert claim_news(scene_of(claimant)) == claimant.table["claims"][0]["text"]
    assert not claim_news(scene_of(watcher))
    type_word(claimant, "withdraw")
    assert not ben.table["claims"]


def test_a_place_that_was_given_away_can_be_taken_back(evening):
    ann, ben = evening.open("Ann", "Ben")
    ben.close()
    evening.device().join("Ben")
    type_word(ann, "allow")
    assert claim_news(scene_of(ben.connect())) == "Someone at the table gave Ben’s place to another device."
    type_word(ben, "reclaim")
    assert ben.table["you"]


def test_a_bot_can_stand_in_for_someone_who_keeps_the_game_waiting(evening):
    ann, ben = evening.open("Ann", "Ben")
    ann.do("deal")
    assert "stand in for Ann" not in offered(ben)
    evening.wait(2 * WAIT)
    type_word(ben, "stand in for Ann")
    type_word(ann, "back")
    assert not any(person["stand_in"] for person in ben.table["people"])


def test_a_deal_that_would_end_a_match_has_a_warning_and_an_alternative(evening):
    ann, _ = evening.open("Ann", "Ben", rules="chips")
    ann.do("deal")
    evening.play_to_the_end()
    assert not offered(ann)["deal"].warning
    evening.device().join("Cat")
    assert "ends the match" in offered(ann)["deal"].warning
    assert not offered(ann)["deal"].is_obvious
    type_word(ann, "match")
    assert ann.table["match"]["games"] == 1


@pytest.mark.parametrize("is_in_a_match", [False, True])
def test_a_kept_table_can_be_dealt_without_the_absent(evening, is_in_a_match):
    ann, _, cat = evening.open("Ann", "Ben", "Cat", rules="chips")
    ann.do("keep", name="The Harts")
    if is_in_a_match:
        ann.do("deal")
        evening.play_to_the_end()
    cat.close()
    deal = offered(ann)["deal without Cat"]
    assert (deal.label, deal.is_obvious, bool(deal.warning)) == ("Deal without Cat", False, is_in_a_match)
    assert not offered(ann)["deal"].warning
    assert ("match without Cat" in offered(ann)) == is_in_a_match
    type_word(ann, "deal without Cat")
    assert ann.game["view"]["players"] == 2


@in_a_loop
async def test_who_won_is_said_in_the_tables_words(capsys):
    position = {"rules": {"ending": "last_loses"}, "hands": [["9C"], ["10C"], ["3D", "4D"]]}
    await type_at(table_at("palace", **position), "nine")
    assert re.search(r"^You win! \w+ is left holding the cards\.$", capsys.readouterr().out, re.MULTILINE)
    async with seated(table_at("palace", **position)) as me:
        await me.press("enter")
        await me.sees("♥  You win!  ♦")
        assert "is left holding the cards." in me.text


@in_a_loop
async def test_someone_who_is_out_can_skip_to_the_result():
    hands = [["9C"], ["3C", "4C", "5C", "6C"], ["3D", "4D", "5D", "6D"]]
    connection = table_at("palace", rules={"ending": "last_loses"}, hands=hands, options={"paced": True})
    async with seated(connection) as me:
        await me.press("enter")
        await me.click("Skip to the result")
        await me.sees("Next game")


@in_a_loop
async def test_the_menu_asks_before_it_abandons_a_game():
    async with seated(dealt("kings-corner")) as me:
        for answer, phase in (("No", "playing"), ("Yes: Abandon this game", "lobby")):
            await me.press("m")
            await me.choose("Abandon this game")
            await me.sees("for everyone in it?")
            await me.choose(answer)
            await eventually(lambda phase=phase: me.scene.table.phase == phase and "H hint" in me.text)


@pytest.mark.parametrize(("answer", "phase"), [("yes", "lobby"), ("no", "playing")])
@in_a_loop
async def test_line_play_asks_too(answer, phase, capsys):
    connection = dealt("kings-corner")
    await type_at(connection, "menu", "abandon", answer)
    assert 'Abandon this game: type "abandon".' in capsys.readouterr().out
    assert connection.transport.table.state.phase == phase


@in_a_loop
async def test_the_end_of_a_match_shows_its_standings(capsys):
    rules = {"scoring": "penalty", "target": 1}
    await type_at(dealt("kings-corner", rules=rules), "stand in")
    assert "In the match, place 2: " in capsys.readouterr().out
    async with seated(dealt("kings-corner", rules=rules)) as me:
        await me.press("m")
        await me.choose("Let a bot play for me")
        await me.sees(" the match!")
        assert "0 points" in me.text
