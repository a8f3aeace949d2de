"""Running the evening: the rules, the settings, and who is host."""

from collections.abc import Iterable
from typing import Self

from kingspalace.engine.registry import find_game
from kingspalace.protocol import actions as wire
from kingspalace.tables.actions.asker import Asker
from kingspalace.tables.actions.declaration import LoggedAction
from kingspalace.tables.actions.draft import Draft
from kingspalace.tables.actions.lineup import fit_lineup, forget_unneeded_people, match_players
from kingspalace.tables.actions.playing import FORFEITS_THE_DAY
from kingspalace.tables.log.entries import HouseRules, Person, Room
from kingspalace.tables.names import read_name
from kingspalace.tables.refusal import Refusal
from kingspalace.words import Words, say

RULES_NAME_LETTERS = 80
SHORTEST_TIMER = 10


class Configure(wire.Configure, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls()]

    def check(self, asker: Asker) -> None:
        asker.need_host()
        if self.game is not None or self.rules is not None:
            asker.need_no_game()
        if self.timer and self.timer < SHORTEST_TIMER:
            reason = say("The timer needs at least {least} seconds, or 0 for none.", least=SHORTEST_TIMER)
            raise Refusal("bad_request", reason)
        if self.timer and asker.room.kept:
            raise Refusal("not_possible", say("A kept table has no timer, since a game there may take days."))

    def apply(self, draft: Draft) -> None:
        room = draft.room
        if self.game is not None or self.rules is not None:
            self._choose_game_and_rules(room)
            _clear_the_table(room)
            fit_lineup(draft)
        if self.rules_name is not None:
            room.rules_name = read_name(self.rules_name, RULES_NAME_LETTERS) if self.rules_name.strip() else None
        room.timer = room.timer if self.timer is None else self.timer
        room.speed = self.speed or room.speed
        if self.hints and self.hints != room.hints:
            room.hints = self.hints
            draft.announce(f"hints_{room.hints}", draft.need_host())

    def _choose_game_and_rules(self, room: Room) -> None:
        kind = find_game(self.game if self.game is not None else room.game)
        if kind.name != room.game:
            room.earlier_rules[room.game] = HouseRules(room.options, room.rules_name)
            earlier = room.earlier_rules.pop(kind.name, HouseRules({}, None))
            room.game, room.options, room.rules_name = kind.name, kind.rulebook.combine(earlier.options), earlier.name
        if self.rules is not None:
            room.options, room.rules_name = kind.rulebook.combine(self.rules), None


class Lobby(wire.Lobby, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [] if asker.phase == "lobby" else [cls()]

    def check(self, asker: Asker) -> None:
        asker.need_host()

    def warning(self, asker: Asker) -> Words | None:
        return FORFEITS_THE_DAY if asker.is_first_try() else None

    def apply(self, draft: Draft) -> None:
        if draft.phase == "playing":
            draft.announce("abandoned", draft.need_host())
        _clear_the_table(draft.room)


class Pause(wire.Pause, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        is_paused = asker.room.paused is not None
        return [cls(on=not is_paused)] if is_paused or asker.phase == "playing" else []

    def check(self, asker: Asker) -> None:
        asker.need_member()

    def apply(self, draft: Draft) -> None:
        person = draft.need_member()
        if self.on != (draft.room.paused is not None):
            draft.room.paused = person.id if self.on else None
            draft.announce("paused" if self.on else "resumed", person)


class AllowHints(wire.AllowHints, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls(it.id, on=not it.hints) for it in asker.in_charge_of() if asker.room.hints == "chosen"]

    def check(self, asker: Asker) -> None:
        asker.need_host()
        asker.need_guest(self.person)

    def apply(self, draft: Draft) -> None:
        person = draft.room.people[self.person]
        if person.hints != self.on:
            person.hints = self.on
            draft.announce("hints_allowed" if self.on else "hints_forbidden", draft.need_host(), other=person.name)


class MakeHost(wire.MakeHost, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls(it.id) for it in asker.in_charge_of() if it.id != asker.room.host]

    def check(self, asker: Asker) -> None:
        host = asker.need_host_in_person()
        if asker.room.kept:
            asker.need_settled(host)
        if (person := asker.need_guest(self.person)).is_program:
            raise Refusal("not_possible", say("{name} is a bot.", name=person.name))

    def apply(self, draft: Draft) -> None:
        if draft.room.kept and self.person != draft.room.host:
            # The link would give the old host's place, so the new host is asked to make one.
            draft.change_kept(recovery_link=None)
        draft.room.rightful_host = self.person
        _appoint(draft, draft.room.people[self.person])


def acting_host(asker: Asker) -> Person | None:
    """Who should take over from an absent host, if anyone: a player, or failing that whoever is here."""
    room = asker.room
    if room.kept or not asker.lacks_host():
        return None
    candidates = (room.people.get(person) for person in (*room.seats, *room.lineup, *room.people))
    return next((it for it in candidates if it and it.device in asker.attendance.present and not it.is_program), None)


def replace_absent_host(draft: Draft) -> None:
    if person := acting_host(draft):
        _appoint(draft, person)


def _appoint(draft: Draft, person: Person) -> None:
    draft.room.host = person.id
    draft.announce("host", person)


def _clear_the_table(room: Room) -> None:
    room.last_seats, room.seats, room.paused = match_players(room), [], None
    forget_unneeded_people(room)
