"""What each game gives the terminal, and the parts of the table that they share."""

from collections.abc import Callable

from rich.cells import cell_len
from textual.geometry import Region

from kingspalace.protocol.actions import Move
from kingspalace.protocol.cards import Offer
from kingspalace.terminal.commands import Command, Urgency, claim_news, commands
from kingspalace.terminal.drawing.canvas import Canvas, fitted, wrapped
from kingspalace.terminal.scene import Scene

WIDTH = 80
HEIGHT = 24
WIDEST = 120
MESSAGE_ROW = 13
BUTTON_ROW = 16
HAND_ROW = 17
LET_IT_GO = "Let it go"
_LONGEST_LABEL = 30


class GameScreen:
    """Draws one game between the top and bottom bars, and keeps what the player has picked out so far.

    A screen knows no rules: whatever is pressed becomes one of the offers, or a move for the engine to refuse.
    """

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.cursor = ""
        """The name of the `Spot` that Enter would press."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def drop(self) -> bool:
        """Put down whatever is picked out. Returns whether anything was."""
        raise NotImplementedError

    def point_at(self, offer: Offer) -> None:
        """Leave this move one press of Enter away."""
        raise NotImplementedError

    def sender(self, notation: str) -> Callable[[], Move]:
        return lambda: self.scene.move(notation)

    def offered(self, kind: str) -> list[Offer]:
        return [offer for offer in self.scene.offers if offer.kind == kind]


def draw_message(canvas: Canvas, scene: Scene, left: int, prompt: str) -> None:
    colours, region = canvas.colours, Region(left, MESSAGE_ROW, canvas.width - left - 1, BUTTON_ROW - MESSAGE_ROW)
    if scene.refusal or scene.hint:
        text, style = (scene.refusal, colours.danger) if scene.refusal else (scene.hint_text, colours.strong)
    elif scene.news:
        text, style = scene.news, colours.strong
    else:
        text, style = claim_news(scene) or (prompt if scene.seat is not None else "You are watching."), colours.text
    # Short messages sit low, beside the buttons and the hand that they speak of.
    spare = max(0, region.height - 1 - len(wrapped(text, region.width)))
    canvas.paragraph(region.shrink((min(spare, 1), 0, 0, 0)), text, style)


def draw_commands(canvas: Canvas, scene: Scene, x: int, y: int, right: int | None = None) -> None:
    """Draws as many buttons as fit. The menu has every command."""
    for command in commands(scene, Urgency.OFFERED):
        label = fitted(command.label, _LONGEST_LABEL)
        if x + cell_len(label) + 2 <= (right or canvas.width):
            x = canvas.button(x, y, label, _giver_of(command), is_obvious=command.is_obvious)


def _giver_of(command: Command) -> Callable[[], Command]:
    return lambda: command


def draw_log(canvas: Canvas, scene: Scene, region: Region) -> None:
    lines: list[tuple[str, bool]] = []
    for age, sentence in enumerate(reversed(scene.log)):
        more = wrapped(sentence, region.width)
        if age and len(lines) + len(more) > region.height:
            break
        lines[:0] = [(line, age == 0) for line in more[: region.height]]
    for row, (line, is_latest) in enumerate(lines, region.bottom - len(lines)):
        canvas.write(region.x, row, line, canvas.colours.strong if is_latest else canvas.colours.soft, region.width)


def draw_name(canvas: Canvas, scene: Scene, seat: int, x: int, y: int, width: int) -> None:
    """A marker for the seat that is awaited, then the name and, if there is room, "away" or "bot"."""
    colours, is_awaited = canvas.colours, seat in scene.waiting
    lit = colours.accent if seat == scene.seat else colours.strong
    remark = scene.remark(scene.table.seats[seat])
    remark = remark if remark in ("", "away") else "bot"
    canvas.write(x, y, "▶" if is_awaited else "", lit)
    room = width - 2 - (len(remark) + 1 if remark == "away" else 0)
    end = canvas.write(x + 2, y, scene.name(seat), lit if is_awaited else colours.text, room)
    if end + 1 + len(remark) <= x + width:
        canvas.write(end + 1, y, remark, colours.danger if remark == "away" else colours.faint)
