"""The widget that shows a scene, and turns keys and clicks into actions."""

import math
import time
from collections.abc import Callable

from textual import events
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from kingspalace.cli.terminal import pages
from kingspalace.cli.terminal.canvas import Canvas, Spot
from kingspalace.cli.terminal.games import showing
from kingspalace.cli.terminal.layout import HEIGHT, LET_IT_GO, WIDEST, WIDTH, Layout
from kingspalace.cli.terminal.look import Look
from kingspalace.cli.terminal.reading import Reader, help_sections, log_sections
from kingspalace.cli.terminal.scene import Scene
from kingspalace.cli.terminal.table import Message

_STEPS = {"right": 1, "down": 1, "tab": 1, "left": -1, "up": -1, "shift+tab": -1}
_SAME_KEY = {"0": "t", "1": "t", "?": "r"}


class Board(Widget, can_focus=True):
    ALLOW_SELECT = False

    def __init__(self, scene: Scene, send: Callable[[Message], None], look: Look) -> None:
        super().__init__()
        self.scene = scene
        self.canvas = Canvas(WIDTH, HEIGHT, look)
        self._send = send
        self._layout_of_game = Layout(scene)
        self._strips: list[Strip] = []
        self._choice: object = None
        self._deadline: float | None = None
        self._is_hinting = False

    def on_mount(self) -> None:
        self.set_interval(0.5, self._tick)

    def _tick(self) -> None:
        if self._deadline is not None:
            self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def take(self, message: Message) -> None:
        scene = self.scene
        scene.take(message)
        if message["type"] in ("hint", "refused"):
            self._is_hinting = False
        if message["type"] == "game":
            seconds = scene.game["seconds"]
            self._deadline = None if seconds is None else time.monotonic() + seconds
        # What was picked out stays while others move, as they do when all are choosing, and goes when the choice does.
        choice = (
            scene.rules.get("game"),
            scene.has_cards,
            scene.view.get("hand"),
            scene.offers,
            scene.table.get("phase"),
        )
        if choice != self._choice and scene.rules:
            self._choice, self._layout_of_game = choice, showing(scene).layout(scene)
        if message["type"] == "hint" and scene.hint and scene.offers:
            self._point_at(scene.hint["offer"])
        self.redraw()

    def _point_at(self, offer: Message | None) -> None:
        layout = self._layout_of_game
        layout.drop()
        if offer is None:
            layout.cursor = LET_IT_GO
        else:
            layout.point_at(offer)

    def redraw(self) -> None:
        layout = self._layout_of_game
        self._draw()
        obvious = [spot.name for spot in self._usable() if spot.is_obvious]
        if obvious and layout.cursor not in [spot.name for spot in self.canvas.spots]:
            layout.cursor = obvious[0]
            self._draw()
        self._strips = self.canvas.strips()
        self.refresh()

    def _draw(self) -> None:
        scene, width = self.scene, max(WIDTH, min(self.size.width, WIDEST))
        canvas = self.canvas = Canvas(width, HEIGHT, self.canvas.look, self._layout_of_game.cursor)
        if scene.has_cards and scene.view["result"]:
            pages.draw_results(canvas, scene)
        elif scene.has_cards:
            self._layout_of_game.draw(canvas)
        elif scene.table.get("phase") == "lobby":
            pages.draw_lobby(canvas, scene)
        deadline = self._deadline if scene.has_cards and scene.is_connected else None
        pages.draw_top_bar(canvas, scene, None if deadline is None else max(0, math.ceil(deadline - time.monotonic())))
        keys = {
            "←→": ("choose", None),
            "Enter": ("press", None),
            "H": ("thinking…" if self._is_hinting else "hint", self._hint),
            "R": ("rules", self._show_rules),
            "L": ("log", self._show_log),
            "U": ("take back", self._take_back),
            "Ctrl-C": ("quit", self._quit),
        }
        if not scene.game.get("take_back"):
            del keys["U"]
        pages.draw_keys(canvas, keys)

    def on_screen(self, point: Offset) -> Offset:
        """In a larger window the table is centred, and the two bars stay at the edges."""
        spare = self.size.height - HEIGHT
        down = 0 if point.y == 0 else spare if point.y == HEIGHT - 1 else spare // 2
        return point + Offset((self.size.width - self.canvas.width) // 2, down)

    def render_line(self, y: int) -> Strip:
        (width, height), look = self.size, self.canvas.look
        if width < self.canvas.width or height < HEIGHT:
            notice = Canvas(width, height, look)
            notice.paragraph(self.size.region, f"Make this window {WIDTH}×{HEIGHT} or larger, or use --plain.")
            return notice.strips()[y]
        margin = look.text + look.bar if y in (0, height - 1) else look.text
        for row, strip in enumerate(self._strips):
            left, top = self.on_screen(Offset(0, row))
            if top == y:
                return Strip.join([Strip.blank(left, margin), strip]).extend_cell_length(width, margin)
        return Strip.blank(width, margin)

    def _usable(self) -> list[Spot]:
        return [spot for spot in self.canvas.spots if spot.usable]

    def on_key(self, event: events.Key) -> None:
        layout, spots = self._layout_of_game, self.canvas.spots
        if event.key in _STEPS:
            self._step(self._usable(), _STEPS[event.key])
        elif event.key in ("enter", "space"):
            for spot in [spot for spot in spots if spot.name == layout.cursor]:
                self._press(spot)
        elif event.key == "escape":
            self.scene.refusal, self.scene.hint = "", {}
            layout.drop()
        elif event.is_printable and event.character:
            self._press_letter(event.character.lower())
        else:
            return
        event.stop()
        event.prevent_default()
        self.redraw()

    def _press_letter(self, letter: str) -> None:
        """A button's key presses it. A rank's only moves the cursor, so that a slip plays nothing."""
        spots = self.canvas.spots
        named = [spot for spot in spots if spot.key == letter] or [
            it for it in spots if it.key == _SAME_KEY.get(letter, "-")
        ]
        if buttons := [spot for spot in named if spot.is_button]:
            self._press(buttons[0])
        elif named:
            self._step(named, 1)
        elif letter == "q":
            self.scene.refusal = "Q finds a queen, and there is none to play. To quit, press Ctrl-C."

    def _step(self, spots: list[Spot], step: int) -> None:
        layout, names = self._layout_of_game, [spot.name for spot in spots]
        if layout.cursor in names:
            layout.cursor = names[(names.index(layout.cursor) + step) % len(names)]
        elif names:
            layout.cursor = names[0 if step > 0 else -1]

    def on_click(self, event: events.Click) -> None:
        for spot in self.canvas.spots:
            if Region(*self.on_screen(spot.region.offset), *spot.region.size).contains_point(event.offset):
                if not spot.is_button:
                    self._layout_of_game.cursor = spot.name
                self._press(spot)
                self.redraw()
                return

    def _press(self, spot: Spot) -> None:
        self.scene.refusal = ""
        if action := spot.press():
            self._send(action)

    def _hint(self) -> Message | None:
        if not self.scene.offers:
            self.scene.refusal = "A hint is for when you have a move to make."
            return None
        self._is_hinting = True
        return {"type": "hint"}

    def _take_back(self) -> Message:
        return {"type": "take_back", "at": self.scene.game["at"]}

    def _show_rules(self) -> None:
        if self.scene.rules:
            self.app.push_screen(Reader(f"How to play {self.scene.rules['title']}", help_sections(self.scene)))

    def _show_log(self) -> None:
        self.app.push_screen(Reader("What happened", log_sections(self.scene), from_the_end=True))

    def _quit(self) -> None:
        self.app.exit()
