"""Claims at an ordinary table: a device asks for a person's place, and someone answers."""

import secrets
from collections.abc import Iterable

from kingspalace.protocol.messages import Awaited
from kingspalace.tables.actions.asker import Asker
from kingspalace.tables.actions.draft import Draft
from kingspalace.tables.limits import CLAIMS_A_TABLE
from kingspalace.tables.log.entries import Claim, Person
from kingspalace.tables.refusal import Refusal
from kingspalace.words import say

_NUMBERS = range(10, 100)
_DEVICES_REMEMBERED = 8


def come_back(draft: Draft, *, to_play: bool) -> None:
    """A device has connected. Unless it is only a big screen, its people play for themselves again."""
    for person in draft.mine():
        _resume(draft, person, to_play=to_play)


def ask_for(draft: Draft, person: Person) -> None:
    room, device = draft.room, draft.device
    if device is None or device == person.device:
        return
    if device in person.lost_by:
        person.lost_by = person.lost_by[: person.lost_by.index(device)]
        move_place(draft, person, device)
        draft.announce("took_place_back", person)
    elif not any((it.person, it.device) == (person.id, device) for it in room.claims):
        number = unused_number(claim.number for claim in room.claims)
        room.claims = [*room.claims, Claim(draft.new_id(), person.id, device, number)][-CLAIMS_A_TABLE:]
        draft.announce("claimed", person)


def unused_number(used: Iterable[int]) -> int:
    return secrets.choice(sorted(set(_NUMBERS).difference(used)))


def answerers(asker: Asker, claim: Claim) -> set[str]:
    """The connected devices that may answer: the person's own; or else the host's; or else any player's.

    Never the claimant's, nor one whose people all came after that person went away.
    """
    room, person = asker.room, asker.room.people[claim.person]
    if person.device in asker.attendance.present:
        return {person.device}
    vouchers = [
        guest
        for guest in room.guests()
        if guest.device != claim.device and not asker.is_away(guest) and person.id not in guest.not_met
    ]
    chosen = [guest for guest in vouchers if guest.id == room.host] or filter(room.plays, vouchers)
    return {guest.device for guest in chosen if guest.device}


def awaited_by(asker: Asker, claim: Claim) -> Awaited:
    """What the claim is waiting for. With "time", nobody is left to ask, and it is granted after a while."""
    person = asker.room.people[claim.person]
    if answerers(asker, claim):
        return "others" if asker.is_away(person) else "person"
    # A player must not get a rival's hand just by waiting. People who shared the lost device may share the new one.
    rivals = [it for it in asker.room.held_by(claim.device) if person.device not in it.lost_by]
    return "nobody" if rivals and asker.holds_cards(person) else "time"


def may_answer(asker: Asker, claim: int, allow: bool) -> Claim:
    found = need_claim(asker, claim)
    person = asker.room.people[found.person]
    if asker.device in answerers(asker, found):
        return found
    if asker.device == found.device:
        raise Refusal("not_host", say("Someone on another device must answer your request."))
    if not asker.is_away(person):
        if asker.is_host() and not allow:
            return found
        raise Refusal("not_host", say("{name} is here, and must answer that.", name=person.name))
    reason = say("Only the host or a player who was here before {name} went away can answer that.", name=person.name)
    raise Refusal("not_host", reason)


def answer(draft: Draft, claim: int, allow: bool) -> None:
    found = need_claim(draft, claim)
    person = draft.room.people[found.person]
    if not allow:
        draft.room.claims.remove(found)
        draft.announce("denied", person)
    elif person.device == draft.device:
        move_place(draft, person, found.device)
        draft.announce("moved", person)
    else:
        _take_from_its_device(draft, found)
        draft.announce("handed_back", person)


def unanswerable_claims(asker: Asker) -> list[Claim]:
    present = asker.attendance.present
    return [it for it in asker.room.claims if it.device in present and awaited_by(asker, it) == "time"]


def grant_by_waiting(draft: Draft, claim: int) -> None:
    for found in unanswerable_claims(draft):
        if found.id == claim:
            person = _take_from_its_device(draft, found)
            # Nobody vouched for this device, so it can vouch for nobody who is away.
            person.not_met = draft.people_away()
            draft.announce("granted", person)


def answered_already() -> Refusal:
    return Refusal("stale", say("That request has been answered already."))


def need_claim(asker: Asker, claim: int) -> Claim:
    found = next((it for it in asker.room.claims if it.id == claim), None)
    if found is None:
        raise answered_already()
    return found


def _take_from_its_device(draft: Draft, claim: Claim) -> Person:
    person = draft.room.people[claim.person]
    assert person.device is not None
    # The oldest devices stay listed, so that passing a place on again and again can't shut its first holder out.
    person.lost_by = (*person.lost_by[: _DEVICES_REMEMBERED - 1], person.device)
    move_place(draft, person, claim.device)
    return person


def move_place(draft: Draft, person: Person, device: str | None) -> None:
    person.device, person.key = device, None
    person.lost_by = tuple(it for it in person.lost_by if it != device)
    draft.room.claims = [claim for claim in draft.room.claims if claim.person != person.id]
    if not draft.is_away(person):
        _resume(draft, person, to_play=True)


def _resume(draft: Draft, person: Person, *, to_play: bool) -> None:
    room = draft.room
    if (person.stand_in and to_play) or person.id == room.owner != room.host:
        draft.announce("returned", person)
    person.stand_in = person.stand_in and not to_play
    if person.id == room.owner:
        room.host = person.id
    for other in room.people.values():
        other.not_met = tuple(it for it in other.not_met if it != person.id)
