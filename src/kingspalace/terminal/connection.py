"""A place at a table, whether that is in this process or across the network."""

import asyncio
import json
import secrets
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from pathlib import Path

from kingspalace.terminal.scene import harmless
from kingspalace.terminal.transport import Message, RequestFailed, TableError, Transport


class Connection:
    """Speaks docs/protocol.md. It joins the table, gives each action its id, and calls the routes.

    Three more actions stand for routes: `hint`, `review` and `save_record`. A `hint`, `review` or `saved` message
    answers them, or a refusal does. Any other answer says what type of action it `answers`.
    The message `connection` says whether the line is `up`. A `leave` that `quits` ends the messages.
    """

    def __init__(self, transport: Transport, name: str = "", key: str | None = None) -> None:
        """`name` is to join under, if this device has nobody at the table yet; `key` is a private link's."""
        self._transport = transport
        self._name = name
        self._key = key
        self._inbox: asyncio.Queue[Message | Exception | None] = asyncio.Queue()
        self._unanswered: dict[str, Message] = {}
        self._routes: dict[str, Callable[[Message], Awaitable[Message]]] = {
            "hint": self._hint,
            "review": self._review,
            "save_record": self._save_record,
        }
        self._requests: dict[str, asyncio.Task[None]] = {}
        self._table: Message = {}
        self._seat: int | None = None

    async def messages(self) -> AsyncGenerator[Message]:
        """Keeps the place for as long as it is read, or until its person leaves. Raises TableError if it can't."""
        listening = asyncio.create_task(self._listen())
        try:
            while (message := await self._inbox.get()) is not None:
                if isinstance(message, Exception):
                    raise message
                yield message
        finally:
            jobs = [listening, *self._requests.values()]
            for job in jobs:
                job.cancel()
            await asyncio.wait(jobs)

    @property
    def has_more_to_say(self) -> bool:
        """Whether an action awaits its answer, or a message has yet to be read."""
        is_asking = not all(request.done() for request in self._requests.values())
        return is_asking or bool(self._unanswered) or not self._inbox.empty()

    def send(self, action: Message) -> None:
        """A double press, while the line is slow, is one action."""
        kind = action["type"]
        if kind in self._routes:
            if kind not in self._requests or self._requests[kind].done():
                self._requests[kind] = asyncio.create_task(self._ask(action))
        elif action not in self._unanswered.values():
            number = secrets.token_hex(8)
            self._unanswered[number] = action
            self._transport.send({**action, "id": number})

    def _to_resend(self) -> list[Message]:
        return [{**action, "id": number} for number, action in self._unanswered.items()]

    async def _listen(self) -> None:
        try:
            async with aclosing(self._transport.messages(self._to_resend)) as messages:
                async for message in messages:
                    self._receive(message)
        except Exception as error:
            self._inbox.put_nowait(error)

    def _receive(self, message: Message) -> None:
        answered = self._unanswered.pop(message.get("id") or "", {})
        match message["type"], answered.get("type"):
            case "refused", "join" if message["code"] in ("name_taken", "bad_name"):
                raise TableError(f"{harmless(message['message'])} Give another with --name.")
            case "refused", "redeem" if not self._table["you"]:
                raise TableError(harmless(message["message"]))
            case "refused", "redeem":
                message = {"type": "ok"}  # The private link has already brought its seat here.
            case "refused", _ if not self._table:
                return
            case "ok", "leave" if answered.get("quits"):
                self._inbox.put_nowait(None)
            case "table", _:
                if not self._table and self._key:
                    self.send({"type": "redeem", "key": self._key})
                elif not self._table and not message["you"] and not message["lost"]:
                    self.send({"type": "join", "name": self._name})
                self._table = message
                self._inbox.put_nowait({"type": "connection", "up": True})
            case "game", _:
                self._look_at_the_seat_to_move(message)
        self._inbox.put_nowait(message | {"answers": answered["type"]} if answered else message)

    def _look_at_the_seat_to_move(self, game: Message) -> None:
        """A private link can bring a second seat to a terminal that has one."""
        own = [seat for seat, person in enumerate(self._table["seats"]) if person in self._table["you"]]
        wanted = [seat for seat in own if seat in game["waiting"]] or own
        if wanted and game["view"]["seat"] not in wanted:
            self.send({"type": "look", "seat": wanted[0]})
        self._seat = game["view"]["seat"]

    async def _ask(self, action: Message) -> None:
        try:
            answer = await self._routes[action["type"]](action)
        except RequestFailed as error:
            answer = {"type": "refused", "message": str(error)}
        except (ValueError, LookupError):
            answer = {"type": "refused", "message": "The answer couldn't be read. Try again."}
        self._inbox.put_nowait(answer)

    async def _hint(self, action: Message) -> Message:
        body = json.dumps({"seat": self._seat}).encode()
        answer = await self._transport.request("POST", f"tables/{self._table['code']}/hint", {}, body)
        return {**json.loads(answer), "type": "hint"}

    async def _record(self, action: Message) -> bytes:
        return await self._transport.request("GET", f"finished/{_plain(action['record'])}/record", {}, b"")

    async def _review(self, action: Message) -> Message:
        lines = await self._transport.request("POST", "review", {"seat": str(self._seat)}, await self._record(action))
        last = json.loads(lines.splitlines()[-1])
        return {**last, "type": "review" if "chances" in last else "refused"}

    async def _save_record(self, action: Message) -> Message:
        record, file = await self._record(action), Path(f"kingspalace-{_plain(action['record'])[:8]}.txt")
        try:
            if not (file.exists() and file.read_bytes() == record):
                with file.open("xb") as opened:
                    opened.write(record)
        except OSError as error:
            raise RequestFailed(f"Can't write {file} in this folder: {error.strerror}.") from None
        return {"type": "saved", "file": str(file)}


def _plain(record_id: str) -> str:
    """It goes into a file's name, and comes from a server."""
    return "".join(letter for letter in record_id if letter.isascii() and letter.isalnum())
