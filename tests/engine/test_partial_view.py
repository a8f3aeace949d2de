"""A view from only what a player at a real table can see."""

import pickle
import random
from collections import Counter

import pytest

import kingspalace as kp
from kingspalace.engine.registry import GAMES
from tests.engine.random_games import random_game, snapshots
from tests.engine.seen import colour, order_of_play, rank, seen_by
from tests.pseudo_language import english_in

CORNER = {"game": "kings-corner", "hand": "7H 2C", "sides": ["10S 6C", "QD"], "others": [5]}
PALACE = {
    **{"game": "palace", "hand": "3 7 K", "face_up": "A A 10", "pile": "5", "pile_count": 6, "stock": 28},
    "others": [{"hand": 3, "face_up": "K Q 9"}],
}


def moves(view, spell):
    """With seats counted from the player's, and without the slots of face-down cards, which nobody enters."""
    order = order_of_play(view.to_dict())
    return Counter(
        (
            move.kind,
            *map(spell, move.cards),
            offer.get("source"),
            offer.get("target"),
            order.index(offer.get("taker", view.seat)),
        )
        for move in view.legal_moves
        for offer in [move.to_dict()]
    )


@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
def test_whatever_a_seat_of_a_real_game_sees_is_accepted_and_has_the_same_moves(kind):
    dice = random.Random(1)
    for _ in range(60):
        game = random_game(kind, dice)
        *moments, _ = snapshots(game, dice)
        for moment in [game.rewound(0), game.rewound(game.players), *moments]:
            seats = {moment.to_move, dice.randrange(game.players), *moment.interrupters()}
            for seat in seats - moment.places_so_far().keys():
                real, suits = moment.view(seat), dice.random() < 0.5
                spell = str if suits else colour if kind.colours_matter else rank
                view = kp.partial_view(seen_by(real, suits))
                assert moves(view, spell) == moves(real, spell)
                assert (view.stock_count, sorted(view.hand_counts)) == (real.stock_count, sorted(real.hand_counts))
                assert set(view.sample(1).legal_moves(0)) == set(view.legal_moves)
                bot_move = kp.make_bot("medium", 1).choose(view)
                assert bot_move in view.legal_moves or view.to_move != 0


def test_the_inside_of_a_pile_has_ranks_and_colours_but_no_suits():
    view = kp.partial_view(CORNER)
    # The player holds the 7♥, so the pile's red seven is the other.
    assert view.to_dict()["piles"]["N"] == ["10S", "9R", "8B", "7D", "6C"]
    inside = {tuple(view.sample(seed).position()["piles"]["N"][1:4]) for seed in range(40)}
    assert inside == {(nine, eight, "7D") for nine in ("9D", "9H") for eight in ("8C", "8S")}


def test_a_corner_needs_only_its_top_card():
    piles = kp.partial_view(CORNER | {"corners": ["JH"]}).to_dict()["piles"]
    assert piles["NE"] == ["KR", "QB", "JH"]


def test_any_one_count_of_kings_corner_is_worked_out():
    assert kp.partial_view(CORNER).stock_count == 39
    assert kp.partial_view(CORNER | {"others": [5, None], "stock": 30}).hand_counts == [2, 5, 9]


def test_every_sample_buries_other_cards_but_never_a_ten_or_more_of_the_top_rank():
    view = pickle.loads(pickle.dumps(kp.partial_view(PALACE)))
    assert view.to_dict()["pile"] == [None] * 5 + ["5C"]
    piles = [list(map(rank, kp.from_position(view.sample(seed).position()).position()["pile"])) for seed in range(60)]
    assert {len(pile) for pile in piles} == {6}
    assert {card for pile in piles for card in pile[:5]} == {*"23456789JQKA"}
    assert "5" not in {pile[4] for pile in piles}


def test_the_cards_that_burned_unseen_may_be_any():
    view = kp.partial_view(PALACE | {"stock": 2})
    drawn = {rank(card) for seed in range(80) for card in view.sample(seed).position()["stock"]}
    assert len(drawn) == 13


def test_the_palace_stock_may_be_left_out_once_anyone_is_short():
    assert kp.partial_view(PALACE | {"hand": "3 7", "stock": None}).stock_count == 0


def test_a_whole_first_hand_means_choosing_the_face_up_cards():
    view = kp.partial_view({"game": "palace", "hand": "2 3 7 9 K A", "others": [6]})
    assert {move.kind for move in view.legal_moves} == {"choose"}


@pytest.mark.parametrize(
    "typed",
    [
        "7H 10S KD",
        "7h,ts;kd",
        " 7♥️10♠ K♦\r\n",
        "seven of hearts, ten of spades and king of diamonds",
        ["7 h", "10S kd"],
    ],
)
def test_cards_may_be_written_in_many_ways(typed):
    assert kp.partial_view({"game": "Kings in the Corner", "hand": typed, "others": [3]}).hand == ["7H", "10S", "KD"]


def test_a_colour_goes_with_the_card_that_it_touches_or_else_the_next():
    hand = kp.partial_view({"game": "kings-corner", "hand": "2r red 3 b4 black king", "others": [3]}).hand
    assert list(map(colour, hand)) == ["2R", "3R", "4B", "KB"]


@pytest.mark.parametrize(
    ("seen", "cause"),
    [
        (CORNER | {"hand": "7H 7H"}, "7♥ is there too often: the game has only one."),
        (CORNER | {"hand": "7H 7D"}, "Red 7 is there too often: the game has only 2. The cards inside the piles"),
        (CORNER | {"hand": "7"}, "Is the 7 red or black?"),
        (CORNER | {"hand": "7H 11S"}, '"11S" is not a card.'),
        (CORNER | {"hand": "joker"}, "These rules have no jokers."),
        (CORNER | {"hand": ""}, "You have no cards."),
        (CORNER | {"sides": ["10S 6H"]}, "No pile runs from 10♠ to 6♥"),
        (CORNER | {"sides": ["6C 10S"]}, "No pile runs from 6♣ to 10♠"),
        (CORNER | {"sides": ["2H"] * 5}, "only four sides"),
        (CORNER | {"sides": ["KS"], "rules": {"dealt_kings": "gap"}}, "K♠ can't lie on a side."),
        (CORNER | {"others": [45]}, "one card more than the game has"),
        (CORNER | {"stock": 30}, "9 cards are missing."),
        (CORNER | {"others": [5, 0]}, "Opponent 2 has no cards, so the game is over."),
        (CORNER | {"others": [None]}, "Say how many cards each opponent holds."),
        (CORNER | {"others": [-1]}, "-1 is not a number from 0 to 200."),
        (CORNER | {"others": [2] * 6}, "is for 2 to 6 players, not 7."),
        (CORNER | {"passes": 1}, "Passes count only once the stock is empty"),
        (PALACE | {"hand": "A A A"}, "A is there too often: the game has only 4."),
        (PALACE | {"pile": "10"}, "A pile never holds the 10"),
        (PALACE | {"pile": "5 5 5 5"}, "would have burned the pile"),
        (PALACE | {"pile": "9 5"}, "The 5 can't lie on the 9."),
        (PALACE | {"pile": ""}, "Enter the pile's top card."),
        (PALACE | {"pile": "7", "rules": "transparent-sevens"}, "The 7 is transparent, so enter the card under it"),
        (PALACE | {"pile_count": 0}, "more cards than its count says"),
        (PALACE | {"stock": None}, "Say how many cards are in the stock."),
        (PALACE | {"hand": "3 sevens and kings"}, "how many cards"),
        (CORNER | {"hand": "red 7 of clubs"}, "7♣ isn't that colour."),
        (PALACE | {"stock": 30}, "2 cards more than the game has"),
        (PALACE | {"stock": 5, "hand": "3"}, "Check your cards. While the stock lasts, a hand has at least 3 cards."),
        (PALACE | {"stock": 5, "others": [3]}, "Check the cards of Opponent 1. While the stock lasts, all the face-up"),
        (PALACE | {"face_down": 2}, "No face-down card is played until"),
        (PALACE | {"face_up": "2 2 4 4"}, "the most face up or face down is 3."),
        (PALACE | {"face_up": "", "stock": None}, "if they have gone, the number face down."),
        (PALACE | {"others": [{"hand": 0, "face_down": 0}], "stock": 0}, "Opponent 1 has no cards"),
        (PALACE | {"others": [{"hand": 1, "known": "4 4"}]}, "More cards are known"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause_in_the_readers_language(seen, cause):
    with pytest.raises(kp.PositionError) as refused:
        kp.partial_view(seen)
    assert cause in str(refused.value)
    assert english_in(refused.value.words) == []


def test_a_misspelt_key_is_named():
    with pytest.raises(kp.PositionError, match='Did you mean "face_up"'):
        kp.partial_view(PALACE | {"faceup": "A"})
