"""Running the evening: the rules, the settings, and who is host."""

from collections.abc import Set

from kingspalace.engine.registry import find_game
from kingspalace.server import messages
from kingspalace.server.identity import read_name
from kingspalace.server.refusal import Refusal
from kingspalace.server.tables.draft import Draft
from kingspalace.server.tables.entries import Person, Room
from kingspalace.server.tables.seating import dismiss_idle_bots, fit_lineup

RULES_NAME_LETTERS = 80


def configure(draft: Draft, action: messages.Configure) -> None:
    room = draft.room
    draft.need_host()
    if action.game is not None or action.rules is not None:
        draft.need_no_game()
        kind = find_game(action.game if action.game is not None else room.game)
        if action.rules is not None or kind.name != room.game:
            room.options, room.rules_name = kind.rulebook.combine(action.rules), None
        room.game = kind.name
        _clear_the_table(room)
        fit_lineup(room)
    if action.rules_name is not None:
        room.rules_name = read_name(action.rules_name, RULES_NAME_LETTERS) if action.rules_name.strip() else None
    if action.timer is not None:
        if 0 < action.timer < messages.SHORTEST_TIMER:
            raise Refusal("bad_request", f"The timer needs at least {messages.SHORTEST_TIMER} seconds, or 0 for none.")
        room.timer = action.timer
    room.speed = action.speed or room.speed
    room.hints = action.hints or room.hints


def lobby(draft: Draft, action: messages.Lobby) -> None:
    host = draft.need_host()
    if draft.state.phase == "playing":
        draft.announce("abandoned", host, f"{host.name} ended the game.")
    _clear_the_table(draft.room)


def pause(draft: Draft, action: messages.Pause) -> None:
    person = draft.need_member()
    if action.on != (draft.room.paused is not None):
        draft.room.paused = person.id if action.on else None
        kind = "paused" if action.on else "resumed"
        draft.announce(kind, person, f"{person.name} {kind} the game.")


def allow_hints(draft: Draft, action: messages.AllowHints) -> None:
    draft.need_host()
    draft.need_guest(action.person).hints = action.on


def make_host(draft: Draft, action: messages.MakeHost) -> None:
    draft.need_host()
    person = draft.need_guest(action.person)
    draft.room.owner = person.id
    _crown(draft, person)


def acting_host(room: Room, present: Set[str]) -> Person | None:
    """The player who should take over from an absent host, if there is one."""
    if room.people[room.host].device in present:
        return None
    players = (room.people[person] for person in room.seats or room.lineup)
    return next((person for person in players if person.device in present), None)


def replace_absent_host(draft: Draft) -> None:
    if person := acting_host(draft.room, draft.present):
        _crown(draft, person)


def _crown(draft: Draft, person: Person) -> None:
    draft.room.host = person.id
    draft.announce("host", person, f"{person.name} is now the host.")


def _clear_the_table(room: Room) -> None:
    room.last_seats, room.seats, room.paused = room.seats or room.last_seats, [], None
    dismiss_idle_bots(room)
