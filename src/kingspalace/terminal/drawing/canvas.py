"""A screenful of styled text, and the places on it that can be pressed."""

from collections.abc import Callable
from dataclasses import dataclass

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from kingspalace.terminal.commands import Command
from kingspalace.terminal.drawing.colours import Colours
from kingspalace.terminal.messages import Outgoing

_WRAPPER = Console()

Press = Callable[[], Outgoing | Command | None]
"""Returns an action or a command for the table, or only changes what is picked out."""


@dataclass(frozen=True)
class Spot:
    """Something to press. Arrows visit `usable` ones."""

    name: str
    region: Region
    press: Press
    usable: bool
    key: str = ""
    is_button: bool = False
    is_obvious: bool = True
    """Whether the cursor may come here by itself."""


def fitted(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


class Canvas:
    """Text is never read as markup. Nothing may be written over anything else."""

    def __init__(self, width: int, height: int, colours: Colours, cursor: str = "") -> None:
        self.width = width
        self.height = height
        self.colours = colours
        self.cursor = cursor
        self.rows: list[list[tuple[int, str, Style]]] = [[] for _ in range(height)]
        self.spots: list[Spot] = []

    def write(self, x: int, y: int, text: str, style: Style | None = None, width: int | None = None) -> int:
        """Returns the column after the text."""
        text = fitted(text, self.width - x if width is None else width)
        self.rows[y].append((x, text, self.colours.text + style))
        return x + cell_len(text)

    def centre(self, y: int, text: str, style: Style | None = None, left: int = 0, width: int | None = None) -> None:
        width = self.width if width is None else width
        self.write(left + max(0, width - cell_len(text)) // 2, y, text, style, width)

    def paragraph(self, region: Region, text: str, style: Style | None = None) -> None:
        lines = wrapped(text, region.width)
        lines[region.height - 1 :] = [" ".join(lines[region.height - 1 :])]
        for row, line in enumerate(lines):
            self.write(region.x, region.y + row, line, style, region.width)

    def button(
        self,
        x: int,
        y: int,
        label: str,
        press: Press,
        *,
        usable: bool = True,
        key: str = "",
        shown: str = "",
        is_obvious: bool = True,
    ) -> int:
        """Typing `key` presses the button at once. Returns the column where the next button can go."""
        is_current = self.cursor == label
        style = self.colours.current if is_current else self.colours.button if usable else self.colours.idle_button
        ends = "  " if self.colours.has_colour else "▶◀" if is_current else "[]" if usable else "()"
        end = self.write(x, y, f"{ends[0]}{shown or label}{ends[1]}", style)
        self.spots.append(Spot(label, Region(x, y, end - x, 1), press, usable, key, True, is_obvious))
        return end + 2

    def strips(self) -> list[Strip]:
        strips = []
        for runs in self.rows:
            segments, column = [], 0
            for x, text, style in sorted(runs, key=lambda run: run[0]):
                segments += [Segment(" " * (x - column), self.colours.text), Segment(text, style)]
                column = max(x, column) + cell_len(text)
            strips.append(Strip(segments).adjust_cell_length(self.width, self.colours.text))
        return strips


def wrapped(text: str, width: int) -> list[str]:
    return [line.plain.rstrip() for line in Text(text).wrap(_WRAPPER, width)]
