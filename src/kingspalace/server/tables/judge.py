"""Which function judges each action. It changes the draft, or raises a refusal."""

from collections.abc import Callable
from typing import Any

from kingspalace.server import messages
from kingspalace.server.tables import hosting, playing, returning, seating
from kingspalace.server.tables.draft import Draft

JUDGES: dict[type[messages.Action], Callable[[Draft, Any], None]] = {
    messages.Move: playing.move,
    messages.TakeBack: playing.take_back,
    messages.Deal: playing.deal,
    messages.Join: seating.join,
    messages.Rename: seating.rename,
    messages.Sit: seating.sit,
    messages.TakeSeat: seating.take_seat,
    messages.Leave: seating.leave,
    messages.AddBot: seating.add_bot,
    messages.SetLevel: seating.set_level,
    messages.Arrange: seating.arrange,
    messages.Link: returning.link,
    messages.Redeem: returning.redeem,
    messages.Claim: returning.claim,
    messages.HandBack: returning.hand_back,
    messages.StandIn: returning.stand_in,
    messages.Configure: hosting.configure,
    messages.Lobby: hosting.lobby,
    messages.Pause: hosting.pause,
    messages.AllowHints: hosting.allow_hints,
    messages.MakeHost: hosting.make_host,
}
