"""What one client may ask of the server. The numbers are far above what a family behind one address needs."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from kingspalace.tables.refusal import Refusal
from kingspalace.words import Words, say

UNREAD_BYTES = 256 * 1024
UNREAD_SECONDS = 30


class Rate:
    """So many at once for each client, coming back evenly over so many seconds."""

    def __init__(self, count: int, seconds: float, sentence: Words, *, enforced: bool = True) -> None:
        self._interval = seconds / count if enforced else 0.0
        self._seconds = seconds
        self._sentence = sentence
        self._refilled_at: dict[str, float] = {}

    def check(self, client: str) -> None:
        if self._refilled_at.get(client, 0.0) + self._interval > time.monotonic() + self._seconds:
            raise Refusal("too_fast", self._sentence)

    def spend(self, client: str) -> None:
        if self._interval:
            self.check(client)
            self.charge(client, 1)

    def charge(self, client: str, count: int) -> None:
        """For what has been done already, so the client may go past the limit this once."""
        self._refilled_at[client] = max(self._refilled_at.get(client, 0.0), time.monotonic()) + count * self._interval

    def evict_idle_clients(self) -> None:
        now = time.monotonic()
        self._refilled_at = {client: at for client, at in self._refilled_at.items() if at > now}


class Quota:
    """So many held at the same time by each client."""

    def __init__(self, count: int, sentence: Words, *, enforced: bool = True) -> None:
        self._count = count if enforced else float("inf")
        self._sentence = sentence
        self._held: Counter[str] = Counter()

    @contextmanager
    def hold(self, client: str) -> Iterator[None]:
        if self._held[client] >= self._count:
            raise Refusal("too_many", self._sentence)
        self._held[client] += 1
        try:
            yield
        finally:
            self._held[client] -= 1
            if not self._held[client]:
                del self._held[client]


class ClientLimits:
    """A client is an address, or for IPv6 a /64 network."""

    def __init__(self, *, enforced: bool) -> None:
        self.requests = Rate(300, 10, say("Too many requests: the limit is 30 a second. Slow down."), enforced=enforced)
        self.messages = Rate(500, 5, say("Too many messages: the limit is 100 a second. Slow down."), enforced=enforced)
        self.tables = Rate(
            120, 3600, say("Too many new tables: the limit is 120 an hour. Wait a minute."), enforced=enforced
        )
        self.guesses = Rate(30, 300, say("Too many wrong table codes. Try again in ten seconds."), enforced=enforced)
        self.stored = Rate(
            500_000_000, 24 * 3600, say("Your address has loaded 500 MB today. Try again later."), enforced=enforced
        )
        self.files = Quota(1, say("Your address is saving or loading another file. Let it finish."), enforced=enforced)
        self.sockets = Quota(100, say("Your address has 100 connections open. Close some tabs."), enforced=enforced)
        self.jobs = Quota(
            8, say("Your address has 8 hints, reviews or lab runs going. Let one finish."), enforced=enforced
        )

    def evict_idle_clients(self) -> None:
        for rate in (self.requests, self.messages, self.tables, self.guesses, self.stored):
            rate.evict_idle_clients()
