"""Every way that the hidden cards can lie, when there are few."""

from collections.abc import Iterator
from itertools import combinations, permutations
from math import comb, perm

from kingspalace.engine.core.unseen import not_among
from kingspalace.engine.core.view import View


def every_deal(view: View, limit: int) -> list[list[int]]:
    """Every different deal that agrees with the events, as an order of the unseen cards for `view.state_with`.

    Empty if there may be more than `limit`, or if cards are buried in a pile: the solver would assume that the seat
    knows those.
    """
    if view.buried_count:
        return []
    unseen = view.unseen_cards()
    ways, left = 1, len(unseen)
    for seat in range(view.players):
        ways *= comb(left, view.hidden_count(seat))
        left -= view.hidden_count(seat)
    if ways * perm(left, view.stock_count) > limit:
        return []
    hands = [view.possible_cards(seat) for seat in range(view.players) if view.hidden_count(seat)]
    return list(_deals(unseen, hands, view.stock_count))


def _deals(cards: list[int], hands: list[list[int]], stock: int) -> Iterator[list[int]]:
    if not hands:
        for order in permutations(cards, stock):
            yield [*order, *not_among(cards, list(order))]
        return
    for hand in combinations(cards, len(hands[0])):
        if _may_fill(hand, hands[0]):
            for rest in _deals(not_among(cards, list(hand)), hands[1:], stock):
                yield [*hand, *rest]


def _may_fill(hand: tuple[int, ...], slots: list[int]) -> bool:
    """Whether, for each slot's set of possible cards, the hand has enough of them for all slots limited to that set."""
    return all(
        sum(possible >> card & 1 for card in hand) >= sum(other & ~possible == 0 for other in slots)
        for possible in set(slots)
    )
