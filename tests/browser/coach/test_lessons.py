import pytest
from playwright.sync_api import expect

from kingspalace.coach.registry import GAME_COACHES
from tests.browser.driver import SHOW_MOVES_AT_ONCE, assert_accessible, make_move, offered


@pytest.mark.one_device
@pytest.mark.parametrize(("game", "size"), [("kings-corner", "desktop"), ("palace", "phone")])
def test_a_newcomer_goes_through_every_lesson_and_on_to_a_game(server, open_page, game, size):
    page = open_page(size, reduced_motion="reduce")
    page.add_init_script(SHOW_MOVES_AT_ONCE)
    page.goto(f"{server.url}#/learn/{game}")
    for lesson in GAME_COACHES[game].lessons:
        expect(page.get_by_role("heading", name=str(lesson.title), exact=True)).to_be_focused()
        make_move(page, lesson.right_moves()[0])
        card = page.get_by_role("region", name="Lesson")
        expect(card).to_contain_text(str(lesson.praise))
        assert card.evaluate("card => card.scrollHeight <= card.clientHeight")
        card.get_by_role("button").click()
    page.wait_for_url("**/#/t/*")
    expect(page.get_by_role("button", name="Hint", exact=True)).to_be_visible()


@pytest.mark.one_device
def test_a_wrong_move_gets_its_reason_and_another_try(server, open_page):
    page = open_page("phone", reduced_motion="reduce")
    page.goto(f"{server.url}#/learn/palace/5")
    before = offered(page)
    make_move(page, "play JD")
    expect(page.get_by_text("That goes, but doesn't burn.")).to_be_visible()
    assert offered(page) == before
    assert_accessible(page)
    expect(page.locator(".board .is-hint")).to_have_count(0)
    make_move(page, "pickup")
    expect(page.get_by_text("so you must")).to_be_visible()
    expect(page.locator(".board .is-hint").first).to_be_visible()
    make_move(page, "play 6H 6S")
    expect(page.get_by_role("button", name="Next", exact=True)).to_be_focused()
    assert_accessible(page)
