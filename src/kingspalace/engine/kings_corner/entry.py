"""What a player enters of King's Corner. Only ranks and colours matter, and only a pile's two ends."""

from collections.abc import Iterable, Mapping
from typing import Any

from kingspalace.engine.cards import RANK_NAMES, is_red, parse_card, rank_of
from kingspalace.engine.core.entry import Entry, Field, Section, without
from kingspalace.engine.core.game import Game
from kingspalace.engine.core.move import Move
from kingspalace.engine.core.seen import Place, opponent_name
from kingspalace.engine.core.view import View
from kingspalace.engine.kings_corner.game import KingsCornerView
from kingspalace.engine.kings_corner.state import PILE_NAMES, SIDES
from kingspalace.words import say

_RANKS = ("A", *RANK_NAMES[:12])
_SIDES, _CORNERS = PILE_NAMES[:SIDES], PILE_NAMES[SIDES:]


class KingsCornerEntry(Entry):
    def keys(self) -> list[str]:
        return [rank + colour for colour in "RB" for rank in _RANKS]

    def sections(self) -> list[Section]:
        if self.rules["draw"] == "start":
            first = say("Draw, then tap each card in your hand.")
            later = say("Draw, then tap any cards in your hand that aren’t shown yet.")
        else:
            first, later = say("Tap each card in your hand."), say("Tap any cards in your hand that aren’t shown yet.")
        moved = Field("moved", "switch", say("I have already moved"), is_skipped=True)
        prompt = say("With the stock empty, how many players in a row have just passed?")
        passes = Field("passes", "count", say("Passes"), prompt, Place("passes"), is_skipped=True)
        return [
            Section([self.hand_field(first, later)]),
            Section([self._side(number) for number in range(SIDES)], say("Sides")),
            Section([self._corner(number) for number in range(SIDES)], say("Corners")),
            Section([self.hand_count_field(it, opponent_name(it)) for it in self.opponents], say("Cards in hand")),
            Section([moved, passes], say("This turn"), is_folded=True),
        ]

    def _side(self, number: int) -> Field:
        key, label = _SIDES[number], say("Side {number}", number=number + 1)
        prompt = say("Tap this side’s bottom card, then its top card or Next.")
        if self.is_stale(key):
            prompt = say("If this side has changed, tap its bottom card, then its top. If it is empty, delete it.")
        return Field(key, "pile", label, prompt, Place("sides", number), is_full=len(self.cards(key)) > 1)

    def _corner(self, number: int) -> Field:
        key, label = _CORNERS[number], say("Corner {number}", number=number + 1)
        prompt = say("Tap this corner’s top card, or Next if there are no more.")
        if self.is_stale(key):
            prompt = say("If this corner has changed, tap its top card.")
        is_full = not self.is_blank(key)
        is_skipped = number > 0 and not is_full and self.is_blank(_CORNERS[number - 1])
        return Field(key, "pile", label, prompt, Place("corners", number), is_full=is_full, is_skipped=is_skipped)

    def cards(self, key: str) -> list[str]:
        cards = super().cards(key)
        # A side's ends may be tapped in either order.
        heights = {card: height % len(_RANKS) for height, card in enumerate(self.keys())} if key in _SIDES else {}
        return sorted(cards, key=lambda card: -heights.get(card, 0))

    def seen(self) -> dict[str, Any]:
        return {
            "hand": self.cards("hand"),
            "sides": list(map(self.cards, _SIDES)),
            "corners": list(map(self.cards, _CORNERS)),
            "others": [self.count(f"hand{seat}") for seat in self.opponents],
            "moved": self.is_on("moved"),
            "passes": self.count("passes") or 0,
        }

    def carry(self, move: Move, game: Game) -> None:
        self.values |= {"moved": move.kind != "end", "passes": None}
        if move.kind == "end":
            self.values["checked"] = []
        elif game.is_over:
            self.clear()
        else:
            self.values["hand"] = without(self.cards("hand"), _by_colour(move.card_ids))
            self.values |= {pile: _ends(game.view(0), pile) for pile in PILE_NAMES}

    @staticmethod
    def picture(view: View, offer: Mapping[str, Any]) -> list[list[str]]:
        if "target" not in offer:
            return []
        moving = _ends(view, offer["source"]) if "source" in offer else _by_colour([parse_card(offer["cards"][0])])
        return [moving, _ends(view, offer["target"])]


def _by_colour(cards: Iterable[int]) -> list[str]:
    return [RANK_NAMES[rank_of(card)] + ("R" if is_red(card) else "B") for card in cards]


def _ends(view: View, pile: str) -> list[str]:
    assert isinstance(view, KingsCornerView)
    cards = view.piles[PILE_NAMES.index(pile)]
    return _by_colour(cards[:1] + cards[1:][-1:] if pile in _SIDES else cards[-1:])
