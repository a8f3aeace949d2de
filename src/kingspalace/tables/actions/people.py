"""What each person chooses for themselves: a name, a face and aids. The host may choose the last two for anyone."""

from collections.abc import Iterable
from typing import Self

from kingspalace.protocol import actions as wire
from kingspalace.protocol.messages import Aids
from kingspalace.tables import faces
from kingspalace.tables.actions.asker import Asker
from kingspalace.tables.actions.declaration import LoggedAction
from kingspalace.tables.actions.draft import Draft
from kingspalace.tables.actions.lineup import give_name
from kingspalace.tables.names import read_name
from kingspalace.tables.refusal import Refusal
from kingspalace.words import say


class Rename(wire.Rename, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls(it.id, it.name) for it in asker.mine()]

    def check(self, asker: Asker) -> None:
        asker.need_own(self.person)

    def apply(self, draft: Draft) -> None:
        person = draft.room.people[self.person]
        old = person.name
        give_name(draft.room, person, read_name(self.name))
        draft.announce("renamed", person, old=old)


class SetFace(wire.SetFace, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls(it.id) for it in asker.in_charge_of()]

    def check(self, asker: Asker) -> None:
        asker.need_guest_to_choose_for(self.person)

    def apply(self, draft: Draft) -> None:
        person = draft.room.people[self.person]
        if self.face is not None:
            person.face = faces.read_face(self.face)
        if self.colour is not None and (colour := faces.read_colour(self.colour)) != person.colour:
            if other := faces.guest_in(draft.room, colour, person):
                raise Refusal("not_possible", say("{name} has that colour. Choose another.", name=other.name))
            faces.recolour(draft.room, person, colour)


class SetAids(wire.SetAids, LoggedAction):
    @classmethod
    def offers(cls, asker: Asker) -> Iterable[Self]:
        return [cls(it.id) for it in asker.in_charge_of()]

    def check(self, asker: Asker) -> None:
        asker.need_guest_to_choose_for(self.person)

    def apply(self, draft: Draft) -> None:
        person = draft.room.people[self.person]
        before = person.aids or Aids()
        person.aids = Aids(
            self.guidance or before.guidance,
            before.easy_to_see if self.easy_to_see is None else self.easy_to_see,
            before.spoken if self.spoken is None else self.spoken,
        )
