"""A game of Palace."""

from collections.abc import Sequence
from typing import Any, Final, final

from mypy_extensions import i64

from kingspalace.engine.cards import CARD_NAMES, NO_CARD, names
from kingspalace.engine.drawing import row, seat_line
from kingspalace.engine.event import Chronicle, Event
from kingspalace.engine.game import Game
from kingspalace.engine.move import Move
from kingspalace.engine.palace.codes import CHOOSE, FLIP, PICKUP, PICKUP_WITH
from kingspalace.engine.palace.highlights import highlights
from kingspalace.engine.palace.house import House
from kingspalace.engine.palace.layout import Layout
from kingspalace.engine.palace.moves import PalaceMove, parse_move, spell
from kingspalace.engine.palace.narrator import Narrator
from kingspalace.engine.palace.refusals import refusal
from kingspalace.engine.palace.state import PalaceState
from kingspalace.engine.palace.table import Table, table_of
from kingspalace.engine.palace.view import PalaceView
from kingspalace.engine.rules import Rules
from kingspalace.engine.state import NOBODY
from kingspalace.engine.view import View

NAME: Final = "palace"


@final
class PalaceGame(Game):
    def __init__(self, rules: Rules, state: PalaceState, layout: Layout) -> None:
        super().__init__(NAME, rules, state, layout.chronicle if isinstance(layout, Narrator) else None)
        self._core = state
        self._layout = layout
        state.witness = layout

    def position(self) -> dict[str, Any]:
        state, holdings = self._core, self._layout.holdings
        position = super().position() | self._table().to_dict(self.is_over)
        position["face_up"] = [names(holding.face_up.cards()) for holding in holdings]
        position["face_down"] = [self._face_down(seat) for seat in range(self.players)]
        position["known"] = [names(holding.known.cards()) for holding in holdings]
        position["redraw"] = {"seat": state.last_player, "count": state.redraw} if state.redraw else None
        return position

    def revealed(self, seat: Any) -> dict[str, Any]:
        table = super().revealed(seat)
        for number, described in enumerate(table["seats"]):
            described["face_down_cards"] = self._face_down(number)
        return table

    def _face_down(self, seat: int) -> list[str | None]:
        return [None if card == NO_CARD else CARD_NAMES[card] for card in self._layout.holdings[seat].face_down]

    def _table(self) -> Table:
        return table_of(self._core, self._layout.pile, self._layout.burned_cards)

    def _hand(self, seat: i64) -> list[int]:
        return self._layout.holdings[seat].hand.cards()

    def _spell(self, seat: i64) -> list[Move]:
        cards = self._layout.holdings[seat].open_cards()
        return [spell(code, cards) for code in self._core.moves(seat)]

    def _read(self, move: object) -> Move:
        return move if isinstance(move, PalaceMove) else parse_move(move)

    def _verify(self, seat: i64, move: Move) -> None:
        holding = self._layout.holdings[seat]
        if not (self._core.allows(seat, move.code) and holding.open_cards().holds(move.card_ids)):
            raise refusal(self._core, holding, self._layout.pile, seat, move)

    def _perform(self, seat: i64, move: Move) -> None:
        state, layout, code = self._core, self._layout, move.code
        if code < FLIP:
            layout.played(seat, move.card_ids, state)
        elif code >= CHOOSE:
            layout.chose(seat, move.card_ids)
        elif PICKUP_WITH <= code <= PICKUP:
            layout.will_pick_up(seat, move.card_ids, state)
        state.apply(seat, code)

    def _narrate(self, chronicle: Chronicle) -> None:
        self._layout = self._core.witness = Narrator([], [], [], chronicle)

    def _view(self, seat: i64) -> View:
        state, holdings = self._core, self._layout.holdings
        view = PalaceView()
        view.use_house(state.house)
        view.table = self._table()
        view.known = [holding.known.cards() for holding in holdings]
        view.face_up = [holding.face_up.cards() for holding in holdings]
        view.face_down = [[card != NO_CARD for card in holding.face_down] for holding in holdings]
        if state.to_move != NOBODY and not state.choosing:
            view.next_seat = state.next_in(state.to_move)
        if seat == state.last_player:
            view.redraw = state.redraw
        return view

    def _twin(self, chronicle: Chronicle | None) -> Game:
        state = self._core.blank()
        state.become(self._core)
        holdings = [holding.copy() for holding in self._layout.holdings]
        pile, burned = self._layout.pile.copy(), self._layout.burned_cards.copy()
        layout = Layout(holdings, pile, burned) if chronicle is None else Narrator(holdings, pile, burned, chronicle)
        return PalaceGame(self._rules, state, layout)

    def _highlights(self, events: list[Event], names: Sequence[str]) -> list[str]:
        return highlights(events, names)

    def _drawing(self) -> list[str]:
        position = self.position()
        lines = [
            f"  Pile: {row(position['pile'])}   Stock: {len(position['stock'])}   Burned: {len(position['burned'])}"
        ]
        for seat in range(self.players):
            table_cards = f"   up: {row(position['face_up'][seat])}   down: {row(position['face_down'][seat])}"
            lines.append(seat_line(position, seat) + table_cards)
        return lines


@final
class PalaceTables:
    """Makes undealt games under one set of rules."""

    def __init__(self, rules: Rules, players: int) -> None:
        self._rules = rules
        self._house = House(rules)
        self._players = players

    def __call__(self) -> Game:
        return PalaceGame(self._rules, PalaceState(self._house, self._players), Layout([], [], []))
