"""What carries the protocol between this terminal and a table."""

from collections.abc import AsyncGenerator, Callable
from typing import Protocol

from kingspalace.protocol.actions import Action
from kingspalace.terminal.messages import Incoming


class RequestFailed(Exception):
    """Why a route gave no answer, in one sentence."""


class Transport(Protocol):
    def messages(self, unanswered: Callable[[], list[Action]]) -> AsyncGenerator[Incoming]:
        """Says hello, and yields the socket's messages. Raises TableError if the table is lost for good.

        When the socket drops, it yields `Connected(False)`, reconnects, and sends the `unanswered` actions again.
        """

    def send(self, action: Action) -> None: ...

    async def request(self, method: str, path: str, query: dict[str, str], body: bytes) -> bytes:
        """Calls one of the protocol's routes. Raises RequestFailed."""
