"""King's Corner, as the registry knows it."""

from kingspalace.engine.core.kind import GameKind
from kingspalace.engine.core.transcriber import Transcriber
from kingspalace.engine.kings_corner.events import EVENT_TYPES
from kingspalace.engine.kings_corner.game import NAME, KingsCornerFactory, KingsCornerGame
from kingspalace.engine.kings_corner.highlights import FEATS
from kingspalace.engine.kings_corner.moves import MOVES
from kingspalace.engine.kings_corner.narration import narrate
from kingspalace.engine.kings_corner.options import RULEBOOK
from kingspalace.engine.kings_corner.position import read_position
from kingspalace.engine.kings_corner.scoring import scoring
from kingspalace.engine.kings_corner.seen import SEEN_KEYS, read_seen
from kingspalace.engine.kings_corner.sheet import sheet
from kingspalace.engine.kings_corner.state import END
from kingspalace.words import say, say_as

KINGS_CORNER = GameKind(
    name=NAME,
    title=say_as("the name of a game", "King's Corner"),
    other_names=(
        "Kings in the Corner",
        "Kings in the Corners",
        "Kings Corners",
        "Four Kings",
        "Four Corners Solitaire",
    ),
    blurb=say("Build down in red and black, open the corners with kings, and be first to empty your hand."),
    min_players=2,
    max_players=6,
    rulebook=RULEBOOK,
    sheet=sheet,
    game_class=KingsCornerGame,
    factory=KingsCornerFactory,
    read_position=read_position,
    read_seen=read_seen,
    seen_keys=SEEN_KEYS,
    colours_matter=True,
    scoring=scoring,
    transcriber=Transcriber(EVENT_TYPES),
    feats=FEATS,
    narrate=narrate,
    idle_move=lambda view: view.legal_moves[0] if view.legal_moves == [MOVES[END]] else None,
    may_hold_back=lambda rules: rules["must_play"] != "all",
)
