"""How each game is entered by someone with real cards."""

from collections.abc import Mapping

from kingspalace.engine.core.entry import Entry
from kingspalace.engine.kings_corner.entry import KingsCornerEntry
from kingspalace.engine.palace.entry import PalaceEntry

ENTRIES: Mapping[str, type[Entry]] = {"kings-corner": KingsCornerEntry, "palace": PalaceEntry}
