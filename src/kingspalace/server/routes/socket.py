"""Carries a table's socket."""

import logging
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from kingspalace.api.socket import Client, serve_socket
from kingspalace.server.limits import UNREAD_BYTES
from kingspalace.server.requests import RemoteCaller
from kingspalace.tables.refusal import Refusal

log = logging.getLogger(__name__)

EXTENSION = "kingspalace.protocol"


class SocketProtocol(WebSocketsSansIOProtocol):
    """uvicorn's own, except that the route can reach it, and that it pings only a peer that has gone quiet."""

    heard_at = 0.0

    def send_keepalive_ping(self) -> None:
        assert self.ping_interval is not None
        # Timers can fire a little early, so less than a second counts as none.
        if (wait := self.heard_at + self.ping_interval - self.loop.time()) > 1:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"protocol": self}
        await super().run_asgi()


class DirectSocket:
    """Writes straight to the connection. ASGI's `send` waits for a slow reader, which a table must never do."""

    def __init__(self, protocol: SocketProtocol, receive: Receive) -> None:
        self.close_code: int | None = None
        self._protocol = protocol
        self._receive = receive

    async def receive(self) -> bytes | None:
        message = await self._receive()
        if message["type"] == "websocket.disconnect" or self.close_code:
            return None
        self._protocol.heard_at = self._protocol.loop.time()
        data: bytes = message.get("bytes") or (message.get("text") or "").encode()
        return data

    def send(self, text: str) -> None:
        frames, transport = self._protocol.conn, self._protocol.transport
        if frames.state is not State.OPEN or transport.is_closing():
            return
        if transport.get_write_buffer_size() > UNREAD_BYTES:
            log.info("Dropped a socket that had stopped reading.")
            transport.abort()
            return
        frames.send_text(text.encode())
        transport.writelines(frames.data_to_send())

    def close(self, code: int) -> None:
        # Only ASGI's `send` closes politely, so the route is woken to call it.
        self.close_code = code
        self._protocol.queue.put_nowait({"type": "websocket.disconnect", "code": code})


async def table_socket(scope: Scope, receive: Receive, send: Send, code: str) -> None:
    caller = RemoteCaller(HTTPConnection(scope))
    await receive()
    await send({"type": "websocket.accept"})
    socket = DirectSocket(scope["extensions"][EXTENSION]["protocol"], receive)
    try:
        with caller.limits.sockets.hold(caller.client):
            await serve_socket(caller, code, socket)
    except Refusal as refusal:
        Client(socket, caller.language).dismiss(refusal)
    if socket.close_code:
        with suppress(OSError, RuntimeError):
            await send({"type": "websocket.close", "code": socket.close_code})
