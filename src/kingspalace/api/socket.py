"""A table's socket: the greeting, then one answer for each action."""

import asyncio
import logging
import operator
from contextlib import suppress
from functools import reduce
from typing import Protocol

import msgspec

from kingspalace.api.caller import Caller
from kingspalace.api.reading import read
from kingspalace.protocol.actions import Hello, Ping
from kingspalace.protocol.messages import Message, Pong, Refused
from kingspalace.protocol.values import Word
from kingspalace.tables.actions.declaration import TableAction
from kingspalace.tables.actions.registry import ACTIONS
from kingspalace.tables.identity import device_of
from kingspalace.tables.limits import HELLO_SECONDS, MESSAGE_BYTES
from kingspalace.tables.outgoing.encoding import encode
from kingspalace.tables.outgoing.viewer import Viewer
from kingspalace.tables.owners import is_owner
from kingspalace.tables.presence import Visit
from kingspalace.tables.refusal import REFUSABLE, Refusal, as_refusal
from kingspalace.tables.table import Table
from kingspalace.words import Language, say

log = logging.getLogger(__name__)


class Labelled(msgspec.Struct):
    id: Word = ""


HELLO = msgspec.json.Decoder(Hello)
LABELLED = msgspec.json.Decoder(Labelled)
MESSAGE: "msgspec.json.Decoder[Ping | TableAction]" = msgspec.json.Decoder(reduce(operator.or_, [Ping, *ACTIONS]))
CLOSE_CODES = {400: 4400, 401: 4400, 413: 4400, 404: 4404, 429: 4429, 500: 4500}
TRY_AGAIN_LATER = 1013


class Socket(Protocol):
    """How a runtime carries one client's messages. `send` and `close` neither wait nor raise."""

    async def receive(self) -> bytes | None:
        """The next message, or None once the socket is closed."""

    def send(self, text: str) -> None: ...

    def close(self, code: int) -> None: ...


class Client:
    """A socket, with the language of whoever reads it."""

    def __init__(self, socket: Socket, language: Language) -> None:
        self.language = language
        self.send = socket.send
        self._socket = socket

    def refuse(self, error: Exception, action_id: str | None = None) -> None:
        refusal = as_refusal(error)
        self.send(encode(Refused(refusal.code, refusal.message, action_id, refusal.person), self.language))

    def dismiss(self, reason: Exception) -> None:
        self.refuse(reason)
        self._socket.close(CLOSE_CODES.get(as_refusal(reason).status, TRY_AGAIN_LATER))


async def serve_socket(caller: Caller, code: str, socket: Socket) -> None:
    """Runs until the socket closes, or is cancelled."""
    client = Client(socket, caller.language)
    try:
        if (hello := await _greeting(socket)) is None:
            return
        device, table = device_of(hello.token), await caller.find_table(code)
        visit = Visit(device, hello.screen, hello.program, await is_owner(caller.hall.runtime.store, device))
        viewer = Viewer(visit, client, link=caller.table_link(table.code), covered=hello.covered)
        try:
            await table.enter(viewer)
            while (data := await socket.receive()) is not None:
                try:
                    caller.count_message()
                    viewer.tell(await _answer(table, viewer, data))
                except Exception as error:
                    if not isinstance(error, REFUSABLE):
                        log.exception("An action failed.")
                    client.refuse(error, _label(data))
        finally:
            table.exit(viewer)
    except REFUSABLE as error:
        client.dismiss(error)


async def _greeting(socket: Socket) -> Hello | None:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            data = await socket.receive()
    except TimeoutError:
        reason = say("No hello came within {seconds} seconds. Connect again.", seconds=HELLO_SECONDS)
        raise Refusal("busy", reason) from None
    return None if data is None else read(data, HELLO)


async def _answer(table: Table, viewer: Viewer, data: bytes) -> Message:
    if len(data) > MESSAGE_BYTES:
        reason = say("That message is too large: the limit is {limit} kB.", limit=MESSAGE_BYTES // 1024)
        raise Refusal("too_large", reason)
    action = read(data, MESSAGE)
    return Pong() if isinstance(action, Ping) else await action.perform(table, viewer)


def _label(data: bytes) -> str | None:
    """The id of a message that may be wrong in other ways, so that its sender knows what was refused."""
    with suppress(Refusal):
        return read(data, LABELLED).id if len(data) <= MESSAGE_BYTES else None
    return None
