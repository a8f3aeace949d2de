"""The way to a table on a server."""

import asyncio
import json
import random
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from http.client import HTTPException
from typing import Literal
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from kingspalace.protocol.actions import Action, Hello, Ping
from kingspalace.protocol.messages import Refused, TableMessage
from kingspalace.protocol.values import FromClient, Problem
from kingspalace.terminal.concurrency import in_a_thread
from kingspalace.terminal.link import Link
from kingspalace.terminal.messages import Connected, Incoming, TableError, read_answer, read_message
from kingspalace.terminal.transport import RequestFailed

PING_SECONDS = 3.0
DEAD_SECONDS = 7.0
FIRST_RETRY_SECONDS = 0.25
LONGEST_RETRY_SECONDS = 3.0
REQUEST_SECONDS = 30
_FINAL_CLOSE_CODES = (4400, 4404, 4500)


class RemoteTransport:
    """After reaching the table once, it reconnects for as long as the table exists."""

    def __init__(self, link: Link, token: str, *, is_program: bool = False) -> None:
        self._hello = Hello(token, program=is_program)
        self._link = link
        self._token = token
        self._outbox: asyncio.Queue[FromClient] = asyncio.Queue()

    async def messages(self, unanswered: Callable[[], list[Action]]) -> AsyncGenerator[Incoming]:
        delay, was_reached, last_refusal = FIRST_RETRY_SECONDS, False, "The table closed the connection."
        while True:
            try:
                async with aclosing(self._visit(unanswered)) as visit:
                    async for message in visit:
                        if isinstance(message, TableMessage):
                            delay, was_reached = FIRST_RETRY_SECONDS, True
                        elif isinstance(message, Refused):
                            last_refusal = str(message.message)
                        yield message
            except (OSError, WebSocketException, json.JSONDecodeError) as error:
                closed = error.rcvd if isinstance(error, ConnectionClosed) else None
                if closed and (closed.code in _FINAL_CLOSE_CODES or (closed.code >= 4000 and not was_reached)):
                    raise TableError(last_refusal) from None
                if not was_reached:
                    advice = "Check that it is running, and that you are on its network."
                    raise TableError(f"Can't reach a table at {self._link.address}. {advice}") from None
            yield Connected(False)
            await asyncio.sleep(delay * random.uniform(0.5, 1))
            delay = min(delay * 2, LONGEST_RETRY_SECONDS)

    def send(self, action: FromClient) -> None:
        self._outbox.put_nowait(action)

    async def request(self, method: str, path: str, query: dict[str, str], body: bytes) -> bytes:
        url = f"{self._link.api}{path}{'?' if query else ''}{urlencode(query)}"
        request = Request(url, body or None, method=method)
        request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        return await in_a_thread(lambda: self._fetch(request))

    async def _visit(self, unanswered: Callable[[], list[Action]]) -> AsyncGenerator[Incoming]:
        """Yields one socket's messages, and raises when that socket closes."""
        url = f"{self._link.api.replace('http', 'ws', 1)}tables/{self._link.code}/socket"
        proxy: Literal[True] | None = None if self._link.is_nearby else True
        async with connect(
            url, proxy=proxy, ping_interval=None, open_timeout=DEAD_SECONDS, close_timeout=0.5
        ) as socket:
            self._outbox = asyncio.Queue()
            for message in (self._hello, *unanswered()):
                self.send(message)
            speaking = asyncio.create_task(self._speak(socket))
            try:
                while True:
                    if heard := read_message(await self._hear(socket)):
                        yield heard
            finally:
                speaking.cancel()

    async def _speak(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                await socket.send(msgspec.json.encode(await self._outbox.get()), text=True)

    async def _hear(self, socket: ClientConnection) -> str | bytes:
        # Python 3.11's `wait_for` loses a cancellation that comes together with a message.
        with suppress(TimeoutError):
            async with asyncio.timeout(PING_SECONDS):
                return await socket.recv()
        self.send(Ping())
        async with asyncio.timeout(DEAD_SECONDS - PING_SECONDS):
            return await socket.recv()

    def _fetch(self, request: Request) -> bytes:
        opener = build_opener(ProxyHandler({} if self._link.is_nearby else None))
        try:
            try:
                with opener.open(request, timeout=REQUEST_SECONDS) as answer:
                    return bytes(answer.read())
            except HTTPError as refusal:
                with refusal:
                    raise RequestFailed(read_answer(refusal.read(), Problem).message) from None
        except (OSError, HTTPException, ValueError):
            raise RequestFailed("The answer didn't arrive. Try again.") from None
