"""King's Corner on the screen: pick out a card or a pile, then say where it goes."""

from functools import partial

from textual.geometry import Region

from kingspalace.engine.core.drawing import row
from kingspalace.protocol.actions import Move
from kingspalace.protocol.cards import KingsCornerView, Offer
from kingspalace.terminal.drawing import cards
from kingspalace.terminal.drawing.canvas import Canvas, Spot
from kingspalace.terminal.drawing.game_screen import (
    BUTTON_ROW,
    HAND_ROW,
    GameScreen,
    draw_commands,
    draw_log,
    draw_message,
    draw_name,
)
from kingspalace.terminal.scene import Scene, cards_of
from kingspalace.terminal.wording import counted

GRID = (("NW", "N", "NE"), ("W", "", "E"), ("SW", "S", "SE"))
CELL_WIDTH = 16
PANEL = 1 + 3 * CELL_WIDTH + 1
END_TURN = "End turn"


def _origin(offer: Offer) -> str:
    """The card or the pile that a move takes."""
    return str(offer.source) if offer.kind == "move" else cards_of(offer)[0]


class KingsCornerScreen(GameScreen):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._picked = ""

    def drop(self) -> bool:
        picked, self._picked = self._picked, ""
        self.cursor = picked or self.cursor
        return bool(picked)

    def point_at(self, offer: Offer) -> None:
        is_end = offer.kind == "end"
        self._picked, self.cursor = ("", END_TURN) if is_end else (_origin(offer), str(offer.target))

    def _targets(self, origin: str) -> list[str]:
        return [offer.target for offer in self.scene.offers if offer.target and _origin(offer) == origin]

    def _pick(self, origin: str) -> None:
        self._picked = "" if origin == self._picked else origin
        self.cursor = next(iter(self._targets(self._picked)), origin)

    def _press_pile(self, pile: str) -> Move | None:
        piles = self.scene.view(KingsCornerView).piles
        if self._picked in ("", pile):
            self._pick(pile if piles[pile] else "")
            return None
        return self.scene.move(f"{'move' if self._picked in piles else 'play'} {self._picked} {pile}")

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene
        # Arrows and the first cursor go through the hand, then the piles, then the buttons.
        cards.draw_hand(canvas, HAND_ROW, [self._held(card) for card in scene.hand], is_active=scene.is_awaited)
        for y, names in enumerate(GRID):
            for x, name in enumerate(names):
                self._draw_cell(canvas, name, 1 + x * CELL_WIDTH, 1 + y * cards.HEIGHT)
        self._draw_panel(canvas)
        draw_message(canvas, scene, 2, self._prompt())
        draw_commands(canvas, scene, 2, BUTTON_ROW, canvas.width - 13)
        if scene.seat is not None:
            usable = bool(self.offered("end")) and not self._targets(self._picked)
            canvas.button(canvas.width - 12, BUTTON_ROW, END_TURN, self.sender("end"), usable=usable, key="e")

    def _held(self, card: str) -> cards.HandItem:
        usable = bool(self._targets(card)) and (card == self._picked or not self._targets(self._picked))
        caption = "new" if card in self.scene.new_cards else ""
        return cards.HandItem(
            card, card, partial(self._pick, card), usable, picked=card == self._picked, caption=caption
        )

    def _draw_cell(self, canvas: Canvas, name: str, x: int, y: int) -> None:
        colours, view, left = canvas.colours, self.scene.view(KingsCornerView), x + 4
        if not name:
            draw = cards.draw_back if view.stock else cards.draw_gap
            draw(canvas, left, y, str(view.stock))
            return
        pile, targets = view.piles[name], self._targets(self._picked)
        usable = name in targets if targets else bool(self._targets(name))
        is_current = canvas.cursor == name
        style = colours.current if is_current else colours.picked if name == self._picked else None
        canvas.write(x, y + 1, f"{name:>3}", colours.accent if usable else colours.faint)
        canvas.write(x + 2, y + 2, "✓" if name == self._picked else "▶" if is_current else "•" * usable, colours.accent)
        if not pile:
            cards.draw_gap(
                canvas, left, y, "K" if len(name) > 1 else "", colours.accent if usable or is_current else None
            )
        elif len(pile) == 1:
            cards.draw_card(canvas, left, y, pile[0], style)
        else:
            cards.draw_card(canvas, left, y, pile[0], style or colours.shaded)
            canvas.write(left + cards.WIDTH, y + 2, "…" if len(pile) > 2 else "", colours.soft)
            cards.draw_card(canvas, left + cards.PITCH, y, pile[-1], style)
        canvas.spots.append(Spot(name, Region(x, y, CELL_WIDTH, cards.HEIGHT), partial(self._press_pile, name), usable))

    def _draw_panel(self, canvas: Canvas) -> None:
        seats, width = self.scene.view(KingsCornerView).seats, canvas.width - PANEL - 1
        top = 2 if len(seats) < 6 else 1
        for seat, held in enumerate(seats):
            draw_name(canvas, self.scene, seat, PANEL, top + seat, 20)
            canvas.write(PANEL + 21, top + seat, f"{counted(held.hand_count, 'card'):>8}", canvas.colours.soft)
        below = top + len(seats)
        canvas.write(PANEL, below, "─" * width, canvas.colours.faint)
        draw_log(canvas, self.scene, Region(PANEL, below + 1, width, 3 * cards.HEIGHT - below))

    def _prompt(self) -> str:
        if self._picked:
            is_pile = self._picked in self.scene.view(KingsCornerView).piles
            what = f"the {self._picked} pile" if is_pile else row([self._picked])
            if self.scene.is_awaited and not self._targets(self._picked):
                return f"There is nowhere for {what} to go. Esc puts it back."
            return f"Where does {what} go? Esc puts it back."
        if not self.scene.offers:
            return ""
        choices = [words for kind, words in (("play", "a card"), ("move", "a pile to move")) if self.offered(kind)]
        if not choices:
            return "Nothing can move. End your turn."
        return f"Choose {' or '.join(choices)}{', or end your turn' if self.offered('end') else ''}."
