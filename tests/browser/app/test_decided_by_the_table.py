"""The page asks and shows what the table offers, and decides none of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.app.pages import button, dialog, give_name
from tests.server.client import play_to_the_end


@pytest.fixture
def match_without_ben(pair, in_browser):
    """The host's page and client, one game into a kept table's match that Ben has walked away from."""
    ann, ben = pair
    ann.do("add_bot", level="easy")
    ann.do("configure", rules={"scoring": "penalty", "target": 500})
    ann.do("keep", name="The Harts")
    ann.do("deal")
    play_to_the_end(ann, ben)
    ben.close()
    ann.until(lambda: any("without" in it for it in ann.table["actions"]))
    page = in_browser(ann, stay=True)
    button(page, "Next game").click()
    return page, ann


@pytest.mark.parametrize(("answer", "seats", "games"), [("Carry on with the match", 3, 1), ("Start a new match", 2, 0)])
def test_dealing_without_someone_asks_about_their_match(match_without_ben, answer, seats, games):
    page, ann = match_without_ben
    lineup = ann.table["lineup"]
    button(page, "Deal without Ben").click()
    button(dialog(page, "A match is under way"), answer).click()
    expect(page.locator("dialog")).to_have_count(0)
    table = ann.sync().table
    assert (len(table["seats"]), table["match"]["games"], table["lineup"]) == (seats, games, lineup)
    assert lineup[1] not in table["seats"]


def test_backing_out_of_a_deal_leaves_nobody_out(match_without_ben):
    page, ann = match_without_ben
    button(page, "Deal without Ben").click()
    button(dialog(page, "A match is under way"), "Close").click()
    table = ann.sync().table
    assert (table["phase"], len(table["lineup"])) == ("over", 3)


def test_a_taken_name_offers_its_place_however_it_was_spelled(pair, visit):
    ann, _ = pair
    page = visit(f"#/t/{ann.code}")
    give_name(page, "B\u200bEN")
    expect(button(page, "I’m Ben")).to_be_visible()
