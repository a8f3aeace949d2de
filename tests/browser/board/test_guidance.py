"""One-tap moves, Sharp eyes and Junior."""

import pytest
from playwright.sync_api import expect

from tests.browser.board.positions import kings_corner, palace
from tests.browser.driver import make_move, offered, read, spot, spots, tap

TABLE = {"N": "8S", "E": "4H 3S", "S": "5C", "W": "JC"}
LIT = ".board :is(.is-ready, .is-dim, .is-wanted, .is-hint, .primary)"


def taps(board, *keys):
    for key in keys:
        tap(board.page, key)
        offered(board.page)
    return board.sent


def ghosts(page):
    source = "[...document.querySelectorAll('.is-ghost')].map(it => [it.dataset.key, it.firstChild.ariaLabel])"
    return dict(read(page, source))


def test_a_card_a_king_and_a_pile_with_one_place_each_go_in_one_tap(open_board):
    board = open_board().seat(kings_corner("7D KH 9H", **TABLE))
    assert taps(board, "7D", "KH", "E") == ["play 7D N", "play KH NE", "move E S"]


def test_a_card_with_two_places_waits_to_be_told_which(open_board):
    board = open_board().seat(kings_corner("7D 9H", **TABLE | {"W": "8C"}))
    assert taps(board, "7D") == []
    assert taps(board, "W") == ["play 7D W"]


def test_tapping_the_pile_out_of_habit_does_not_move_it(open_board):
    board = open_board().seat(kings_corner("2D 9H", **TABLE))
    # However busy the machine, the second tap comes at once.
    board.page.evaluate("{ const now = performance.now(); performance.now = () => now; } undefined")
    assert taps(board, "2D", "E") == ["play 2D E"]


@pytest.mark.parametrize("easy_to_see", [False, True])
def test_sharp_eyes_lights_nothing_and_says_what_was_missed_until_your_next_move(open_board, easy_to_see):
    position = kings_corner("7D 9H", **TABLE | {"S": "QC"}) | {"stock": ["2H", "2D", "2S"]}
    board = open_board().seat(position, guidance="sharp_eyes", easyToSee=easy_to_see)
    assert taps(board, "7D") == []
    expect(board.page.locator(LIT)).to_have_count(0)
    assert not [label for label in spots(board.page).values() if "playable" in label or "goes here" in label]
    taps(board, "end")
    prompt = board.page.locator(".is-prompt")
    expect(prompt).to_have_text("You missed 7♦ on 8♠")
    expect(board.page.locator(".is-hint .card")).to_have_attribute("aria-label", "7 of diamonds")

    board.other_plays("end")
    expect(board.page.locator(LIT)).to_have_count(0)
    assert offered(board.page)
    expect(prompt).to_have_text("You missed 7♦ on 8♠")
    assert taps(board, "7D", "N") == ["end", "play 7D N"]
    expect(prompt).to_have_text("Your turn")


def test_sharp_eyes_at_palace_does_not_tell_whether_a_card_goes_until_you_give_up(open_board):
    board = open_board()
    for hand in ("4C 5C", "4C AH"):
        board.seat(palace(hand, "KD"), guidance="sharp_eyes")
        expect(board.page.locator(LIT)).to_have_count(0)
        expect(spot(board.page, "pickup")).to_be_visible()
    assert taps(board, "pickup") == []
    expect(board.page.locator(".is-ready .card")).to_have_attribute("aria-label", "ace of hearts")
    make_move(board.page, "play AH")
    offered(board.page)
    assert board.sent == ["play AH"]


def test_a_juniors_ghosts_show_what_fits_and_a_tap_on_one_plays_it(open_board):
    board = open_board().seat(kings_corner("7D KH 9H", **TABLE), guidance="junior")
    assert ghosts(board.page) == {"ghost/N": "7 of diamonds", "ghost/NE": "king of hearts", "ghost/S": "4 of hearts"}
    assert taps(board, "N") == ["play 7D N"]
    board.seat(palace("4C 9C 9D", "5D"), guidance="junior")
    assert ghosts(board.page) == {"ghost/pile": "9 of clubs"}
    assert taps(board, "pile") == ["play 9C 9D"]
