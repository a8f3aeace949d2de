"""Each game, as the terminal shows it."""

from collections.abc import Callable
from dataclasses import dataclass

from kingspalace.cli.terminal.kings_corner import words as kings_corner
from kingspalace.cli.terminal.kings_corner.layout import KingsCornerLayout
from kingspalace.cli.terminal.layout import Layout
from kingspalace.cli.terminal.palace import words as palace
from kingspalace.cli.terminal.palace.layout import PalaceLayout
from kingspalace.cli.terminal.scene import Scene
from kingspalace.cli.terminal.table import TableError


@dataclass(frozen=True)
class Showing:
    layout: Callable[[Scene], Layout]
    describe: Callable[[Scene], list[str]]
    unit: str
    """What a result's points count."""
    keys: str
    """Those that only this game has."""


_GAMES = {
    "kings-corner": Showing(KingsCornerLayout, kings_corner.describe, "point", "E ends your turn."),
    "palace": Showing(
        PalaceLayout,
        palace.describe,
        "card",
        "P picks up the pile, S tries the stock, and N lets an out-of-turn chance go.",
    ),
}


def showing(scene: Scene) -> Showing:
    if scene.rules["game"] not in _GAMES:
        raise TableError(f"This version can't show {scene.rules['title']}. Open the link in a browser.")
    return _GAMES[scene.rules["game"]]
