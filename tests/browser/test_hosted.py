"""The page as a stranger gets it: through nginx, under a sub-path, with nothing cached."""

import pytest

from harness.weight import bytes_on_the_wire
from tests.browser.app.pages import button, in_language
from tests.browser.driver import play_a_move
from tests.nginx import proxy  # noqa: F401

FIRST_SCREEN_BYTES = 100_000
DEALT_GAME_BYTES = 250_000


def test_the_page_plays_under_a_sub_path_and_asks_for_nothing_outside_it(proxy, open_page):  # noqa: F811
    page = open_page(reduced_motion="reduce")
    page.goto(proxy.url.removesuffix("/"))
    page.get_by_role("button", name="Play", exact=True).click()
    play_a_move(page)
    assert page.url.startswith(f"{proxy.url}#/t/")
    assert [url for url in bytes_on_the_wire(page) if not url.startswith(proxy.url)] == []


@pytest.fixture(params=[("en", "King's Corner"), ("de", "Palace")], ids=["lightest", "heaviest"])
def first_screen(request, server, open_page):
    """The page, with a game chosen, and its language."""
    code, game = request.param
    page = open_page(locale=code)
    page.goto(server.url)
    page.get_by_role("radio", name=in_language(code, game, "the name of a game"), exact=True).check()
    return page, code


def test_the_first_screen_is_under_100_kb(first_screen):
    page, _ = first_screen
    assert 0 < sum(bytes_on_the_wire(page).values()) < FIRST_SCREEN_BYTES


def test_a_dealt_game_is_under_250_kb(first_screen):
    page, code = first_screen
    button(page, in_language(code, "Play", "start a game")).click()
    play_a_move(page)
    assert sum(bytes_on_the_wire(page).values()) < DEALT_GAME_BYTES
