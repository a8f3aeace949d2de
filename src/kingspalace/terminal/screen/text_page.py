"""A page of text over the table: the rule sheet, or the log."""

from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from kingspalace.protocol.rules import Section
from kingspalace.terminal.drawing.colours import BRASS
from kingspalace.terminal.registry import display_of
from kingspalace.terminal.scene import Scene

_KEYS = [
    "Click anything, or go to it with the arrows or Tab and press Enter. Esc goes back a step.",
    "2 to 9, T, J, Q, K, A and X go to a card of that rank.",
    "H gives a hint, which Enter then plays. U takes back a move that drew or turned up no card.",
    "M lists all else that you can do at this table, such as pausing, or letting a bot play for you.",
]


def help_sections(scene: Scene) -> list[Section]:
    return [*scene.rules.sheet, Section("Keys", [*_KEYS, display_of(scene).keys])]


def log_sections(scene: Scene) -> list[Section]:
    return [Section("This game", [*scene.log] or ["Nothing yet."])]


class TextPage(ModalScreen[None]):
    BINDINGS: ClassVar = [("escape,enter,q,r,l,question_mark", "dismiss")]

    def __init__(self, title: str, sections: list[Section], *, from_the_end: bool = False) -> None:
        super().__init__()
        self._heading = title
        self._sections = sections
        self._from_the_end = from_the_end

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="panel") as page:
            page.border_title = Text(self._heading)
            page.border_subtitle = "↑↓ scroll · Esc or a click closes"
            for section in self._sections:
                lines = Table.grid(padding=(0, 1))
                for line in section.lines:
                    lines.add_row("•", Text(str(line)))
                yield Static(Text(str(section.title), f"bold {BRASS}"), classes="heading")
                yield Static(lines)

    def on_mount(self) -> None:
        if self._from_the_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)

    def on_click(self) -> None:
        self.dismiss()
