"""Moving a person's place from one device to another."""

from kingspalace.tables.actions.draft import Draft
from kingspalace.tables.actions.lineup import seat_guest
from kingspalace.tables.log.access import Handover
from kingspalace.tables.log.entries import Person

_HANDOVERS_REMEMBERED = 8


def come_back(draft: Draft, *, to_play: bool) -> None:
    """A device has connected. Unless it is only a big screen, its people play for themselves again."""
    for person in draft.mine():
        person.is_program = draft.is_program()
        _resume(draft, person, to_play=to_play)


def move_place(draft: Draft, person: Person, device: str, *, is_program: bool) -> None:
    """For a move that the person made or allowed themselves. Someone who had left is back at the table."""
    room = draft.room
    person.device, person.key, person.is_program = device, None, is_program
    person.handovers = tuple(it for it in person.handovers if it.device != device)
    room.requests = tuple(
        it for it in room.requests if it.person != person.id and (it.device, it.person) != (device, None)
    )
    if person.id in room.departed:
        seat_guest(draft, person)
    elif not draft.is_away(person):
        _resume(draft, person, to_play=True)


def hand_over(draft: Draft, person: Person, device: str, *, is_program: bool) -> None:
    """For a move on someone else's word, which the old device is told of and can undo."""
    assert person.device is not None
    # The oldest stay, so that passing a place on again and again can't shut out the device that had it first.
    person.handovers = (*person.handovers[: _HANDOVERS_REMEMBERED - 1], Handover(person.device, draft.date))
    move_place(draft, person, device, is_program=is_program)
    # Whoever has the place now may be someone else, who has not met those who are away.
    person.not_met = draft.people_away()


def _resume(draft: Draft, person: Person, *, to_play: bool) -> None:
    room, is_rightful_host = draft.room, person.id == draft.room.rightful_host and not person.is_program
    if (person.stand_in and to_play) or (is_rightful_host and person.id != room.host):
        draft.announce("returned", person)
    person.stand_in = person.stand_in and not to_play
    if is_rightful_host:
        room.host = person.id
    for other in room.everyone():
        other.not_met = tuple(it for it in other.not_met if it != person.id)
