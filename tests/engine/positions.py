"""Small positions, written as a player would say them. Seat 0 is to move unless a test says otherwise."""

import pytest

import kingspalace as kp
from kingspalace.engine.cards import CARD_NAMES

PACK = CARD_NAMES[:52]


def palace(hand="", *others, up=(), down=(), pile="", stock="", rules=None, **rest):
    """`others` are the other seats' hands. `up` and `down` are seat 0's cards, or a list with each seat's."""
    hands = [cards.split() for cards in (hand, *(others or ["4C 6C"]))]

    def rows(given):
        listed = [given] if isinstance(given, str) else list(given)
        return [[None if card == "-" else card for card in row.split()] for row in (listed + [""] * 10)[: len(hands)]]

    table = {"face_up": rows(up), "face_down": rows(down), "pile": pile.split(), "stock": stock.split()}
    return kp.from_position({"game": "palace", "rules": rules, "hands": hands, **table, **rest})


def kings_corner(hand, *others, stock="", rules=None, moved=False, passes=0, **piles):
    """Sides that aren't named hold an ace, which takes nothing."""
    hands = [cards.split() for cards in (hand, *(others or ["JC 6S"]))]
    laid = {name: cards.split() for name, cards in piles.items()}
    used = {card for cards in [*hands, *laid.values(), stock.split()] for card in cards}
    aces = (card for card in ("AC", "AS", "AD", "AH") if card not in used)
    laid |= {side: [next(aces)] for side in "NESW" if side not in laid}
    table = {"piles": laid, "stock": stock.split(), "moved": moved, "passes": passes}
    return kp.from_position({"game": "kings-corner", "rules": rules, "hands": hands, **table})


def deck_starting(cards, pack=PACK):
    rest = list(pack)
    for card in cards.split():
        rest.remove(card)
    return cards.split() + rest


def moves(game, seat=0):
    return sorted(map(str, game.legal_moves(seat)))


def after(game, *notations):
    """Plays each move, for the seat to move or for the one named: "1: play 7H"."""
    for notation in notations:
        seat, _, move = notation.rpartition(":")
        game.play(int(seat) if seat else game.to_move, move)
    return game


def refusal(game, move, seat=0):
    before = game.position()
    with pytest.raises(kp.IllegalMove) as caught:
        game.play(seat, move)
    assert game.position() == before
    return caught.value


def hand(game, seat=0):
    return " ".join(game.position()["hands"][seat])


def kinds(game, seat=None):
    return [event.kind for event in game.events(seat)]
