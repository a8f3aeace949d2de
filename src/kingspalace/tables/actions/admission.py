"""Getting in at a kept table. Only a member's answer lets a device in: not waiting, nor having had the place before."""

from msgspec.structs import replace

from kingspalace.tables import faces
from kingspalace.tables.actions import claims
from kingspalace.tables.actions.asker import Asker
from kingspalace.tables.actions.draft import Draft
from kingspalace.tables.actions.lineup import add_guest, guest_called
from kingspalace.tables.limits import CLAIMS_A_TABLE, WATCHERS_A_TABLE
from kingspalace.tables.log.entries import Person
from kingspalace.tables.log.kept import Recovered, Request
from kingspalace.tables.refusal import Refusal
from kingspalace.words import say


def may_answer(asker: Asker, claim: int) -> Request:
    asker.need_member()
    found = need_request(asker, claim)
    if found.refused:
        raise claims.answered_already()
    if found.device == asker.device:
        raise Refusal("not_host", say("Someone on another device must answer your request."))
    if (person := person_to_answer(asker, found)) and person.device != asker.device:
        raise Refusal("not_host", say("{name} is here, and must answer that.", name=person.name))
    return found


def place_wanted(asker: Asker, request: Request) -> Person | None:
    return None if request.name is None else guest_called(asker.room, request.name)


def person_to_answer(asker: Asker, request: Request) -> Person | None:
    """The person whose place the request asks for, unless they are away."""
    person = place_wanted(asker, request)
    return None if person is None or asker.is_away(person) else person


def answer(draft: Draft, claim: int, allow: bool) -> None:
    found, member = need_request(draft, claim), draft.need_member()
    if not allow:
        requests = draft.need_kept().requests
        draft.change_kept(requests=tuple(replace(it, refused=True) if it is found else it for it in requests))
        return
    drop_request_of(draft, found.device)
    if found.name is None:
        let_watch(draft, found.device)
        draft.announce("watcher_let_in", member)
    elif person := place_wanted(draft, found):
        kind = "moved" if person.device == draft.device else "handed_back"
        claims.move_place(draft, person, found.device)
        draft.announce(kind, person)
    else:
        add_guest(draft, found.device, found.name, found.face, found.colour)


def recover(draft: Draft, person: Person) -> None:
    """Unlike a private link, the recovery link works until it is replaced."""
    if person.device != draft.device:
        assert person.device and draft.device
        draft.change_kept(recovered=Recovered(person.name, draft.date, person.device, draft.device))
        claims.move_place(draft, person, draft.device)
        draft.announce("recovered", person)


def ask(draft: Draft, name: str | None, face: str | None = None, colour: str | None = None) -> None:
    """A device has one request at a time, and asking the same again doesn't change its number."""
    requests, device = draft.need_kept().requests, draft.device
    assert device is not None
    face, colour = face and faces.read_face(face), colour and faces.read_colour(colour)
    if any((it.device, it.name, it.refused) == (device, name, False) for it in requests):
        return
    others = sorted((it for it in requests if it.device != device), key=lambda it: not it.refused)
    # Only refused requests are dropped to make room, or anyone with the code could push out the family's.
    if sum(not it.refused for it in others) >= CLAIMS_A_TABLE:
        raise Refusal("too_many", say("Too many requests are waiting at this table. Ask a member to answer them."))
    number = claims.unused_number(it.number for it in requests)
    request = Request(draft.new_id(), device, number, name, face, colour)
    draft.change_kept(requests=(*others, request)[-CLAIMS_A_TABLE:])


def need_request(asker: Asker, claim: int) -> Request:
    found = next((it for it in asker.need_kept().requests if it.id == claim), None)
    if found is None:
        raise claims.answered_already()
    return found


def drop_request_of(draft: Draft, device: str | None) -> None:
    draft.change_kept(requests=tuple(it for it in draft.need_kept().requests if it.device != device))


def let_watch(draft: Draft, device: str | None) -> None:
    assert device is not None
    draft.change_kept(watchers=(*draft.need_kept().watchers, device)[-WATCHERS_A_TABLE:])
