"""The full-screen programs: the choice of a game, and the table."""

import os
from contextlib import aclosing, suppress
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList
from textual.worker import Worker, WorkerError

from kingspalace.terminal.connection import Connection
from kingspalace.terminal.drawing import colours
from kingspalace.terminal.messages import TableError
from kingspalace.terminal.own_bots.entrant import BotFault
from kingspalace.terminal.scene import Scene
from kingspalace.terminal.screen.board import Board

Outcome = TypeVar("Outcome")


class _FeltApp(App[Outcome]):
    TITLE = "kingspalace"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar = [Binding("ctrl+c", "quit", priority=True)]
    CSS = f"""
    Screen {{ align: center middle; background: {colours.FELT}; color: {colours.TEXT}; }}
    Board {{ width: 100%; height: 100%; }}
    .panel, .panel:focus {{
        width: 76; max-width: 100%; height: auto; max-height: 100%; padding: 0 2 1 2;
        background: {colours.DEEP_FELT}; background-tint: transparent; color: {colours.TEXT};
        border: round {colours.BRASS}; border-title-style: bold; scrollbar-size-vertical: 1;
        scrollbar-color: {colours.BRASS}; scrollbar-background: {colours.DEEP_FELT};
    }}
    .menu, .menu:focus {{ padding-top: 1; }}
    .heading {{ margin-top: 1; }}
    OptionList.panel > .option-list--option {{ padding: 0 1; }}
    OptionList.panel > .option-list--option-highlighted {{
        background: {colours.FELT}; color: {colours.ACCENT}; text-style: none;
        &:nocolor {{ text-style: reverse; }}
    }}
    """

    def __init__(self) -> None:
        # Textual makes NO_COLOR shades of grey, unless it is using the terminal's own colours.
        self.colours = colours.NO_COLOUR if os.environ.get("NO_COLOR") else colours.COLOUR
        if self.colours.has_colour:
            os.environ.pop("NO_COLOR", None)  # Textual would obey even an empty NO_COLOR.
        super().__init__(ansi_color=not self.colours.has_colour)


class Chooser(_FeltApp[int]):
    """Returns the index of the choice that was made. Each choice has a title, and a line beneath."""

    def __init__(self, choices: list[tuple[str, str]]) -> None:
        super().__init__()
        self._choices = choices

    def compose(self) -> ComposeResult:
        options = [Text.assemble("\n", (title, "bold"), f"\n{line}") for title, line in self._choices]
        menu = OptionList(*options, classes="panel")
        menu.border_title, menu.border_subtitle = "Which game?", "↑↓ choose · Enter plays · Ctrl-C quits"
        yield menu

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.exit(event.option_index)


class TableApp(_FeltApp[TableError | BotFault]):
    """Returns why the table was lost, if it was."""

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._messages = connection.messages()
        self._following: Worker[None] | None = None
        self.board = Board(Scene(), connection.send, self.colours)

    def compose(self) -> ComposeResult:
        yield self.board

    def on_mount(self) -> None:
        self._following = self.run_worker(self._follow())

    async def hang_up(self) -> None:
        """Textual cancels its workers on exit, but doesn't wait while a table in this process closes its store."""
        if self._following:
            with suppress(WorkerError):
                await self._following.wait()

    async def _follow(self) -> None:
        try:
            async with aclosing(self._messages) as messages:
                async for message in messages:
                    self.board.take(message)
        except (TableError, BotFault) as error:
            self.exit(error)
        else:
            self.exit()
