"""All that a seat has seen of the game, for a client that wants a real `View`."""

from msgspec import convert

from kingspalace.engine.transcripts import write_events, write_view
from kingspalace.protocol.messages import HistoryMessage
from kingspalace.tables.log.state import Play

# A page must stay well under what a socket may leave unread.
EVENTS_A_PAGE = 200


def history_message(action_id: str, play: Play, seat: int | None, since: int) -> HistoryMessage:
    view = play.game.view(seat)
    events = write_events(view.name, view.events[since : since + EVENTS_A_PAGE])
    page = {"since": since, "total": len(view.events), "events": events}
    return convert({"id": action_id, "number": play.number, "at": play.at} | write_view(view) | page, HistoryMessage)
