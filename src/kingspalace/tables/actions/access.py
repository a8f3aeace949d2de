"""Getting a place, or getting it back. `claims` has the policy at an ordinary table, and `admission` at a kept one."""

import secrets
from collections.abc import Iterable
from typing import ClassVar, Self

from kingspalace.protocol import actions as wire
from kingspalace.tables.actions import admission, claims
from kingspalace.tables.actions.asker import Asker
from kingspalace.tables.actions.declaration import LoggedAction
from kingspalace.tables.actions.draft import Draft
from kingspalace.tables.actions.lineup import add_guest, guest_called
from kingspalace.tables.identity import fingerprint
from kingspalace.tables.names import read_name
from kingspalace.tables.refusal import Refusal
from kingspalace.words import say


def _pending(asker: Asker) -> list[int]:
    return [it.id for it in (asker.room.kept.requests if asker.room.kept else asker.room.claims)]


class Join(wire.Join, LoggedAction):
    open_to_strangers: ClassVar[bool] = True

    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        # A full table still takes a `join` that asks for a place back, so the limit is not in `check`.
        return [] if asker.room.is_full() else [cls("")]

    def apply(self, draft: Draft) -> None:
        name = read_name(self.name)
        namesake = guest_called(draft.room, name)
        if namesake and namesake.device == draft.device:
            return
        # At a kept table, a member lets in whoever is to share their device.
        if draft.room.kept and (namesake or not draft.mine()):
            admission.ask(draft, name, self.face, self.colour)
        elif namesake and draft.is_away(namesake):
            claims.ask_for(draft, namesake)
        else:
            add_guest(draft, draft.device, name, self.face, self.colour)


class Claim(wire.Claim, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        claimed = [claim.person for claim in asker.room.claims if claim.device == asker.device]
        return [cls(it.id) for it in asker.room.guests() if it.device != asker.device and it.id not in claimed]

    def check(self, asker: Asker) -> None:
        if asker.room.kept:
            asker.need_member()
        asker.need_guest(self.person)

    def apply(self, draft: Draft) -> None:
        person = draft.room.people[self.person]
        if draft.room.kept:
            Join(person.name).apply(draft)
        else:
            claims.ask_for(draft, person)


class HandBack(wire.HandBack, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls(claim, allow=True) for claim in _pending(asker)]

    def check(self, asker: Asker) -> None:
        if asker.room.kept:
            person = admission.place_wanted(asker, admission.may_answer(asker, self.claim))
        else:
            person = asker.room.people[claims.may_answer(asker, self.claim, self.allow).person]
        # A child who can't read would tap any bright button.
        mine = asker.mine()
        is_a_childs = all(it.id != asker.room.host and it.aids and it.aids.guidance == "junior" for it in mine)
        if is_a_childs and person not in mine:
            raise Refusal("not_host", say("Someone who isn’t playing as a Junior must answer that."))

    def apply(self, draft: Draft) -> None:
        (admission if draft.room.kept else claims).answer(draft, self.claim, self.allow)


class Withdraw(wire.Withdraw, LoggedAction):
    open_to_strangers: ClassVar[bool] = True

    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return map(cls, _pending(asker))

    def check(self, asker: Asker) -> None:
        if asker.room.kept:
            # A stranger must not be able to tell another device's request from one that doesn't exist.
            if admission.need_request(asker, self.claim).device != asker.device:
                raise claims.answered_already()
        elif claims.need_claim(asker, self.claim).device != asker.device:
            raise Refusal("not_yours", say("Only whoever made that request can withdraw it."))

    def apply(self, draft: Draft) -> None:
        if draft.room.kept:
            admission.drop_request_of(draft, draft.device)
        else:
            draft.room.claims.remove(claims.need_claim(draft, self.claim))


class Link(wire.Link, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls(it.id) for it in asker.mine()]

    def check(self, asker: Asker) -> None:
        asker.need_own(self.person)

    def apply(self, draft: Draft) -> None:
        draft.key = secrets.token_hex(16)
        draft.room.people[self.person].key = fingerprint(draft.key)


class Redeem(wire.Redeem, LoggedAction):
    open_to_strangers: ClassVar[bool] = True

    def apply(self, draft: Draft) -> None:
        key, kept = fingerprint(self.key.strip().lower()), draft.room.kept
        if kept and kept.recovery_link and kept.recovery_link.key == key:
            admission.recover(draft, draft.room.people[kept.recovery_link.person])
        elif (person := next((guest for guest in draft.room.guests() if guest.key == key), None)) is None:
            reason = say("That private link has been used or replaced. Make a new one, or join by name.")
            raise Refusal("bad_key", reason)
        elif person.device != draft.device:
            claims.move_place(draft, person, draft.device)
            draft.announce("moved", person)
        if kept:
            admission.drop_request_of(draft, draft.device)


class Watch(wire.Watch, LoggedAction):
    open_to_strangers: ClassVar[bool] = True

    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls()] if asker.room.kept else []

    def check(self, asker: Asker) -> None:
        if asker.device in asker.need_kept().watchers:
            raise Refusal("not_possible", say("This device may watch already."))

    def apply(self, draft: Draft) -> None:
        if draft.mine():
            admission.let_watch(draft, draft.device)
        else:
            admission.ask(draft, None)
