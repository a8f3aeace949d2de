"""Leaving, changing places, and the bots."""

from collections.abc import Iterable
from typing import Self

from kingspalace.bots import LEVELS
from kingspalace.engine.errors import quote
from kingspalace.engine.registry import find_game
from kingspalace.protocol import actions as wire
from kingspalace.tables import faces
from kingspalace.tables.actions.access import Accept
from kingspalace.tables.actions.asker import Asker
from kingspalace.tables.actions.declaration import LoggedAction
from kingspalace.tables.actions.draft import Draft
from kingspalace.tables.actions.lineup import (
    bot_name,
    forget_unneeded_people,
    has_room,
    seat_a_bot_for,
    swapped,
)
from kingspalace.tables.actions.playing import FORFEITS_THE_DAY, finish_for_bots
from kingspalace.tables.log.entries import Person, Room
from kingspalace.tables.log.state import STAND_IN_LEVEL
from kingspalace.tables.refusal import Refusal
from kingspalace.words import Words, say


class Sit(wire.Sit, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls(it.id, on=it.id not in asker.room.lineup) for it in asker.in_charge_of() if not it.bot]

    def check(self, asker: Asker) -> None:
        room = asker.room
        asker.need_own_or_host(self.person)
        if self.on and self.person not in room.lineup and not has_room(room) and not _bots_in_lineup(room):
            raise _full(room)

    def apply(self, draft: Draft) -> None:
        room, person = draft.room, self.person
        room.unseated = [it for it in room.unseated if it != person]
        if self.on == (person in room.lineup):
            return
        if not self.on:
            room.lineup.remove(person)
        elif has_room(room):
            room.lineup.append(person)
        else:
            room.lineup = swapped(room.lineup, _bots_in_lineup(room)[-1], person)
        forget_unneeded_people(room)


class TakeSeat(wire.TakeSeat, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        seats = asker.room.seats
        return [cls(it.id, seat) for it in asker.mine() if it.id not in seats for seat in range(len(seats))]

    def check(self, asker: Asker) -> None:
        room = asker.room
        asker.need_own(self.person)
        if asker.phase != "playing":
            raise Refusal("wrong_phase", say("No game is being played. Join the next one."))
        asker.need_no_daily_deal()
        if self.person in room.seats:
            raise Refusal("not_possible", say("You have a seat already."))
        if self.seat >= len(room.seats) or not (bot := room.seated()[self.seat]).bot:
            raise Refusal("not_possible", say("Only a bot's seat can be taken."))
        if not asker.holds_cards(bot):
            raise Refusal("not_possible", say("{name} has gone out, so there is nothing left to play.", name=bot.name))

    def apply(self, draft: Draft) -> None:
        room, bot = draft.room, draft.room.seated()[self.seat]
        room.seats[self.seat] = self.person
        room.lineup = swapped(room.lineup, bot.id, self.person)
        room.unseated = [it for it in room.unseated if it not in room.lineup]
        forget_unneeded_people(room)
        draft.announce("took_seat", room.people[self.person], bot=bot.name)


class Leave(wire.Leave, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls(it.id) for it in asker.in_charge_of() if not it.bot or it.id in asker.room.lineup]

    def check(self, asker: Asker) -> None:
        person = asker.need_own_or_host(self.person)
        if asker.room.kept and not person.bot:
            asker.need_settled(person if person.device == asker.device else asker.need_settled_host())
            if asker.room.humans() == [person]:
                raise Refusal("not_possible", say("The table would end with you. Stop keeping it first."))

    def warning(self, asker: Asker) -> Words | None:
        person = asker.room.people[self.person]
        return FORFEITS_THE_DAY if asker.is_first_try() and asker.holds_cards(person) and not person.bot else None

    def apply(self, draft: Draft) -> None:
        room, person = draft.room, draft.room.people[self.person]
        if not person.bot:
            _depart(draft, person)
        room.lineup = [it for it in room.lineup if it != person.id]
        forget_unneeded_people(room)


def leave_all(draft: Draft) -> None:
    """Takes the table off this device's list."""
    draft.room.requests = tuple(it for it in draft.room.requests if it.device != draft.device)
    for person in draft.places_lost():
        Accept(person.id).carry_out(draft)
    for person in draft.mine():
        Leave(person.id).carry_out(draft)


def _depart(draft: Draft, person: Person) -> None:
    room = draft.room
    if draft.holds_cards(person):
        bot = seat_a_bot_for(draft, person.id)
        room.seats, room.lineup = swapped(room.seats, person.id, bot.id), swapped(room.lineup, person.id, bot.id)
        draft.announce("left_a_bot", person, bot=bot.name)
    else:
        draft.announce("left", person)
    person.key, person.stand_in = None, False
    room.departed[person.id] = room.people.pop(person.id)
    room.unseated = [it for it in room.unseated if it != person.id]
    if room.kept and room.kept.recovery_link and room.kept.recovery_link.person == person.id:
        draft.change_kept(recovery_link=None)
    # A program inherits nothing, but one that opened the table goes on holding it.
    if heirs := sorted(
        room.humans() or [it for it in room.guests() if it.id == room.host],
        key=lambda guest: (draft.is_away(guest), guest.id not in room.lineup),
    ):
        room.host = heirs[0].id if room.host == person.id else room.host
        room.rightful_host = room.host if room.rightful_host == person.id else room.rightful_host
        room.paused = room.host if room.paused == person.id else room.paused
    else:
        # The table is deleted when its last guest leaves, so finish the game first to save their result.
        finish_for_bots(draft)


class AddBot(wire.AddBot, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls(STAND_IN_LEVEL)]

    def check(self, asker: Asker) -> None:
        asker.need_host()
        if not has_room(asker.room):
            raise _full(asker.room)
        asker.need_space()

    def apply(self, draft: Draft) -> None:
        bot = Person(draft.new_id(), bot_name(draft.room), bot=_read_level(self.level))
        faces.welcome(draft.room, bot)
        draft.room.people[bot.id] = bot
        draft.room.lineup.append(bot.id)


class SetLevel(wire.SetLevel, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls(it.id, it.bot) for it in asker.in_charge_of() if it.bot]

    def check(self, asker: Asker) -> None:
        asker.need_host()
        asker.need_no_daily_deal()
        if not (person := asker.need_person(self.person)).bot:
            raise Refusal("not_possible", say("{name} is not a bot.", name=person.name))

    def apply(self, draft: Draft) -> None:
        draft.room.people[self.person].bot = _read_level(self.level)


class Arrange(wire.Arrange, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls(asker.room.lineup)] if len(asker.room.lineup) > 1 else []

    def check(self, asker: Asker) -> None:
        asker.need_host()
        if sorted(self.lineup) != sorted(asker.room.lineup):
            raise Refusal("stale", say("Someone came or went meanwhile. Put the players in order again."))

    def apply(self, draft: Draft) -> None:
        draft.room.lineup = self.lineup


def _bots_in_lineup(room: Room) -> list[int]:
    return [person for person in room.lineup if room.people[person].bot]


def _read_level(typed: str) -> str:
    if (level := typed.strip().lower()) not in LEVELS:
        reason = say(
            "There is no bot called {typed}. Choose from {levels}.", typed=quote(typed), levels=", ".join(LEVELS)
        )
        raise Refusal("bad_request", reason)
    return level


def _full(room: Room) -> Refusal:
    kind = find_game(room.game)
    return Refusal("table_full", say("{game} seats at most {most} players.", game=kind.title, most=kind.max_players))
