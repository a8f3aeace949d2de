"""The table by keyboard, by screen reader, and in four colours."""

import re

from playwright.sync_api import expect

import kingspalace as kp
from tests.browser.board.positions import crowded_kings_corner, crowded_palace, kings_corner, palace
from tests.browser.driver import assert_accessible, begin_afresh, offered, spot, tap


def test_focus_goes_from_the_hand_to_where_a_card_fits_and_back(open_board):
    board = open_board("desktop").seat(kings_corner("2S 7D 6C", N="8S", E="8C", S="4S", W="5C"))
    page, keys = board.page, board.page.keyboard
    keys.press("Tab")
    expect(page.get_by_role("button", name="2 of spades")).to_be_focused()
    keys.press("ArrowRight")
    keys.press("ArrowRight")
    expect(page.get_by_role("button", name="7 of diamonds, playable")).to_be_focused()
    keys.press("Space")
    expect(page.get_by_role("button", name="Top pile: 8 of spades, goes here")).to_be_focused()
    keys.press("Escape")
    expect(spot(page, "7D")).to_be_focused()
    expect(spot(page, "7D")).to_have_attribute("aria-pressed", "false")
    for _ in range(2):
        begin_afresh(page)
        keys.press("Enter")
    offered(page)
    assert board.sent == ["play 7D N"]
    expect(page.get_by_role("button", name="6 of clubs, playable")).to_be_focused()


def test_a_screen_reader_is_told_what_to_beat_and_of_a_chance_out_of_turn(open_board):
    board = open_board().seat(palace("5C AH", "KD"))
    prompt = board.page.locator(".board [aria-live]")
    expect(prompt).to_have_text("king or higher. Your turn: play a card")
    board.seat(palace("8C 8S", "8H 8D", rules="out-of-turn-fours", to_move=1))
    expect(prompt).to_contain_text("burn the pile")
    expect(board.page.get_by_role("button", name="Add two 8s, out of turn")).to_be_visible()


def test_axe_finds_nothing(open_board):
    board = open_board()
    for game, seat in [
        (crowded_kings_corner(), 0),
        (crowded_kings_corner(), None),
        (kp.new_game("palace", 3, seed=1), 0),
        (crowded_palace(), 0),
    ]:
        assert_accessible(board.seat(game, seat=seat).page)
    tap(board.page, "seat:1")
    expect(board.page.get_by_role("dialog", name="Basil")).to_be_visible()
    assert_accessible(board.page)


def test_the_four_colour_pack_keeps_red_suits_warm_and_black_suits_cool(open_board):
    page = open_board().seat(kings_corner("5C 5D 5H 5S"), fourColour=True).page

    def ink(suit):
        pip = page.locator(f"[data-key='hand:0/5{suit}'] .pip").first
        return tuple(map(int, re.findall(r"\d+", pip.evaluate("pip => getComputedStyle(pip).fill"))))

    inks = {suit: ink(suit) for suit in "CDHS"}
    assert len(set(inks.values())) == 4
    assert [suit for suit, (red, _, blue) in inks.items() if red > blue] == ["D", "H"]
