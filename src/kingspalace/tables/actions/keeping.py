"""Keeping a table, and what only the host of a kept one may do."""

import secrets
from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from kingspalace.protocol import actions as wire
from kingspalace.tables.actions.asker import Asker
from kingspalace.tables.actions.declaration import LoggedAction
from kingspalace.tables.actions.draft import Draft
from kingspalace.tables.actions.lineup import forget_unneeded_people
from kingspalace.tables.actions.results import with_game
from kingspalace.tables.identity import fingerprint
from kingspalace.tables.limits import WATCHERS_A_TABLE
from kingspalace.tables.log.kept import Kept, RecoveryLink, Stats
from kingspalace.tables.names import read_name
from kingspalace.tables.refusal import Refusal
from kingspalace.words import say


class Keep(wire.Keep, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls("")]

    def check(self, asker: Asker) -> None:
        if not (asker.can_keep or asker.room.kept) or (asker.room.daily and asker.phase != "lobby"):
            raise Refusal("not_possible", say("This table can't be kept."))
        asker.need_host_in_person()

    def apply(self, draft: Draft) -> None:
        room, host = draft.room, draft.need_host_in_person()
        if not self.name.strip():
            raise Refusal("bad_name", say("Type a name for the table."))
        name = read_name(self.name)
        if room.kept:
            draft.change_kept(name=name)
            return
        # A kept table never hands over a place or plays for someone by itself, so timers, claims and stand-ins end.
        room.owner, room.timer, room.claims = host.id, 0, []
        for person in room.everyone():
            person.stand_in, person.lost_by = False, ()
            # Older tables counted wins, but not games.
            person.played = max(person.played, person.wins)
        screens = tuple(sorted(draft.attendance.screens))[:WATCHERS_A_TABLE]
        room.kept = Kept(name, _stats_so_far(draft), watchers=screens)
        draft.announce("kept", host, table=name)


def _stats_so_far(draft: Draft) -> Stats:
    stats, play = Stats(draft.date), draft.state.shown
    if play and play.match and play.game.is_over:
        stats = with_game(stats, draft.room, play.game, draft.date)
    return replace(stats, games=max(person.played for person in draft.room.everyone()))


class _ForTheHostOfAKeptTable(LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls()] if asker.room.kept else []

    def check(self, asker: Asker) -> None:
        asker.need_kept()
        asker.need_host_in_person()


class StopKeeping(wire.StopKeeping, _ForTheHostOfAKeptTable):
    def apply(self, draft: Draft) -> None:
        draft.announce("not_kept", draft.need_host_in_person())
        draft.room.kept = None
        draft.erases_the_past = True


class EraseRecords(wire.EraseRecords, _ForTheHostOfAKeptTable):
    def apply(self, draft: Draft) -> None:
        draft.announce("records_erased", draft.need_host_in_person())
        for person in draft.room.everyone():
            person.wins = person.played = 0
        forget_unneeded_people(draft.room)
        draft.change_kept(stats=Stats(draft.date))
        draft.erases_the_past = True


class MakeRecoveryLink(wire.MakeRecoveryLink, _ForTheHostOfAKeptTable):
    def apply(self, draft: Draft) -> None:
        draft.key = secrets.token_hex(16)
        draft.change_kept(recovery_link=RecoveryLink(draft.room.host, fingerprint(draft.key)))


class ShutOutWatchers(wire.ShutOutWatchers, _ForTheHostOfAKeptTable):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls()] if asker.room.kept and asker.room.kept.watchers else []

    def apply(self, draft: Draft) -> None:
        draft.change_kept(watchers=())
