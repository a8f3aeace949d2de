"""The parts of a `table` message that only a kept table has, and the little that it tells a stranger."""

from kingspalace.engine.registry import find_game
from kingspalace.protocol.messages import KeptTable, PendingClaim, Recovery
from kingspalace.tables.actions.admission import person_to_answer, place_wanted
from kingspalace.tables.actions.asker import Asker
from kingspalace.tables.actions.dealing import absent
from kingspalace.tables.log.entries import Person, Room
from kingspalace.tables.log.kept import Kept, Request, Stats
from kingspalace.tables.log.state import TableState
from kingspalace.words import Sentence, say


def seen_from_outside(state: TableState, device: str | None) -> TableState:
    """An empty lobby, to which only the table's name, its game and what concerns this device are added."""
    kept, kind = state.room.kept, find_game(state.room.game)
    assert kept is not None
    requests = tuple(it for it in kept.requests if it.device == device)
    recovered = kept.recovered if kept.recovered and kept.recovered.from_device == device else None
    outside = Kept(kept.name, Stats(0), requests, recovered=recovered)
    return TableState(Room(kind.name, kind.rulebook.combine(None), kept=outside))


def kept_table(asker: Asker, kept: Kept) -> KeptTable:
    link, used = kept.recovery_link, kept.recovered
    return KeptTable(
        kept.name,
        admitted=asker.room.admits(asker.device),
        games=kept.stats.games,
        absent=absent(asker),
        recovery_link=link.person if link else None,
        recovered=Recovery(used.name, used.at) if used and used.to_device != asker.device else None,
    )


def requests_as_claims(asker: Asker, kept: Kept) -> list[PendingClaim]:
    return [
        PendingClaim(
            it.id,
            (place_wanted(asker, it) or it).id,
            it.name,
            yours=it.device == asker.device,
            number=it.number,
            awaits="nobody" if it.refused else "person" if person_to_answer(asker, it) else "others",
            text=_sentence(asker, it).fill(name=it.name, number=it.number, table=kept.name),
        )
        for it in kept.requests
        if it.device == asker.device or (asker.mine() and not it.refused)
    ]


def _sentence(asker: Asker, request: Request) -> Sentence:
    if request.refused:
        return say("Your request was turned down.")
    if request.device == asker.device:
        return say("Waiting for someone at {table} to let you in. Your request is number {number}.")
    if request.name is None:
        return say("A device asks to watch, with request number {number}.")
    if person := place_wanted(asker, request):
        return asked_for(asker, person)
    return say("{name} asks to join, with request number {number}.")


def asked_for(asker: Asker, person: Person) -> Sentence:
    """What someone at any table is told of a request for this person's place."""
    if person.device == asker.device:
        return say("Another device asks for {name}'s place, with request number {number}. Is it yours?")
    return say("Someone on another device says they are {name}, with request number {number}.")
