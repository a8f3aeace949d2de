"""A table's WebSocket: the greeting, then one answer for each action."""

import asyncio
import logging
import operator
from contextlib import suppress
from functools import reduce

import msgspec
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from kingspalace.server import callers, messages
from kingspalace.server.identity import device_of
from kingspalace.server.limits import HELLO_SECONDS, MESSAGE_BYTES
from kingspalace.server.refusal import REFUSABLE, Refusal, as_refusal
from kingspalace.server.tables.judge import JUDGES
from kingspalace.server.tables.table import Reaction, Table
from kingspalace.server.tables.viewer import Viewer, encode

log = logging.getLogger(__name__)


class Labelled(msgspec.Struct):
    id: messages.Word = ""


HELLO = msgspec.json.Decoder(messages.Hello)
LABELLED = msgspec.json.Decoder(Labelled)
MESSAGE: "msgspec.json.Decoder[messages.Ping | messages.Action]" = msgspec.json.Decoder(
    reduce(operator.or_, [messages.Ping, messages.Look, messages.Reveal, messages.React, *JUDGES])
)
PONG = encode({"type": "pong"})
CLOSE_CODES = {400: 4400, 401: 4400, 413: 4400, 404: 4404, 429: 4429, 500: 4500}
TRY_AGAIN_LATER = 1013
WRITE_TEXT = "write_text"
"""Where, in a socket's state, the server leaves the function that writes to it."""


class Connection:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._write = socket.scope["state"][WRITE_TEXT]
        self._open = True

    async def receive(self) -> bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            self._open = False
            raise WebSocketDisconnect
        data: bytes = message.get("bytes") or message.get("text", "").encode()
        return data

    async def send(self, frame: str) -> None:
        self._write(frame)

    async def refuse(self, error: Exception, action_id: str | None = None) -> None:
        refusal = as_refusal(error)
        await self.send(encode({"type": "refused", "id": action_id, "code": refusal.code, "message": refusal.message}))

    async def dismiss(self, reason: Exception) -> None:
        await self.refuse(reason)
        if self._open:
            self._open = False
            # A socket can close at any moment, in many ways. That is its own reader's business, not the sender's.
            with suppress(Exception):
                await self._socket.close(CLOSE_CODES.get(as_refusal(reason).status, TRY_AGAIN_LATER))


async def table_socket(socket: WebSocket) -> None:
    limits, client = callers.services(socket).limits, callers.client(socket)
    await socket.accept()
    connection = Connection(socket)
    try:
        with limits.sockets.hold(client):
            hello = await _greeting(connection)
            device = device_of(hello.token)
            table = await callers.table(socket)
            viewer = Viewer(device, connection, screen=hello.screen, link=callers.table_link(socket, table.code))
            try:
                await table.enter(viewer)
                while True:
                    data = await connection.receive()
                    try:
                        limits.messages.spend(client)
                    except Refusal as refusal:
                        await connection.refuse(refusal, _label(data))
                    else:
                        await _answer(connection, table, viewer, data)
            finally:
                await table.exit(viewer)
    except REFUSABLE as error:
        await connection.dismiss(error)
    except WebSocketDisconnect:
        pass


async def _greeting(connection: Connection) -> messages.Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return messages.read(await connection.receive(), HELLO)
    except TimeoutError:
        raise Refusal("busy", f"No hello came within {HELLO_SECONDS} seconds. Connect again.") from None


async def _answer(connection: Connection, table: Table, viewer: Viewer, data: bytes) -> None:
    try:
        if len(data) > MESSAGE_BYTES:
            raise Refusal("too_large", f"That message is too large: the limit is {MESSAGE_BYTES // 1024} kB.")
        message = messages.read(data, MESSAGE)
        if isinstance(message, messages.Ping):
            return await connection.send(PONG)
        key = await _perform(table, viewer, message)
    except Exception as error:
        if not isinstance(error, REFUSABLE):
            log.exception("An action failed.")
        return await connection.refuse(error, _label(data))
    private = {"key": key, "link": f"{viewer.link}/seat/{key}"} if key else {}
    return await connection.send(encode({"type": "ok", "id": message.id, **private}))


def _label(data: bytes) -> str | None:
    """The id of a message that may be wrong in other ways, so that its sender knows what was refused."""
    with suppress(Refusal):
        return messages.read(data, LABELLED).id if len(data) <= MESSAGE_BYTES else None
    return None


async def _perform(table: Table, viewer: Viewer, action: messages.Action) -> str | None:
    match action:
        case messages.Look():
            await _look(table, viewer, action)
        case messages.Reveal():
            await _reveal(table, viewer, action)
        case messages.React():
            await _react(table, viewer, action)
        case _:
            if isinstance(action, messages.Move | messages.TakeBack) and action.seat is None:
                action.seat = viewer.seat
            return await table.act(lambda draft: JUDGES[type(action)](draft, action), viewer.device, action.id)
    return None


async def _look(table: Table, viewer: Viewer, action: messages.Look) -> None:
    play = table.state.shown
    if action.seat is None:
        viewer.looking = None
    elif play is None or viewer.screen or action.seat not in table.state.room.seats_of(viewer.device):
        raise Refusal("not_yours", "That is not your seat.")
    else:
        viewer.looking = (play.number, action.seat)
    await table.publish()


async def _reveal(table: Table, viewer: Viewer, action: messages.Reveal) -> None:
    play = table.state.shown
    if action.on and (play is None or not play.game.is_over):
        raise Refusal("wrong_phase", "The cards can be shown only when the game is over.")
    viewer.revealing = play.number if action.on and play else 0
    await table.publish()


async def _react(table: Table, viewer: Viewer, action: messages.React) -> None:
    room = table.state.room
    mine = [person.id for person in room.held_by(viewer.device)]
    looked_at = [] if viewer.seat is None else [room.seats[viewer.seat]]
    person = action.person if action.person is not None else next(iter(looked_at + mine), None)
    if person is None or person not in mine:
        raise Refusal("not_yours", "Join the table to react.")
    if action.emoji not in messages.REACTIONS:
        raise Refusal("bad_request", f"Choose a reaction from {' '.join(messages.REACTIONS)}.")
    await table.tell(Reaction(person, room.seats.index(person) if person in room.seats else None, action.emoji))


ROUTES = [WebSocketRoute("/tables/{code}/socket", table_socket)]
