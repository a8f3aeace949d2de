"""Who may answer a request to come in. This is the one policy, at every table.

Waiting grants nothing, and neither does a name.
"""

from kingspalace.tables.actions.asker import Asker
from kingspalace.tables.log.access import Request
from kingspalace.tables.log.entries import Person, Room
from kingspalace.tables.refusal import Refusal
from kingspalace.words import say


def place_wanted(room: Room, request: Request) -> Person | None:
    """None for a newcomer or a watcher, and for someone who left and has since been forgotten."""
    return None if request.person is None else room.known(request.person)


def present_holder(asker: Asker, request: Request) -> Person | None:
    """The person whose place is wanted, if their own device is connected, and so is the one to answer."""
    person = place_wanted(asker.room, request)
    is_here = person and person.id in asker.room.people and not person.is_program and not asker.is_away(person)
    return person if is_here else None


def answerers(asker: Asker, request: Request) -> list[Person]:
    """Who may answer, connected or not, besides whoever runs the server."""
    room = asker.room
    if holder := present_holder(asker, request):
        return [holder]
    vouchers = [guest for guest in room.guests() if _can_vouch(room, guest)]
    if request.person is None:
        return vouchers
    return [it for it in vouchers if it.device != request.device and request.person not in (it.id, *it.not_met)]


def _can_vouch(room: Room, guest: Person) -> bool:
    # A child who can't read would tap any bright button.
    return not guest.is_program and (guest.id == room.rightful_host or not guest.is_junior())


def need_request(asker: Asker, number: int) -> Request:
    found = next((it for it in asker.room.requests if it.id == number), None)
    # To a stranger, another's request must look like none.
    if found is None or not (found.device == asker.device or asker.sees_requests()):
        raise answered_already()
    return found


def answered_already() -> Refusal:
    return Refusal("stale", say("That request has been answered already."))


def need_answerer(asker: Asker, request: Request) -> None:
    if request.refused:
        raise answered_already()
    if not asker.is_program() and (
        asker.is_owner() or any(it.device == asker.device for it in answerers(asker, request))
    ):
        return
    if request.device == asker.device:
        raise Refusal("not_host", say("Someone on another device must answer your request."))
    if holder := present_holder(asker, request):
        raise Refusal("not_host", say("{name} is here, and must answer that.", name=holder.name))
    raise Refusal("not_host", say("Someone else must answer that request."))
