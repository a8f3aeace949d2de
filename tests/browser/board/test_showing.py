"""What the table shows: events in order, what is new, hints, and only the cards that a view holds."""

import pytest
from playwright.sync_api import expect

import kingspalace as kp
from tests.browser.board.positions import PACK, kings_corner, palace, under_way
from tests.browser.driver import make_move, offered, read, spots, tap

COUNT_FLIGHTS = """() => {
  window.flown = [];
  new MutationObserver((changes) => {
    const cards = changes.flatMap((change) => [...change.addedNodes]).filter((node) => node.matches(".sprite"));
    flown.push(...cards.map((card) => [...card.children].map((face) => face.ariaLabel).join(" > ")));
  }).observe(document.querySelector(".air"), { childList: true });
}"""
# Steps through a frame's events as the board does, and reports where the cards end up.
FOLLOW = """async ({ view, events }) => {
  const { RENDERERS } = await import("./games/registry.js");
  const { beforeDeal, afterEvent } = await import("./board/interim-views.js");
  const renderer = await RENDERERS[view.game]();
  return events.reduce((at, event) => afterEvent(renderer, at, event, view), beforeDeal(renderer, view, events));
}"""


def faces(page, place):
    return page.locator(f".sprites [data-key^='{place}'] .card:not(.back)")


def test_each_card_that_moves_is_seen_to_move_in_order(open_board):
    board = open_board().seat(palace("5C 10D KH", pile="4S 8S", stock="QD 2H"), speed=4)
    board.page.evaluate(COUNT_FLIGHTS)
    make_move(board.page, "play 10D")
    offered(board.page)
    flown = board.page.evaluate("flown")
    assert board.page.evaluate("heard") == [event.kind for event in board.game.events(0)]
    assert flown[0] == "10 of diamonds, burn"
    assert sorted(flown[1:]) == [
        "10 of diamonds, burn",
        "4 of spades",
        "8 of spades",
        "face-down card > queen of diamonds",
    ]
    expect(board.page.locator(".air > *, .sprite[style*='hidden']")).to_have_count(0)


def test_a_given_pile_flies_to_its_taker_and_a_drawn_king_to_its_corner(open_board):
    board = open_board().seat(palace("5C X", pile="4S 8S", rules="jokers-give"), speed=4)
    board.page.evaluate(COUNT_FLIGHTS)
    make_move(board.page, "play X to 2")
    offered(board.page)
    to_pile, to_burned, *given = board.page.evaluate("flown")
    assert (to_pile, to_burned) == ("joker, gives the pile", "joker, gives the pile > face-down card")
    assert given == ["4 of spades > face-down card", "8 of spades > face-down card"]
    assert "In hand: 4 cards" in spots(board.page)["seat:2"]

    board.seat(kings_corner("2S", {"drawn_kings": "corner"}, to_move=1, N="8S") | {"stock": ["KH"]}, speed=4)
    board.page.evaluate(COUNT_FLIGHTS)
    board.other_plays("end")
    expect(faces(board.page, "NE/KH")).to_be_visible()
    assert board.page.evaluate("flown") == ["face-down card > king of hearts"]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_everyone_sees_a_failed_blind_card_on_the_pile(open_board, motion):
    board = open_board(reduced_motion=motion).seat(palace(down="4H 5D", pile="KD"), seat=1, speed=0.001)
    board.page.evaluate(COUNT_FLIGHTS)
    board.other_plays("flip 1")
    expect(board.page.locator(".air .is-grand")).to_be_attached()
    assert board.page.evaluate("heard") == [], "nothing gives the card away while it is held up"
    expect(board.page.locator(".sprites [data-key='pile/1/4H'], .is-news")).to_have_count(0)
    read(board.page, "document.querySelector('.is-grand').getAnimations()[0].finish()")
    expect(board.page.locator(".sprites [data-key='pile/1/4H']")).to_be_attached()
    expect(board.page.locator(".is-news")).to_contain_text("4♥")
    to_pile = [] if motion == "reduce" else ["4 of hearts"]
    assert board.page.evaluate("flown") == ["face-down card > 4 of hearts", *to_pile]


def test_a_frame_that_is_not_animated_cuts_short_those_before_it(open_board):
    board = open_board().seat(kp.new_game("palace", 4, seed=1), speed=0.001)
    expect(board.page.locator(".air .sprite").first).to_be_attached()
    board.show(animate=False)
    assert offered(board.page)
    expect(faces(board.page, "hand:0")).to_have_count(6)
    expect(board.page.locator(".air > *")).to_have_count(0)


def cards_of(view):
    seats = [(seat["hand_count"], sorted(seat.get("face_up", [])), seat.get("face_down")) for seat in view["seats"]]
    return (
        seats,
        sorted(view["hand"]),
        view["stock"],
        view.get("piles"),
        view.get("pile"),
        sorted(view.get("burned", [])),
    )


def test_following_a_games_events_leads_to_the_engines_own_table(open_board):
    board = open_board()
    eventful = ["party", {"try_stock": True, "face_up_fail": "take_card", "setup": "dealt"}]
    giving = ["jokers-give", "twos-go-again", {"table_cards": 5, "hand_size": 7}]
    kings = [{"dealt_kings": "corner"}, {"dealt_kings": "gap", "drawn_kings": "corner", "side_kings": True}]
    palaces = [None, eventful, giving, {"table_cards": 0}]
    for name, rules in [*(("kings-corner", it) for it in kings), *(("palace", it) for it in palaces)]:
        for seed in range(3):
            game = kp.new_game(name, 4, rules, seed=seed)
            kp.play_out(game, [kp.make_bot("easy", seed=seat) for seat in range(4)])
            frame = {"view": game.view(1).to_dict(), "events": [event.to_dict() for event in game.events(1)]}
            assert cards_of(read(board.page, FOLLOW, frame)) == cards_of(frame["view"])


def test_whoever_is_handed_the_pile_is_not_shown_as_to_play(open_board):
    game = kp.from_position(palace("5C X", pile="4S 8S", rules="jokers-give"))
    game.play(0, "play X to 2")
    frame = {"view": game.view(1).to_dict(), "events": [event.to_dict() for event in game.events(1)]}
    assert frame["events"][-1]["kind"] == "picked_up"
    assert read(open_board().page, FOLLOW, frame)["to_move"] is None


def test_twenty_picked_up_cards_are_sorted_by_rank_and_marked_new(open_board):
    board = open_board().seat(palace("4S", pile=" ".join([*PACK[2:11], *PACK[15:26]]), other="3C"))
    make_move(board.page, "pickup")
    offered(board.page)
    hand = {key: label for key, label in spots(board.page).items() if key.startswith("hand:")}
    assert [key.split("/")[1][:-1] for key in hand] == ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    assert all(label.endswith(", new") for label in hand.values())
    assert [key for key in spots(board.seat(board.game).page) if key in hand] == list(hand)


def test_the_card_to_beat_is_stated_under_a_transparent_one(open_board):
    page = open_board().seat(palace("5C", "KD 7H", rules="transparent-sevens")).page
    expect(page.locator(".is-requirement")).to_have_text("K or higher")
    assert spots(page)["pile"] == "Pile, 2 cards: 7 of hearts on top, over the king of diamonds. king or higher"
    expect(page.locator("[data-key='pile/1/7H'] .power.transparent").locator("visible=true")).to_have_count(1)


def test_hands_are_backs_until_the_view_is_revealed(open_board):
    board, game = open_board("desktop"), under_way("palace", 3, 6)
    page = board.seat(game, seat=None).page
    expect(faces(page, "face_up")).to_have_count(9)
    expect(faces(page, "hand").or_(faces(page, "face_down"))).to_have_count(0)

    board.seat(game, revealed=True)
    position = game.position()
    expect(faces(page, "hand")).to_have_count(sum(map(len, position["hands"])))
    expect(faces(page, "face_down")).to_have_count(9)
    tap(page, "stock")
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(len(position["stock"]))


def test_a_hint_waits_for_the_frame_that_it_is_about(open_board):
    board = open_board().seat(kings_corner("9H 2S", N="10S"))
    board.game = kp.from_position(kings_corner("7D 2S", N="8S"))
    frame = board.frame()
    offer = next(it for it in frame["offers"] if it["move"] == "play 7D N")
    read(board.page, "([frame, offer]) => { board.show(frame); board.hint(offer); }", [frame, offer])
    expect(board.page.locator(".is-hint .card").first).to_be_visible()


def test_a_hint_marks_its_card_and_pile_until_a_move_is_made(open_board):
    page = open_board().seat(kings_corner("7D 2S", N="8S")).page
    read(page, "offer => board.hint(offer)", next(o for o in offered(page) if o["move"] == "play 7D N"))
    assert [key for key, label in spots(page).items() if label.endswith("hint")] == ["7D", "N"]
    expect(page.locator(".arrow .shaft")).to_be_visible()
    make_move(page, "play 2S W")
    offered(page)
    expect(page.locator(".is-hint, .arrow .shaft")).to_have_count(0)
