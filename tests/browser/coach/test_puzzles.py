import re

import pytest
from playwright.sync_api import expect

from kingspalace.coach.puzzles.attempt import PuzzleAttempt
from kingspalace.coach.puzzles.collection import puzzles_of
from tests.browser.driver import MY_MOVE, SHOW_MOVES_AT_ONCE, assert_accessible, make_move


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def solve(page, puzzle):
    attempt = PuzzleAttempt(puzzle)
    while attempt.is_solved is None:
        page.wait_for_selector(MY_MOVE, state="attached")
        make_move(page, str(move := attempt.right_move()))
        attempt.play(str(move))


@pytest.mark.one_device
def test_a_wrong_move_is_punished_on_the_table_and_the_right_one_is_remembered(server, open_page):
    puzzle = next(it for it in puzzles_of("palace").values() if it.goal == "hold" and it.turns == 1)
    right = PuzzleAttempt(puzzle).right_move()
    wrong = next(it for it in puzzle.view().legal_moves if not_holding(puzzle, it))
    page = open_page("phone", reduced_motion="reduce")
    page.add_init_script(SHOW_MOVES_AT_ONCE)
    page.goto(f"{server.url}#/puzzles/palace/{puzzle.id}")
    expect(page.get_by_role("heading", name="Don't let them out")).to_be_focused()
    expect(page.locator(".board .is-hint, .board .is-ready .card, .board .is-dim")).to_have_count(0)
    assert_accessible(page)
    make_move(page, str(wrong))
    expect(page.get_by_role("region", name="Puzzle")).to_contain_text("Pip went out.")
    button(page, "Try again").click()
    make_move(page, str(right))
    expect(page.get_by_role("region", name="Puzzle")).to_contain_text(re.compile(r"Solved!.*\b1 of \d+"))
    assert_accessible(page)
    button(page, "Next").click()
    expect(page).not_to_have_url(re.compile(puzzle.id))
    expect(page).to_have_url(re.compile(r"#/puzzles/palace/\w+$"))


def not_holding(puzzle, move):
    attempt = PuzzleAttempt(puzzle)
    attempt.play(str(move))
    return attempt.is_solved is False


def test_the_bulb_goes_back_to_where_there_was_a_way_and_shows_it(server, open_page):
    puzzle = next(it for it in puzzles_of("kings-corner").values() if it.goal == "hold" and it.turns == 1)
    page = open_page("phone", reduced_motion="reduce")
    page.add_init_script(SHOW_MOVES_AT_ONCE)
    page.goto(f"{server.url}#/puzzles/kings-corner/{puzzle.id}")
    make_move(page, "end")
    expect(button(page, "Try again")).to_be_focused()
    button(page, "Show me").click()
    expect(page.locator(".board .is-hint").first).to_be_visible()
    solve(page, puzzle)
    expect(page.get_by_role("heading", name="Solved with help")).to_be_visible()
    page.get_by_label("Game", exact=True).select_option(label="Palace")
    expect(page).to_have_url(re.compile("#/puzzles/palace/"))
