import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kingspalace as kp
from tests.engine.positions import PACK
from tests.engine.random_games import games, snapshots

HANDS = {"hands": [["3C"], ["4C"]]}
PALACE = {"game": "palace", **HANDS}
KINGS_CORNER = {"game": "kings-corner", **HANDS}

JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 11)
    | st.floats()
    | st.sampled_from([*PACK[:6], "X", "setup", "over", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["seat", "count", "N"]), inner),
    max_leaves=6,
)


def test_only_the_game_and_the_hands_are_required():
    position = kp.from_position(PALACE).position()
    assert (position["phase"], position["to_move"], position["face_down"]) == ("play", 0, [[None] * 3] * 2)
    assert kp.from_position(KINGS_CORNER).position()["piles"]["N"] == []


@pytest.mark.parametrize(
    ("position", "said"),
    [
        (PALACE | {"pile": ["3c"]}, "3C appears twice"),
        (KINGS_CORNER | {"stock": ["4C"]}, "4C appears twice"),
        (PALACE | {"stock": ["X"]}, "X is a joker"),
        (PALACE | {"pile": ["1C"]}, '"1C" in pile is not a card'),
        (PALACE | {"stok": []}, 'Did you mean "stock"'),
        (PALACE | {"face_up": [["5C", "5D", "5H", "5S"], []]}, "at most 3"),
        (PALACE | {"face_up": [[]]}, "each of the 2 seats"),
        (PALACE | {"known": [["4C"], []]}, "4C is in known"),
        (PALACE | {"hands": [["3C"], []]}, "Seat 1 has no cards"),
        (PALACE | {"out": [1]}, "Seat 1 is listed in out"),
        (PALACE | {"to_move": 2}, "to_move must be a whole number from 0 to 1"),
        (PALACE | {"redraw": {"seat": 1, "count": 1}}, "A redraw needs"),
        (PALACE | {"hands": [["3C"]]}, "2 to 10 players"),
        (KINGS_CORNER | {"piles": {"N": ["8S", "9D"]}}, "9D can't lie on 8S in pile N"),
        (KINGS_CORNER | {"piles": {"NE": ["QS"]}}, "must be a king"),
        (KINGS_CORNER | {"piles": {"NN": []}}, 'Unknown pile "NN"'),
        ({"game": "palace"}, 'no "hands"'),
        ([], "is a mapping"),
    ],
)
def test_an_impossible_position_names_its_fault(position, said):
    with pytest.raises(kp.PositionError, match=said):
        kp.from_position(position)


@pytest.mark.parametrize(("deck", "said"), [(PACK[1:], "lacks 2C"), ([*PACK[1:], "AS"], "AS appears twice")])
def test_a_deck_must_hold_every_card(deck, said):
    with pytest.raises(kp.PositionError, match=said):
        kp.new_game("palace", deck=deck)


@settings(max_examples=150 if kp.COMPILED else 30)
@given(games(), JSON)
def test_a_damaged_position_is_refused_or_plays_to_an_end(dealt, junk):
    game, dice = dealt
    position = snapshots(game, dice, count=1)[0].position()
    position[dice.choice(list(position))] = junk
    try:
        game = kp.from_position(position)
    except (kp.PositionError, kp.RulesError) as error:
        assert str(error).isprintable()
    else:
        assert snapshots(game, dice, count=0)[-1].result.winners
