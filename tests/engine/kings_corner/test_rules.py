import pytest

import kingspalace as kp
from tests.engine.positions import PACK, after, deck_starting, hand, kinds, kings_corner, moves, refusal

FREE = {"must_play": "none"}


def test_each_seat_takes_seven_cards_then_the_sides_are_dealt_and_the_first_seat_draws():
    position = kp.new_game("kings-corner", 3, deck=PACK, first=1).position()
    assert position["hands"] == [PACK[:7], [*PACK[7:14], PACK[25]], PACK[14:21]]
    assert [position["piles"][side] for side in "NESW"] == [[card] for card in PACK[21:25]]
    assert (position["stock"], position["to_move"]) == (PACK[26:], 1)


def test_a_black_eight_takes_a_red_seven_and_nothing_else():
    game = kings_corner("7D 7H 7C 7S 6D 9D", N="8S")
    assert moves(game) == ["play 7D N", "play 7H N"]
    assert refusal(game, "play 7C N").code == "wrong_colour"
    assert str(refusal(game, "play 7C N")) == "7♣ can't go on 8♠: it needs a red 7."
    assert refusal(game, "play 6D N").code == "wrong_rank"


def test_a_wrong_rank_comes_before_a_wrong_colour():
    assert refusal(kings_corner("5C", N="8S"), "play 5C N").code == "wrong_rank"


def test_a_two_takes_an_ace():
    assert moves(kings_corner("AH 5C", N="2C", E="9C", S="9S", W="9D")) == ["play AH N"]


def test_nothing_goes_on_an_ace_not_even_a_king():
    assert refusal(kings_corner("KH", N="AC"), "play KH N").code == "wrong_rank"


def test_only_a_king_opens_a_corner():
    game = kings_corner("KH QS")
    assert moves(game) == ["play KH NE", "play KH NW", "play KH SE", "play KH SW"]
    assert refusal(game, "play QS NE").code == "corner_needs_king"


def test_an_empty_side_takes_any_card_but_a_king():
    game = kings_corner("KH 5S", N="")
    assert "play 5S N" in moves(game)
    assert refusal(game, "play KH N").code == "king_needs_corner"


def test_a_side_moves_whole_and_leaves_room():
    game = after(kings_corner("9D 9H", N="4H 3S", E="7C 6D 5S"), "move N E")
    assert game.position()["piles"]["E"] == ["7C", "6D", "5S", "4H", "3S"]
    assert moves(game) == ["play 9D N", "play 9H N"]


def test_the_top_of_a_pile_never_moves_alone():
    assert refusal(kings_corner("9D", N="5C 4H 3S", E="4D"), "move N E").code == "wrong_rank"


def test_a_side_that_starts_with_a_king_moves_to_an_empty_corner():
    assert after(kings_corner("9D", N="KD QS"), "move N SW").position()["piles"]["SW"] == ["KD", "QS"]
    assert refusal(kings_corner("9D", N="QS"), "move N SW").code == "corner_needs_king"


@pytest.mark.parametrize("move", ["move NE SE", "move NE N", "move E N", "move N E", "move N N"])
def test_corners_and_empty_piles_never_move_and_nothing_moves_to_an_empty_side(move):
    assert refusal(kings_corner("9D", N="5C", E="", NE="KD", rules=FREE), move).code == "cannot_move_pile"


def test_piles_stay_put_under_simple():
    game = kings_corner("9D", N="4H", E="5S", rules="simple")
    assert moves(game) == ["end"]
    assert refusal(game, "move N E").code == "cannot_move_pile"


def test_you_must_play_if_you_can():
    error = refusal(kings_corner("7D 2C", N="8S"), "end")
    assert (error.code, "7♦" in str(error)) == ("must_play", True)


def test_under_must_play_kings_only_a_king_is_owed():
    rules = {"must_play": "kings"}
    assert "end" in moves(kings_corner("7D", N="8S", rules=rules))
    assert "K♦" in str(refusal(kings_corner("7D KD", N="8S", rules=rules), "end"))
    assert refusal(kings_corner("7D", N="KS", rules=rules), "end").code == "must_play"
    assert "end" in moves(kings_corner("7D", N="KS", rules=[rules, {"move_piles": False}]))


@pytest.mark.parametrize(
    ("draw", "moved", "hands"),
    [
        ("start", False, ["9D", "5H 6S JC"]),
        ("end", True, ["5H 9D", "6S JC"]),
        ("stuck", False, ["5H 9D", "6S JC"]),
        ("stuck", True, ["9D", "6S JC"]),
    ],
)
def test_who_draws_when_a_turn_ends(draw, moved, hands):
    game = after(kings_corner("9D", stock="5H 3C", moved=moved, rules={"draw": draw}), "end")
    assert [hand(game, 0), hand(game, 1)] == hands


def test_turns_go_on_when_the_stock_runs_out():
    game = after(kings_corner("9D", "3C", "4C", moved=True), "end")
    assert (game.to_move, hand(game, 1)) == (1, "3C")


def test_the_last_card_wins_at_once_with_no_draw():
    game = after(kings_corner("7D", N="8S", stock="5H", rules={"draw": "end"}), "play 7D N")
    assert (game.result.winners, game.result.reason, hand(game)) == ([0], "out", "")
    assert kinds(game) == ["played", "went_out", "game_over"]
    assert refusal(game, "end", 1).code == "game_over"


def test_two_kings_and_a_five_cost_21_and_ties_share_a_place():
    game = after(kings_corner("7D", "KC KD 5H", "3C", "3D", N="8S"), "play 7D N")
    assert (game.result.points, game.result.places) == ([0, 21, 1, 1], [1, 4, 2, 2])


def test_a_full_round_of_passes_blocks_the_game():
    game = after(kings_corner("7D KC", N="8S", rules=FREE), "end", "end")
    assert (game.result.reason, game.result.winners) == ("blocked", [1])


def test_a_move_sets_the_passes_back_at_once():
    game = after(kings_corner("7D 2C", N="8S", passes=1), "play 7D N")
    assert game.position()["passes"] == 0
    assert after(game, "end").position()["passes"] == 0


def test_a_turn_whose_opening_draw_emptied_the_stock_can_be_a_pass():
    assert after(kings_corner("9D", stock="5H"), "end", "end").position()["passes"] == 1


def test_an_end_that_draws_the_last_card_is_no_pass():
    assert after(kings_corner("9D", stock="5H", rules={"draw": "end"}), "end").position()["passes"] == 0


def test_no_turn_lasts_for_ever():
    game = kings_corner("9D", N="KC", E="QD", S="JS", W="10H", rules=FREE)
    while shifts := [move for move in game.legal_moves(0) if move.kind == "move"]:
        game.play(0, shifts[0])
    assert len(game.history) == 4


def test_dealt_kings_go_to_the_corners_once_all_sides_are_dealt():
    deck = deck_starting(" ".join(PACK[:14]) + " KC 9D KD 9H KH 8C 8D")
    piles = kp.new_game("kings-corner", rules={"dealt_kings": "corner"}, deck=deck).position()["piles"]
    assert " ".join(pile[0] for pile in piles.values() if pile) == "8C 9D 8D 9H KC KH KD"
    assert kp.new_game("kings-corner", deck=deck).position()["piles"]["N"] == ["KC"]


@pytest.mark.parametrize(
    ("seat", "move", "code"),
    [(1, "end", "not_your_turn"), (0, "play 7H N", "not_in_hand")]
    + [(0, text, "bad_notation") for text in ("", "play 7D", "play X N", "play 7D Q", "move N", "pickup", None, 7)],
)
def test_other_refusals(seat, move, code):
    assert refusal(kings_corner("7D", N="8S"), move, seat).code == code


@pytest.mark.parametrize("typed", ["PLAY 10d ne", "  play  td   NE ", "play 10♦ ne", "play 10♦\ufe0f NE"])
def test_notation_is_read_as_people_type_it(typed):
    assert str(after(kings_corner("10D 2C", NE="KS QH JS"), typed).history[0][1]) == "play 10D NE"
