"""Checks each commit that lets a device in, from what it saw happen rather than from what the table remembers."""

import itertools
from collections import defaultdict

from kingspalace.tables.identity import fingerprint
from kingspalace.tables.log.access import TAKE_BACK_SECONDS
from kingspalace.tables.log.upgrade import read_entry


class DoorWatch:
    def __init__(self, evening, keys):
        """`keys` is the list, which may grow, of the keys that the table has given out."""
        self.evening, self.keys, self.owners = evening, keys, set()
        self.faults = []
        self._ticks = itertools.count(1)
        self._here_since, self._last_here = defaultdict(int), defaultdict(int)
        self._taken_from = defaultdict(dict)
        """For each person, when each device lost their place on someone else's word."""
        self._room = evening.state.room
        self._append, evening.store.append = evening.store.append, self._check_and_append
        self._run, evening.run = evening.run, self._run_and_look

    def _run_and_look(self, work=None):
        result = self._run(work)
        self._look()
        # The table would turn an assertion inside a commit into a refusal.
        assert not self.faults
        return result

    def _look(self):
        present = {fingerprint(it.token) for it in self.evening.devices if it.is_connected}
        self._last_here |= {it.id: next(self._ticks) for it in self._room.guests() if it.device in present}
        return present

    async def _check_and_append(self, table, number, stored, *rest, **named):
        entry, before, present = read_entry(stored), self._room, self._look()
        if table == self.evening.code and entry.room:
            devices = {fingerprint(it.token)[:8]: it for it in self.evening.devices}
            actor = devices.get((entry.action or "").partition(":")[0])
            for person in entry.room.guests():
                was = before.known(person.id)
                if person.id not in before.people or was.device != person.device:
                    if not (actor and self._may(actor, before, was, person, present)):
                        self.faults.append(f"{person.name} went to {person.device} by {actor and actor.last_sent}")
                    if was is None:
                        self._here_since[person.id] = self._last_here[person.id] = next(self._ticks)
            host = entry.room.person(entry.room.host)
            if host.id != before.host and host.is_program:
                self.faults.append(f"{host.name}, a program, became host")
            self._room = entry.room
        return await self._append(table, number, stored, *rest, **named)

    def _may(self, actor, before, was, person, present):
        device, sent, date = fingerprint(actor.token), actor.last_sent, self.evening.clock.date()
        own = before.held_by(device)
        if sent["type"] == "redeem":
            return sent["key"] in self.keys and person.device == device
        if sent["type"] != "hand_back":
            if was is None:
                return person.device == device and (not before.kept or (own and not actor.is_program))
            lost_at = self._taken_from[person.id].get(device)
            is_in_time = lost_at is not None and date < lost_at + TAKE_BACK_SECONDS
            return person.device == device and (is_in_time or (was.device == device and not before.kept))
        if was and was.device != device:
            self._taken_from[person.id][was.device] = date
        if actor.is_program or device in self.owners or was is None:
            return not actor.is_program and (device in self.owners or own)
        if person.id in before.people and was.device in present and not was.is_program:
            return was.device == device
        return person.device != device and any(self._here_since[it.id] <= self._last_here[person.id] for it in own)
