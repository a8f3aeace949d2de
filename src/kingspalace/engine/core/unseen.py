"""The cards that a seat can't see, and the ways of dealing them that agree with what it has seen."""

from typing import final

from mypy_extensions import i64

from kingspalace.engine.cards import EVERY_CARD, JOKER
from kingspalace.engine.core.bits import count_bits, has_bit
from kingspalace.engine.core.event import Event
from kingspalace.engine.core.rng import Rng


def not_among(pack: list[int], seen: list[int]) -> list[int]:
    """The pack without one copy of each card seen."""
    copies = [0] * (JOKER + 1)
    for card in seen:
        copies[card] += 1
    rest = []
    for card in pack:
        if copies[card]:
            copies[card] -= 1
        else:
            rest.append(card)
    return rest


def came_unseen(event: Event) -> i64:
    """How many cards the event put in a hand without showing them."""
    return event.count if not event.card_ids and event.type.target == "hand" else i64(0)


def hidden_at_start(events: list[Event], seat: i64, hidden_now: i64) -> i64:
    """How many hidden cards the seat held before its first event: none after a deal, some in a position."""
    for event in events:
        if event.actor == seat:
            hidden_now += i64(len(event.unmasked)) - came_unseen(event)
    return hidden_now


def _narrowest_with(possible: list[int], card: i64) -> int:
    """Taking a shown card from the narrowest set that holds it assumes the least about the rest; -1 if none does.

    That is usually the oldest, which has been through every proof that a newer one has.
    """
    found = -1
    narrowest: i64 = 0
    for index in range(len(possible)):
        cards: i64 = possible[index]
        if has_bit(cards, card) and (found < 0 or (cards != narrowest and cards & ~narrowest == 0)):
            found, narrowest = index, cards
    return found


def follow_event(possible: list[int], event: Event, lacking: i64) -> bool:
    """Update `possible` for one of a seat's events. It has the set that each hidden card can be, oldest first.

    `lacking` is the set that the hand is taken to have none of afterwards, new cards apart. Returns False, leaving the
    sets unusable, if the event shows a card that none of them allowed.
    """
    for card in event.unmasked:
        index = _narrowest_with(possible, card)
        if index < 0:
            return False
        del possible[index]
    if lacking:
        for index, cards in enumerate(possible):
            possible[index] = i64(cards) & ~lacking
    for _card in range(came_unseen(event)):
        possible.append(EVERY_CARD & ~event.type.never_brings)
    return True


def possible_cards(events: list[Event], seat: i64, hidden_now: i64) -> list[int]:
    """For each hidden card in the seat's hand, oldest first, the set of cards that it can be."""
    possible = [EVERY_CARD] * hidden_at_start(events, seat, hidden_now)
    for event in events:
        if event.actor == seat:
            follow_event(possible, event, event.lacking)
    return possible


@final
class Unseen:
    """Deals `cards` so that the first few land in slots that can hold them.

    `slots` has a set of possible cards for each hidden card in the other seats' hands, in seat order.
    """

    def __init__(self, cards: list[int], slots: list[int]) -> None:
        self.cards = cards
        self.slots = slots
        narrowed = [(count_bits(possible), slot) for slot, possible in enumerate(slots) if possible != EVERY_CARD]
        self._narrowest_first = [slot for _, slot in sorted(narrowed)]

    def deal(self, rng: Rng) -> list[int]:
        dealt = self.cards.copy()
        rng.shuffle(dealt)
        if not self._narrowest_first:
            return dealt
        holders = [-1] * len(dealt)
        for slot in self._narrowest_first:
            self._fill(slot, dealt, holders, [False] * len(dealt))
        return self._arranged(dealt, holders, rng)

    def _fill(self, slot: int, dealt: list[int], holders: list[int], tried: list[bool]) -> bool:
        """Give the slot the first free card that it can hold, or else one whose holder can take another."""
        possible: i64 = self.slots[slot]
        for index, card in enumerate(dealt):
            if holders[index] < 0 and has_bit(possible, card):
                holders[index] = slot
                return True
        for index, card in enumerate(dealt):
            if has_bit(possible, card) and not tried[index]:
                tried[index] = True
                if self._fill(holders[index], dealt, holders, tried):
                    holders[index] = slot
                    return True
        return False

    def _arranged(self, dealt: list[int], holders: list[int], rng: Rng) -> list[int]:
        free = [card for index, card in enumerate(dealt) if holders[index] < 0]
        # The narrow slots took their cards from the front, which left the order of the rest biased.
        rng.shuffle(free)
        arranged = [-1] * len(dealt)
        for index, slot in enumerate(holders):
            if slot >= 0:
                arranged[slot] = dealt[index]
        return [card if card >= 0 else free.pop() for card in arranged]
