"""Wi-Fi drops, phones sleep and laptops close."""

from playwright.sync_api import expect

from tests.browser.app.line import Line, trouble
from tests.browser.app.pages import OFFLINE, SLIP, button, cards_on_screen, expect_logged, expect_turn, moves
from tests.browser.driver import make_move, play_a_move


def test_a_silent_socket_is_reported_within_ten_seconds_and_the_page_catches_up(at_position, in_browser):
    ann, ben, _ = at_position(SLIP)
    page = in_browser(ben)
    line = Line(page)
    line.holding = True
    ann.move("end")
    line.until_held(1, "game")
    line.let_pass(3)
    line.until_held(1, "pong")
    line.let_pass(6)
    expect(trouble(page)).to_be_visible()
    expect_turn(page, "Ann’s turn")

    line.holding = False
    line.let_pass(3)
    expect_turn(page, "Your turn")
    expect(trouble(page)).to_have_count(0)


def test_a_move_whose_answer_was_lost_is_resent_and_applied_once(at_position, in_browser):
    ann, ben, cat = at_position(SLIP)
    page = in_browser(ann)
    line = Line(page)
    line.holding = True
    make_move(page, "end")
    line.until_held(1, "ok")
    ben.sync().move("end")
    cat.sync().move("end")
    line.holding = False
    line.cut()
    line.let_pass(3)
    expect_logged(page, "Cat ended")
    make_move(page, "play 7D N")
    expect_logged(page, "You played 7♦")
    first, again, _ = line.moves()
    assert first == again
    expect_logged(page, "You ended")


def test_a_move_made_with_no_connection_is_played_when_it_returns(at_position, in_browser):
    ann, ben, _ = at_position(SLIP)
    page = in_browser(ann)
    line = Line(page)
    line.cut()
    make_move(page, "end")
    assert not line.moves()
    line.let_pass(3)
    expect_turn(page, "Ben’s turn")
    assert ben.sync().view["to_move"] == 1


def test_a_double_tap_ends_one_turn(at_position, in_browser):
    (ann,) = at_position(SLIP | {"hands": [["7D", "2C"], ["2S", "2H"]]}, bots=[1])
    page = in_browser(ann)
    line = Line(page)
    line.holding = True
    page.locator(".spot[data-key=end]").dblclick()
    line.until_held(1, "ok")
    line.release()
    expect_logged(page, "Ben ended")
    expect_turn(page, "Your turn")
    expect_logged(page, "You ended")


def test_the_loser_of_a_race_is_told_who_came_first(at_position, in_browser):
    hands = [["KH", "4C"], ["9S", "3C"], ["5D"]]
    race = {"game": "palace", "rules": "out-of-turn-fours", "hands": hands, "pile": ["9C", "9D", "9H"]}
    slow, quick, watching = map(in_browser, at_position(race))
    line = Line(slow)
    line.holding = True
    make_move(quick, "play 9S")
    expect_turn(watching, "Ben’s turn")
    make_move(slow, "play KH")
    line.until_held(1, "refused")
    line.release()
    expect(slow.locator(".refusal")).to_contain_text("Ben got there first")
    assert "king of hearts" in cards_on_screen(slow)


def test_a_page_frozen_for_ten_moves_wakes_to_the_present_without_replaying_them(at_position, in_browser):
    players = at_position(SLIP)
    page = in_browser(players[1], stay=True, speed="slow")
    line = Line(page)
    page.evaluate("""() => {
      const { animate } = Element.prototype;
      window.animations = 0;
      Element.prototype.animate = function (...how) { animations++; return animate.apply(this, how); };
    }""")
    line.holding = True
    for turn in range(10):
        players[turn % 3].sync().move("end")
    line.until_held(10, "game")
    line.let_pass(3)
    line.release()
    expect_turn(page, "Your turn")
    expect_logged(page, "ended", times=10)
    assert page.evaluate("animations") == 0


def test_three_pages_and_a_bot_outlast_a_server_that_is_killed_for_a_minute(start_server, at_position, in_browser):
    server = start_server()
    hands = [["7D", "2C"], ["2S", "2H"], ["9H", "3S"], ["9D", "4S"]]
    ann, cat, dan = pages = [
        in_browser(client, expected=OFFLINE) for client in at_position(SLIP | {"hands": hands}, bots=[1], on=server)
    ]
    make_move(ann, "play 7D N")
    expect_logged(dan, "Ann played 7♦")
    before = [cards_on_screen(page) for page in pages]

    server.kill()
    for page in pages:
        expect(trouble(page)).to_be_visible()
    dan.clock.install()
    for _ in range(4):
        with dan.expect_websocket():
            dan.clock.fast_forward(15_000)
    server.start()
    for page in pages:
        expect(trouble(page)).to_have_count(0)
    assert [cards_on_screen(page) for page in pages] == before

    assert play_a_move(ann) == "end"
    expect_turn(dan, "Cat’s turn")
    assert "end" in moves(cat)


def test_a_screen_that_could_not_load_comes_back_by_itself(server, open_page):
    page = open_page(expected=OFFLINE)
    page.route("**/api/v1/games?*", lambda route: route.abort("connectionrefused"), times=1)
    page.clock.install()
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("isn’t answering")
    page.clock.fast_forward(3_000)
    expect(button(page, "Play")).to_be_visible()
