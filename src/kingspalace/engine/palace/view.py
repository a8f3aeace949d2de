"""What one seat knows of a game of Palace."""

from typing import TYPE_CHECKING, Any, final

from kingspalace.engine.cards import CARD_NAMES, NO_CARD, RANK_NAMES, names, rank_of
from kingspalace.engine.event import Chronicle
from kingspalace.engine.move import Move
from kingspalace.engine.palace import sentences as say
from kingspalace.engine.palace.bag import bag_of
from kingspalace.engine.palace.codes import FLIP, played_rank
from kingspalace.engine.palace.house import House, among
from kingspalace.engine.palace.layout import Holding
from kingspalace.engine.palace.moves import play_of
from kingspalace.engine.palace.narrator import Narrator
from kingspalace.engine.palace.state import PalaceState
from kingspalace.engine.palace.table import Table, card_to_beat
from kingspalace.engine.unseen import not_among
from kingspalace.engine.view import View

if TYPE_CHECKING:
    from kingspalace.engine.game import Game


@final
class PalaceView(View):
    def __init__(self) -> None:
        super().__init__()
        self.table = Table()
        self.known: list[list[int]] = []
        self.face_up: list[list[int]] = []
        self.face_down: list[list[bool]] = []
        self.next_seat: int | None = None
        self.redraw = 0
        self._house: House | None = None

    def use_house(self, house: House) -> None:
        self._house = house

    def house(self) -> House:
        assert self._house is not None
        return self._house

    def to_dict(self) -> dict[str, Any]:
        described = super().to_dict() | self.table.to_dict(self.to_move is None)
        for seat, own in enumerate(described["seats"]):
            own["known"] = names(self.known[seat])
            own["face_up"] = names(self.face_up[seat])
            own["face_down"] = self.face_down[seat].copy()
            own["choosing"] = self.table.is_choosing(seat)
        to_beat = card_to_beat(self.table.pile, self.house())
        described["to_beat"] = None if to_beat == NO_CARD else CARD_NAMES[to_beat]
        described["requirement"] = self._requirement(to_beat)
        described["next"] = self.next_seat
        described["zone"] = self._zone()
        described["redraw"] = self.redraw
        return described

    def _requirement(self, to_beat: int) -> str:
        if to_beat == NO_CARD or among(self.house().reset, rank_of(to_beat)):
            return say.ANY_CARD
        template = say.OR_LOWER if among(self.house().lower, rank_of(to_beat)) else say.OR_HIGHER
        return template.format(rank=RANK_NAMES[rank_of(to_beat)])

    def _zone(self) -> str | None:
        if self.seat is None or self.seat in self.table.out:
            return None
        return "hand" if self.own_cards else "face_up" if self.face_up[self.seat] else "face_down"

    def offers(self) -> list[dict[str, object]]:
        offers = super().offers()
        can_play = any(move.kind == "play" for move in self.legal_moves)
        for move, offer in zip(self.legal_moves, offers, strict=True):
            if move.kind == "play" and self.seat != self.to_move:
                offer["out_of_turn"] = "redraw" if len(move.card_ids) <= self.redraw else "four"
            elif move.kind == "pickup" and can_play:
                offer["needless"] = True
        return offers

    def discreet(self, move: Move) -> Move:
        """Known cards go first, so the cards that stay are as little known as they can be."""
        if self.seat is None or move.code >= FLIP or not self.known[self.seat]:
            return move
        known = self.known[self.seat]
        cards = known + not_among(self.own_cards, known)
        return play_of([card for card in cards if rank_of(card) == played_rank(move.code)][: len(move.card_ids)])

    def hidden_count(self, seat: int) -> int:
        return 0 if seat == self.seat else self.hand_counts[seat] - len(self.known[seat])

    def pack(self) -> list[int]:
        return self.house().pack

    def seen_cards(self) -> list[int]:
        seen = self.table.pile + self.table.burned
        for seat in range(self.players):
            seen += self.face_up[seat]
            seen += self.own_cards if seat == self.seat else self.known[seat]
        return seen

    def state_with(self, unseen: list[int]) -> PalaceState:
        return self._state(self._holdings(unseen), unseen)

    def game_with(self, unseen: list[int]) -> "Game":
        from kingspalace.engine.palace.game import PalaceGame  # A game makes views, so it imports this module.

        holdings = self._holdings(unseen)
        layout = Narrator(holdings, self.table.pile.copy(), self.table.burned.copy(), Chronicle())
        game = PalaceGame(self.rules, self._state(holdings, unseen), layout)
        game.open_here()
        return game

    def _holdings(self, unseen: list[int]) -> list[Holding]:
        holdings = []
        taken = 0
        for seat, known in enumerate(self.known):
            count = self.hidden_count(seat)
            hand = self.own_cards if seat == self.seat else known + unseen[taken : taken + count]
            holdings.append(Holding(bag_of(hand), bag_of(known), bag_of(self.face_up[seat]), []))
            taken += count
        for seat, slots in enumerate(self.face_down):
            for is_filled in slots:
                holdings[seat].face_down.append(unseen[taken] if is_filled else NO_CARD)
                taken += is_filled
        return holdings

    def _state(self, holdings: list[Holding], unseen: list[int]) -> PalaceState:
        state = self.table.state_with(self.house(), holdings, unseen[len(unseen) - self.stock_count :], self.turn())
        state.redraw = self.redraw
        return state
