"""Everything but the cards, for one device: the body of a `table` message."""

from kingspalace.protocol import messages as wire
from kingspalace.tables.actions.asker import Asker
from kingspalace.tables.actions.claims import awaited_by
from kingspalace.tables.actions.dealing import Deal, why_no_deal
from kingspalace.tables.actions.registry import offered_to
from kingspalace.tables.faces import Likeness, likenesses
from kingspalace.tables.log.entries import Claim, Person
from kingspalace.tables.log.listings import standings
from kingspalace.tables.outgoing.kept_message import asked_for, kept_table, requests_as_claims
from kingspalace.tables.outgoing.verdict import verdict
from kingspalace.words import Sentence, say

_TO_THE_CLAIMANT: dict[wire.Awaited, Sentence] = {
    "person": say("{name} has this table open somewhere else. Answer request {number} there, or close it there."),
    "others": say("Waiting for someone at the table to give you {name}'s place. Your request is number {number}."),
    "time": say("Nobody is here to ask. Stay on this page, and unless {name} returns first, the place will be yours."),
    "nobody": say("You are at this table already, so someone on another device must give you {name}'s place."),
}


def table_message(asker: Asker, code: str, link: str, reader: int | None) -> wire.TableMessage:
    """`reader` is the seat that is spoken to as "you"."""
    room, play = asker.room, asker.state.shown
    # Each id in `seats` is among `people`, even if that person has left.
    listed = [*room.people.values(), *(it for it in room.departed.values() if it.id in room.seats)]
    departed, seen = [it for it in room.departed.values() if it.wins and it.id not in room.seats], likenesses(room)
    return wire.TableMessage(
        code=code,
        link=link,
        phase=asker.phase,
        people=[_person(asker, person, seen[person.id]) for person in listed],
        departed=[_person(asker, person, seen[person.id]) for person in departed],
        you=[person.id for person in asker.mine()],
        lost=[person.id for person in room.guests() if asker.device in person.lost_by],
        host=room.host,
        lineup=room.lineup,
        seats=room.seats,
        claims=requests_as_claims(asker, room.kept) if room.kept else [_claim(asker, it) for it in room.claims],
        kept=kept_table(asker, room.kept) if room.kept else None,
        settings=wire.TableOptions(room.speed, room.timer, room.hints),
        big_screen=asker.attendance.has_screen and room.admits(asker.device),
        paused=room.paused,
        practice=play is not None and play.match is None,
        daily=room.daily if play else None,
        match=standings(play, room.seats) if play else None,
        match_goes_on=asker.state.race is not None,
        deal_ends_match=Deal().ends_match(asker),
        verdict=verdict(play, room.names(), reader) if play else None,
        actions=offered_to(asker),
        why_no_deal=why_no_deal(asker),
    )


def _person(asker: Asker, person: Person, likeness: Likeness) -> wire.Person:
    has_left, kept = person.id in asker.room.departed, asker.room.kept
    return wire.Person(
        id=person.id,
        name=person.name,
        face=likeness.face,
        colour=likeness.colour,
        bot=person.bot,
        away=has_left or (kept is None and asker.is_away(person)),
        left=has_left,
        stand_in=person.stand_in,
        aids=person.aids,
        hints=asker.room.may_hint(person),
        wins=person.wins,
        crown=kept is not None and person.id in kept.stats.crown,
    )


def _claim(asker: Asker, claim: Claim) -> wire.PendingClaim:
    person, awaited = asker.room.people[claim.person], awaited_by(asker, claim)
    sentence = _TO_THE_CLAIMANT[awaited] if claim.device == asker.device else asked_for(asker, person)
    number = claim.number or claim.id
    return wire.PendingClaim(
        id=claim.id,
        person=claim.person,
        name=person.name,
        yours=claim.device == asker.device,
        number=number,
        awaits=awaited,
        text=sentence.fill(name=person.name, number=number),
    )
