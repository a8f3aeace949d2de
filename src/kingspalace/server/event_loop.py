"""The event loop for each system."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

Accepted = TypeVar("Accepted")

ACCEPT_AGAIN_SECONDS = 0.01
# How Windows reports a peer that gave up before it was accepted.
ERROR_NETNAME_DELETED = 64


async def accept_past_lost_peers(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    """Windows' loop closes the listener for good if accepting one connection fails (CPython issue 93821)."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(ACCEPT_AGAIN_SECONDS)


def report_all_but_lost_peers(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if getattr(context.get("exception"), "winerror", None) != ERROR_NETNAME_DELETED:
        loop.default_exception_handler(context)


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # The selector loop has no such fault, but on Windows it fails at 512 sockets.
        class Proactor(asyncio.IocpProactor):
            def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
                return asyncio.ensure_future(accept_past_lost_peers(super().accept, listener))

        loop = asyncio.ProactorEventLoop(Proactor())
        loop.set_exception_handler(report_all_but_lost_peers)
    else:
        import uvloop

        loop = uvloop.new_event_loop()
    return loop
