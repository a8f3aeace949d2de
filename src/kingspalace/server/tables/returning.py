"""Nobody loses their seat: stand-ins, private links, and places handed back."""

import secrets
from collections.abc import Set

from kingspalace.server import messages
from kingspalace.server.identity import fingerprint
from kingspalace.server.limits import CLAIMS_A_TABLE
from kingspalace.server.refusal import Refusal
from kingspalace.server.tables.draft import Draft
from kingspalace.server.tables.entries import Claim, Person, Room


def come_back(draft: Draft) -> None:
    """A device has connected: its people play for themselves again."""
    for person in draft.room.held_by(draft.device):
        _resume(draft, person)


def stand_in(draft: Draft, action: messages.StandIn) -> None:
    draft.need_guest(action.person)
    person = draft.need_own(action.person, or_host=True)
    if action.on and person.device != draft.device and not draft.is_away(person):
        raise Refusal("not_possible", f"{person.name} is here. A turn timer can hurry them.")
    person.stand_in = action.on
    text = f"A bot is standing in for {person.name}." if action.on else f"{person.name} is playing again."
    draft.announce("stand_in", person, text)


def link(draft: Draft, action: messages.Link) -> None:
    draft.key = secrets.token_hex(16)
    draft.need_own(action.person).key = fingerprint(draft.key)


def redeem(draft: Draft, action: messages.Redeem) -> None:
    key = fingerprint(action.key.strip().lower())
    person = next((guest for guest in draft.room.guests() if guest.key == key), None)
    if person is None:
        raise Refusal("bad_key", "That private link no longer works. Join by name, and the host can seat you again.")
    if person.device != draft.device:
        _move(draft, person, draft.device)
        draft.announce("moved", person, f"{person.name} moved to another device.")


def claim(draft: Draft, action: messages.Claim) -> None:
    ask_for(draft, draft.need_guest(action.person))


def ask_for(draft: Draft, person: Person) -> None:
    if draft.device is None or draft.device == person.device:
        return
    others = [claim for claim in draft.room.claims if claim.device != draft.device]
    draft.room.claims = [*others, Claim(draft.new_id(), person.id, draft.device)][-CLAIMS_A_TABLE:]
    draft.announce("claimed", person, f"Someone on another device says they are {person.name}.")


def hand_back(draft: Draft, action: messages.HandBack) -> None:
    room = draft.room
    claim = next((claim for claim in room.claims if claim.id == action.claim), None)
    if claim is None:
        raise Refusal("stale", "That request has been answered already.")
    person = room.people[claim.person]
    # A host who lost everything can't answer for themselves, and nobody answers their own claim.
    plays = bool(room.seats_of(draft.device)) or _waits_to_play(draft)
    if not (plays and person.id == room.host and draft.is_away(person)) or claim.device == draft.device:
        draft.need_host()
    if action.allow:
        _grant(draft, claim)
    else:
        room.claims.remove(claim)
        draft.announce("denied", person, f"The request for {person.name}'s place was turned down.")


def unanswerable_claim(room: Room, present: Set[str]) -> Claim | None:
    """A claim to the place of a table's only person, who is away: nobody is left to answer it."""
    if not room.claims or len(guests := room.guests()) > 1 or guests[0].device in present:
        return None
    return next((claim for claim in room.claims if claim.device in present), None)


def grant_unanswerable_claim(draft: Draft) -> None:
    # This gives away nothing new: after the same wait, whoever had sat down here would be host.
    if claim := unanswerable_claim(draft.room, draft.present):
        _grant(draft, claim)


def _grant(draft: Draft, claim: Claim) -> None:
    person = draft.room.people[claim.person]
    person.key = None
    _move(draft, person, claim.device)
    draft.announce("handed_back", person, f"{person.name} is back, on another device.")


def _waits_to_play(draft: Draft) -> bool:
    return not draft.room.seats and any(person.id in draft.room.lineup for person in draft.room.held_by(draft.device))


def _move(draft: Draft, person: Person, device: str | None) -> None:
    person.device = device
    draft.room.claims = [claim for claim in draft.room.claims if claim.person != person.id]
    _resume(draft, person)


def _resume(draft: Draft, person: Person) -> None:
    room = draft.room
    if person.stand_in or (person.id == room.owner != room.host):
        draft.announce("returned", person, f"{person.name} is back.")
    person.stand_in = False
    if person.id == room.owner:
        room.host = person.id
