"""A live table. A change goes one way: judged on a draft, committed to the log, and only then shown."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from kingspalace.server.limits import ENTRIES_A_TABLE
from kingspalace.server.refusal import REFUSABLE, Refusal
from kingspalace.server.settings import Settings
from kingspalace.server.store import NoSuchTable, Store, StoreError
from kingspalace.server.tables.autopilot import Autopilot, Judge
from kingspalace.server.tables.draft import Draft
from kingspalace.server.tables.entries import Entry, Notice, read_entry
from kingspalace.server.tables.listings import finished_game, table_listing
from kingspalace.server.tables.playing import waiting_seats
from kingspalace.server.tables.presence import Here, Presence
from kingspalace.server.tables.returning import come_back
from kingspalace.server.tables.state import State, fold
from kingspalace.server.tables.viewer import Viewer, encode
from kingspalace.server.workers import Workers

Result = TypeVar("Result")
log = logging.getLogger(__name__)

# An action resent later than this is not recognised; but a move that old is stale, and refused for that.
ACTIONS_REMEMBERED = 100


class Reaction(msgspec.Struct, tag="reaction"):
    person: int
    seat: int | None
    emoji: str


Passing = Reaction | Notice
read_signal = msgspec.json.Decoder(Here | Passing).decode


class Table:
    def __init__(
        self, code: str, entries: Sequence[bytes], store: Store, settings: Settings, bots: Workers, server_id: str
    ) -> None:
        self.code = code
        self.viewers: list[Viewer] = []
        self.presence = Presence()
        self.used_at = time.monotonic()
        self.ended: Exception | None = None
        """Why the table can't be used any more."""
        self.behind = False
        """Whether the log may hold entries that this server has not read."""
        self._store = store
        self._server_id = server_id
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._autopilot = Autopilot(settings, bots, lambda judge: self.spawn(self.act(judge)))
        try:
            read = [read_entry(entry) for entry in entries]
            self.state = fold(read)
        except Exception as error:
            raise self._unreadable(error) from error
        self._actions = deque((entry.action for entry in read if entry.action), ACTIONS_REMEMBERED)

    async def act(self, judge: Judge, device: str | None = None, action_id: str = "") -> str | None:
        """Judges an action and commits it, once however often its id comes. Returns any key that it made."""
        action = f"{device[:8]}:{action_id}" if device and action_id else None
        async with self._lock:
            while action is None or action not in self._actions:
                if self.ended:
                    raise self.ended
                draft = Draft(self.state, device, self.presence.devices)
                try:
                    judge(draft)
                except REFUSABLE:
                    # The client may know of an entry that another server wrote, and this one has yet to hear of.
                    if self._store.shared and await self._read_on():
                        continue
                    raise
                entry = draft.entry(None if draft.key else action)
                if entry is None or await self._commit(entry, draft.state):
                    return draft.key
                await self._read_on()
        return None

    async def catch_up(self) -> None:
        async with self._lock:
            await self._read_on()

    async def enter(self, viewer: Viewer) -> None:
        self.viewers.append(viewer)
        self.presence.connect(viewer.device)
        if self._store.shared:
            with suppress(StoreError):
                await self.catch_up()
        self.say_who_is_here(asking=len(self.viewers) == 1)
        await self.publish()
        with suppress(StoreError):
            await self.act(come_back, viewer.device)

    async def exit(self, viewer: Viewer) -> None:
        if viewer in self.viewers:
            self.viewers.remove(viewer)
            self.presence.disconnect(viewer.device)
            self.used_at = time.monotonic()
            self.say_who_is_here()
            await self.publish()

    async def publish(self) -> None:
        """Brings every socket up to date. Sending never waits, so nothing comes between these messages."""
        state, present = self.state, self.presence.devices
        if not self.viewers or self.ended:
            self._autopilot.stop()
            return
        waiting = waiting_seats(state.shown.game) if state.shown else []
        self._autopilot.plan(state, present, waiting)
        for viewer in tuple(self.viewers):
            for frame in viewer.news(self.code, state, present, waiting, self._autopilot.deadline):
                await viewer.send(frame)

    async def tell(self, message: Passing) -> None:
        """Passes on something that is not worth keeping, on every server."""
        self._store.broadcast(self.code, msgspec.json.encode(message))
        await self._relay(message)

    def say_who_is_here(self, *, asking: bool = False) -> None:
        if self._store.shared:
            guests = {guest.device for guest in self.state.room.guests() if guest.device}
            here = Here(self._server_id, sorted(filter(self.presence.is_local, guests)), asking)
            self._store.broadcast(self.code, msgspec.json.encode(here))

    async def hear(self, signal: bytes) -> None:
        """Takes in another server's `tell` or `say_who_is_here`."""
        message = read_signal(signal)
        if isinstance(message, Here):
            self.presence.hear(message)
            if message.asking:
                self.say_who_is_here()
            await self.publish()
        else:
            await self._relay(message)

    async def end(self, reason: Exception) -> None:
        self.ended = reason
        self._autopilot.stop()
        for viewer in tuple(self.viewers):
            await viewer.dismiss(reason)

    def spawn(self, work: Coroutine[Any, Any, Result]) -> "asyncio.Task[Result]":
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._task_done)
        return task

    def _task_done(self, task: "asyncio.Task[Any]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, REFUSABLE):
            log.error("A table's own work failed.", exc_info=error)

    async def _commit(self, entry: Entry, after: State) -> bool:
        if not after.room.guests():
            await self._store.delete(self.code)
            self.spawn(self.end(NoSuchTable()))
            self.ended = NoSuchTable()
            return True
        if after.entries > ENTRIES_A_TABLE:
            raise Refusal("too_many", f"This table has seen {ENTRIES_A_TABLE:,} moves, its limit. Start a new one.")
        listing = table_listing(self.code, after) if entry.room else None
        finished = finished_game(after) if entry.step else None
        try:
            if not await self._store.append(
                self.code, self.state.entries, msgspec.json.encode(entry), listing, finished
            ):
                return False
        except StoreError:
            # It may have been committed all the same.
            self.behind = True
            raise
        # Viewers know an unchanged room by its identity.
        await self._advance(after if entry.room else State(self.state.room, after.play, after.entries), [entry])
        return True

    async def _read_on(self) -> bool:
        """Takes in what others have appended, and says whether there was any."""
        self.behind = True
        try:
            unread = await self._store.read(self.code, self.state.entries)
        except NoSuchTable as error:
            await self.end(error)
            raise
        self.behind = False
        state = self.state
        try:
            entries = [read_entry(entry) for entry in unread]
            for entry in entries:
                state = state.after(entry)
        except Exception as error:
            await self.end(refusal := self._unreadable(error))
            raise refusal from error
        if entries:
            await self._advance(state, entries)
        return bool(entries)

    async def _advance(self, state: State, entries: Sequence[Entry]) -> None:
        self.state = state
        self._actions.extend(entry.action for entry in entries if entry.action)
        if any(entry.room for entry in entries):
            self.say_who_is_here()
        await self.publish()
        for entry in entries:
            if entry.notice:
                await self._relay(entry.notice)

    async def _relay(self, message: Passing) -> None:
        frame = encode(message)
        for viewer in tuple(self.viewers):
            await viewer.send(frame)

    def _unreadable(self, error: Exception) -> Refusal:
        log.error("Table %s can't be read: %s: %s", self.code, type(error).__name__, error)
        return Refusal("unreadable", "This table's saved game can't be read. Start a new table; others are unharmed.")
