"""Turns that end by themselves, skipping ahead, and each person's aids, at a real table."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.app.line import Line
from tests.browser.app.pages import SLIP, button, expect_logged, expect_turn
from tests.browser.driver import MY_MOVE, SETTLED, make_move, offered, read, spot, tap

ONE_MOVE = SLIP | {"rules": "standard", "hands": [["7D", "2C"], ["6C", "3S"], ["9D", "4S"]]}
LISTEN = """window.said = [];
speechSynthesis.speak = ({ text, lang, onstart }) => text && said.push([text, lang]) && onstart();"""
SILENT_UNTIL_TAPPED = """window.said = [];
window.dropped = false;
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.getVoices = () => %s.map(([name, lang, first]) => ({ name, lang, default: first, localService: true }));
speechSynthesis.speak = ({ text, lang, voice }) =>
  window.event?.type === "click" ? said.push([text, lang, voice?.name ?? null]) : (dropped = true);"""
# A turn that is ending by itself waits until the test lets it go.
HOLD_THE_MOMENT = """const wait = setTimeout;
window.setTimeout = (work, ms) => (ms === 1000 ? ((window.endMoment = work), 0) : wait(work, ms));"""


def test_a_turn_ends_by_itself_after_a_moment_to_undo(at_position, in_browser):
    ann, ben, _ = at_position(ONE_MOVE)
    page = in_browser(ann, script=HOLD_THE_MOMENT)
    for key in ("7D", "undo", "7D"):
        page.wait_for_selector(f"{MY_MOVE} .spot[data-key='{key}']")
        tap(page, key)
    page.wait_for_selector("[data-ending]")
    page.evaluate("endMoment()")
    expect_turn(page, "Ben’s turn")
    expect_logged(page, "You played 7♦ on 8♠.")

    ben.sync().move("play 6C N")
    mark = page.locator(".sprite.is-recent")
    expect(mark.locator(".card")).to_have_attribute("aria-label", "6 of clubs")
    colours = "[...document.querySelectorAll('.is-recent, .is-plaque')].map(it => it.style.getPropertyValue('--seat'))"
    bens, cats, cards = read(page, colours)
    assert cards == bens != cats


def test_a_tap_on_the_felt_skips_each_bots_move_until_it_is_your_turn(at_position, in_browser):
    (ann,) = at_position(SLIP, bots=[1, 2])
    page = in_browser(ann, stay=True)
    line = Line(page)
    line.holding = True
    ann.sync().move("end")
    ann.until(lambda: ann.game["offers"])
    while not (line.held and json.loads(line.held[-1]).get("offers")):
        page.evaluate("0")
    line.held = [text for text in line.held if json.loads(text)["type"] == "game"]
    *bots_turns, _ = [json.loads(text)["at"] for text in line.held]
    line.sockets[-1].send(line.held.pop(0))
    expect_turn(page, "Ben’s turn")
    tap(page, "N")
    line.release()
    expect_turn(page, "Your turn")
    assert [message["at"] for message in line.sent if message["type"] == "skip"] == bots_turns


def test_a_double_enter_plays_one_card(at_position, in_browser):
    ann, *_ = at_position(SLIP)
    page = in_browser(ann, "desktop", stay=True)
    offered(page)
    spot(page, "7D").focus()
    keys, began = page.context.new_cdp_session(page), read(page, "Date.now() / 1000")

    def enter(after):
        key = {"key": "Enter", "windowsVirtualKeyCode": 13, "timestamp": began + after}
        keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r", **key})
        keys.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})
        page.wait_for_selector(SETTLED)

    enter(0)
    expect(spot(page, "6C")).to_be_focused()
    enter(0.2)
    assert sorted(ann.sync().view["hand"]) == ["2C", "6C"]
    enter(1)
    assert ann.sync().view["hand"] == ["2C"]


def test_a_junior_hears_prompts_with_no_card_in_them_and_gets_an_arrow_for_a_hint(at_position, in_browser):
    ann, *_ = at_position(ONE_MOVE)
    page = in_browser(ann, script=LISTEN)
    button(page, "Menu").click()
    page.get_by_role("radio", name="Junior").check()
    expect(page.get_by_role("switch", name="Spoken prompts")).to_be_checked()
    button(page, "Close").click()
    button(page, "Hint").click()
    expect(page.locator(".board .arrow .shaft")).to_be_attached()
    expect(page.locator(".hint-note")).to_be_hidden()
    page.wait_for_function("() => said.length === 2")
    assert read(page, "said") == [["Your turn. Find a card that fits.", "en"], ["Follow the blue light.", "en"]]


def test_a_palace_slip_is_undone_from_beside_the_hand_and_leaves_no_sentence(at_position, in_browser):
    ann, _ = at_position({"game": "palace", "hands": [["5C", "KD"], ["3C"]], "stock": []})
    page = in_browser(ann)
    make_move(page, "play KD")
    expect(page.locator(".is-news")).to_have_text("You played K♦.")
    tap(page, "undo")
    expect(spot(page, "hand:0/KD/0")).to_be_visible()
    expect(page.locator(".is-news")).to_have_count(0)


@pytest.mark.parametrize(
    ("voices", "chosen"),
    [
        ([["Hans", "de_DE", True], ["Asha", "en_IN", False], ["Sam", "en_US", False]], ["en-US", "Sam"]),
        ([["Bubbles", "en-US", True], ["Samantha", "en-US", True]], ["en-US", None]),
    ],
    ids=["android", "safari"],
)
def test_a_prompt_that_needed_a_tap_is_said_at_the_first_in_words_and_a_proper_voice(
    at_position, in_browser, voices, chosen
):
    ann, _ = at_position({"game": "palace", "hands": [["5C", "KD"], ["3C"]], "pile": ["JS"]})
    ann.do("set_aids", person=0, guidance="junior", spoken=True)
    page = in_browser(ann, script=SILENT_UNTIL_TAPPED % json.dumps(voices), locale="en-US")
    page.wait_for_function("() => dropped")
    button(page, "Menu").click()
    assert read(page, "said") == [["Your turn. Find a card that fits. jack or higher", *chosen]]


def test_a_returning_juniors_tap_on_the_first_screen_lets_safari_speak(visit):
    remembered = """localStorage["kingspalace.v1.aids"] = '[["", {"spoken": true}]]'"""
    page = visit(script=f"{SILENT_UNTIL_TAPPED % []};{remembered}")
    page.wait_for_function("() => (document.body.click(), said.length)")
    assert read(page, "said[0][0]") == ""


def test_aids_follow_the_hand_on_a_shared_device_and_go_with_it_to_the_next_table(pair, at_position, in_browser):
    ann, ben, _ = at_position(SLIP)
    ann.do("redeem", key=ben.do("link", person=ben.me)["key"])
    ann.do("set_aids", person=0, easy_to_see=True)
    page = in_browser(ann, stay=True)
    large = page.locator("html.easy-to-see")
    button(page, "I’m Ann: show my cards").click()
    expect(page.locator(".board.easy-to-see")).to_be_visible()
    page.wait_for_selector(MY_MOVE, state="attached")
    make_move(page, "end")
    button(page, "I’m Ben: show my cards").click()
    expect(spot(page, "9H")).to_be_visible()
    expect(large).to_have_count(0)

    other, _ = pair
    ann.connect(other.code).do("redeem", key=other.do("link", person=other.me)["key"])
    page.evaluate("code => { location.hash = `#/t/${code}`; }", ann.code)
    ann.until(lambda: ann.table["people"][0]["aids"])
    expect(large).to_have_count(1)


def test_a_shared_device_is_covered_later_if_there_is_a_missed_move_to_read(at_position, in_browser):
    ann, ben, _ = at_position(SLIP)
    ann.do("redeem", key=ben.do("link", person=ben.me)["key"])
    ann.do("set_aids", person=0, guidance="sharp_eyes")
    page = in_browser(ann, stay=True, script=HOLD_THE_MOMENT.replace("1000", "3000"))
    button(page, "I’m Ann: show my cards").click()
    page.wait_for_selector(MY_MOVE, state="attached")
    make_move(page, "end")
    page.wait_for_function("() => window.endMoment")
    expect(page.locator(".is-prompt")).to_contain_text("You missed")
    page.evaluate("endMoment()")
    expect(button(page, "I’m Ben: show my cards")).to_be_visible()
