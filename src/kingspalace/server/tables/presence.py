"""Which devices are connected to a table, on this server or another."""

import time
from collections import Counter

import msgspec

# Each server repeats who it has this often. One that falls silent for three rounds is taken to have died.
ROUND_SECONDS = 5
SILENCE_SECONDS = 3 * ROUND_SECONDS


class Here(msgspec.Struct, tag="here"):
    server: str
    devices: list[str]
    asking: bool
    """The sender has just taken up this table, and wants to hear from the others."""


class Presence:
    def __init__(self) -> None:
        self._sockets: Counter[str] = Counter()
        self._elsewhere: dict[str, tuple[list[str], float]] = {}
        self.devices: frozenset[str] = frozenset()

    def is_local(self, device: str | None) -> bool:
        return device in self._sockets

    def connect(self, device: str) -> None:
        self._sockets[device] += 1
        self.recount()

    def disconnect(self, device: str) -> None:
        self._sockets -= Counter([device])
        self.recount()

    def hear(self, news: Here) -> None:
        self._elsewhere[news.server] = (news.devices, time.monotonic())
        self.recount()

    def recount(self) -> None:
        silent_since = time.monotonic() - SILENCE_SECONDS
        self._elsewhere = {server: heard for server, heard in self._elsewhere.items() if heard[1] > silent_since}
        devices = frozenset(self._sockets).union(*(devices for devices, _ in self._elsewhere.values()))
        if devices != self.devices:
            self.devices = devices
