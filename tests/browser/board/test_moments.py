"""What the table stops for: a burn, a pick-up, a last card, and the winning move."""

import pytest
from playwright.sync_api import expect

from tests.browser.board.positions import PACK, kings_corner, palace
from tests.browser.driver import offered, read
from tests.browser.screens import SCREENS

BIG_PILE = " ".join([*PACK[15:21], *PACK[27:34], "KH"])
# Notes all that appears in the air, however briefly.
WATCH = """() => {
  window.seen = [];
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes]))
      seen.push({ look: node.className, text: node.textContent, height: parseFloat(node.style.height) });
  }).observe(document.querySelector(".air"), { childList: true });
}"""
# A call is measured halfway through, when it is at its full size.
COVERED_BY_CALLS = """async (frame) => {
  board.show({ ...frame, takeBack() {} });
  while (!document.querySelector(".call")) await new Promise(requestAnimationFrame);
  const call = document.querySelector(".call");
  for (const animation of call.getAnimations()) animation.currentTime = animation.effect.getTiming().duration / 2;
  const it = call.firstChild.getBoundingClientRect();
  const isCovered = (box) => it.left < box.right && box.left < it.right && it.top < box.bottom && box.top < it.bottom;
  const buttons = [...document.querySelectorAll(".spot.button")];
  return Object.fromEntries(buttons.map((button) => [button.dataset.key, isCovered(button.getBoundingClientRect())]));
}"""


def watch(board, position, move):
    board.seat(position, seat=1, speed=10)
    offered(board.page)
    read(board.page, WATCH)
    board.game.play(0, move)
    read(board.page, "frame => board.show(frame)", board.frame())
    return read(board.page, "seen")


def calls(seen):
    return [thing["text"] for thing in seen if thing["text"]]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_fire_is_as_big_as_its_pile(open_board, motion):
    board = open_board(reduced_motion=motion)
    small, big = (watch(board, palace("10D 5C 6C", pile=pile), "play 10D") for pile in ("4S", BIG_PILE))
    low, high = (max(thing["height"] for thing in seen if "tongue" in thing["look"]) for seen in (small, big))
    assert high > 2 * low
    assert (calls(small), calls(big)) == ([], ["15 cards burned!"])


def test_a_pick_up_is_counted_at_its_seat(open_board):
    assert calls(watch(open_board(), palace("4C", pile=BIG_PILE), "pickup")) == ["+14"]


@pytest.mark.parametrize(
    ("position", "move", "called"),
    [
        (kings_corner("7D 2S", N="8S"), "play 7D N", True),
        (palace(up="9C", down="4H"), "play 9C", True),
        (palace("9C 9D", down="4H"), "play 9C", False),
        (palace("9C 9D", stock="4H 5H"), "play 9C", False),
        (palace(down="4H 5D", pile="KD"), "flip 1", False),
    ],
)
def test_last_card_is_called_only_when_one_is_all_that_is_left(open_board, position, move, called):
    assert ("Last card!" in calls(watch(open_board(), position, move))) == called


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_winning_card_stays_in_view_until_it_is_skipped(open_board, motion):
    board = open_board(reduced_motion=motion).seat(kings_corner("7D", N="8S"), seat=1, speed=10)
    page = board.page
    offered(page)
    board.game.play(0, "play 7D N")
    # The play goes by quickly, and what follows it all but stands still.
    slow_down = "queueMicrotask(() => board.configure({ speed: 0.001 }))"
    read(page, f"frame => {{ board.show(frame); {slow_down} }}", board.frame())
    expect(page.locator(".air .is-winning .card")).to_have_attribute("aria-label", "7 of diamonds")
    expect(page.locator(".board[data-busy]")).to_be_attached()
    read(page, "board.skip()")
    offered(page)
    expect(page.locator(".air > *")).to_have_count(0)


@pytest.mark.parametrize("size", SCREENS)
def test_no_call_covers_a_button(open_board, size):
    board = open_board(size)
    for position, move in [
        (kings_corner("7D 2S", N="8S", E="4H", S="4D", W="QH"), "play 7D N"),
        (palace(up="9C", down="4H"), "play 9C"),
        (palace("4C", pile=BIG_PILE), "pickup"),
    ]:
        for easy_to_see in (False, True):
            offered(board.seat(position, speed=1, easyToSee=easy_to_see).page)
            board.game.play(0, move)
            frame = board.frame() | {"automatic": {"move": "end", "seconds": 1}}
            covered = read(board.page, COVERED_BY_CALLS, frame)
            assert "undo" in covered and not any(covered.values()), (move, covered)
