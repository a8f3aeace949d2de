"""Coming, going and changing places."""

from itertools import count

from kingspalace.bots import LEVELS
from kingspalace.engine.registry import find_game
from kingspalace.server import messages
from kingspalace.server.identity import read_name, same_name
from kingspalace.server.limits import PEOPLE_A_TABLE
from kingspalace.server.refusal import Refusal
from kingspalace.server.tables.draft import Draft
from kingspalace.server.tables.entries import Person, Room
from kingspalace.server.tables.returning import ask_for

BOT_NAMES = ("Pip", "Duchess", "Jester", "Baron", "Trix", "Squire", "Domino", "Rook", "Countess", "Page")
STAND_IN_LEVEL = "medium"


def join(draft: Draft, action: messages.Join) -> None:
    room, name = draft.room, read_name(action.name)
    namesake = _guest_called(room, name)
    if namesake is not None and namesake.device == draft.device:
        return
    if namesake is not None and draft.is_away(namesake):
        ask_for(draft, namesake)
        return
    person = _add(draft, Person(draft.new_id(), "", device=draft.device))
    _name(room, person, name)
    if len(room.lineup) < find_game(room.game).max_players:
        room.lineup.append(person.id)
    draft.announce("joined", person, f"{name} joined the table.")


def rename(draft: Draft, action: messages.Rename) -> None:
    person = draft.need_own(action.person)
    old = person.name
    _name(draft.room, person, read_name(action.name))
    draft.announce("renamed", person, f"{old} is now called {person.name}.")


def sit(draft: Draft, action: messages.Sit) -> None:
    room, person = draft.room, draft.need_own(action.person, or_host=True)
    if action.on == (person.id in room.lineup):
        return
    if not action.on:
        room.lineup.remove(person.id)
    elif len(room.lineup) < find_game(room.game).max_players:
        room.lineup.append(person.id)
    elif bots := [place for place, other in enumerate(room.lineup) if room.people[other].bot]:
        room.lineup[bots[-1]] = person.id
    else:
        raise _full(room)
    dismiss_idle_bots(room)


def take_seat(draft: Draft, action: messages.TakeSeat) -> None:
    room, person = draft.room, draft.need_own(action.person)
    if draft.state.phase != "playing":
        raise Refusal("wrong_phase", "No game is being played. Join the next one.")
    if person.id in room.seats:
        raise Refusal("not_possible", "You have a seat already.")
    if action.seat >= len(room.seats) or not (bot := room.seated()[action.seat]).bot:
        raise Refusal("not_possible", "Only a bot's seat can be taken.")
    room.seats[action.seat] = person.id
    if bot.id in room.lineup:
        room.lineup = [person.id if other == bot.id else other for other in room.lineup if other != person.id]
    dismiss_idle_bots(room)
    draft.announce("took_seat", person, f"{person.name} took over from {bot.name}.")


def leave(draft: Draft, action: messages.Leave) -> None:
    room, person = draft.room, draft.need_own(action.person, or_host=True)
    plays_on = not person.bot and person.id in room.seats and draft.state.phase == "playing"
    if not person.bot:
        left = f"{person.name} left the table."
        # Their seat must hold someone for as long as its game is on the table.
        person.device, person.key, person.stand_in, person.bot = None, None, False, STAND_IN_LEVEL
        if plays_on:
            person.name = _bot_name(room)
        draft.announce("left", person, f"{left} {person.name}, a bot, plays on." if plays_on else left)
    if person.id in room.lineup and not plays_on:
        room.lineup.remove(person.id)
    room.claims = [claim for claim in room.claims if claim.person != person.id]
    if heirs := sorted(room.guests(), key=lambda guest: (draft.is_away(guest), guest.id not in room.lineup)):
        room.host = heirs[0].id if room.host == person.id else room.host
        room.owner = room.host if room.owner == person.id else room.owner
        room.paused = room.host if room.paused == person.id else room.paused
    dismiss_idle_bots(room)


def leave_all(draft: Draft) -> None:
    for person in draft.room.held_by(draft.device):
        leave(draft, messages.Leave(person.id))


def add_bot(draft: Draft, action: messages.AddBot) -> None:
    room = draft.room
    draft.need_host()
    if len(room.lineup) >= find_game(room.game).max_players:
        raise _full(room)
    bot = _add(draft, Person(draft.new_id(), _bot_name(room), bot=_read_level(action.level)))
    room.lineup.append(bot.id)


def set_level(draft: Draft, action: messages.SetLevel) -> None:
    draft.need_host()
    person = draft.need_person(action.person)
    if not person.bot:
        raise Refusal("not_possible", f"{person.name} is not a bot.")
    person.bot = _read_level(action.level)


def arrange(draft: Draft, action: messages.Arrange) -> None:
    draft.need_host()
    if sorted(action.lineup) != sorted(draft.room.lineup):
        raise Refusal("stale", "Someone came or went meanwhile. Put the players in order again.")
    draft.room.lineup = action.lineup


def fit_lineup(room: Room) -> None:
    """Shortens the line-up for a game with fewer seats. Bots go first, then the last to sit."""
    staying = sorted(room.lineup, key=lambda person: bool(room.people[person].bot))[: find_game(room.game).max_players]
    room.lineup = [person for person in room.lineup if person in staying]
    dismiss_idle_bots(room)


def dismiss_idle_bots(room: Room) -> None:
    needed = {*room.lineup, *room.seats}
    room.people = {person.id: person for person in room.people.values() if not person.bot or person.id in needed}


def _add(draft: Draft, person: Person) -> Person:
    if len(draft.room.people) >= PEOPLE_A_TABLE:
        raise Refusal("table_full", f"This table has {PEOPLE_A_TABLE} people, which is the limit. You can still watch.")
    draft.room.people[person.id] = person
    return person


def _guest_called(room: Room, name: str) -> Person | None:
    return next((guest for guest in room.guests() if same_name(guest.name, name)), None)


def _name(room: Room, person: Person, name: str) -> None:
    if _guest_called(room, name) not in (None, person):
        raise Refusal("name_taken", f"Someone here is already called {name}. Choose another name.")
    person.name = name
    for other in room.people.values():
        if other.bot and same_name(other.name, name):
            other.name = _bot_name(room)


def _bot_name(room: Room) -> str:
    names = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in BOT_NAMES)
    return next(name for name in names if not any(same_name(name, other.name) for other in room.people.values()))


def _read_level(typed: str) -> str:
    if (level := typed.strip().lower()) not in LEVELS:
        raise Refusal("bad_request", f'There is no bot called "{typed}". Choose from {", ".join(LEVELS)}.')
    return level


def _full(room: Room) -> Refusal:
    kind = find_game(room.game)
    return Refusal("table_full", f"{kind.title} seats at most {kind.max_players} players.")
