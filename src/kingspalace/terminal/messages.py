"""What the terminal adds to the protocol's messages and actions, and the one way in for what a table sends."""

import json
import unicodedata
from typing import Any, TypeVar, get_args

import msgspec
from msgspec import Struct

from kingspalace.protocol.actions import Action
from kingspalace.protocol.coach import Hint, Review
from kingspalace.protocol.messages import Message
from kingspalace.tables.names import JOINERS

Shape = TypeVar("Shape")

_MESSAGE_TYPES = {kind.__struct_config__.tag: kind for kind in get_args(Message)}


class TableError(ValueError):
    """Why there can be no seat at this table, in one sentence."""


class Connected(Struct):
    is_up: bool


class News(Struct):
    """A sentence from the terminal itself: that a record was saved, or that games no longer can be."""

    text: str


class HintRequest(Struct):
    """Is answered by a `Hint`."""


class ReviewRequest(Struct):
    """Is answered by a `Review`."""

    record: str


class SaveRequest(Struct):
    """Is answered by `News`."""

    record: str


RouteRequest = HintRequest | ReviewRequest | SaveRequest
Incoming = Message | Hint | Review | Connected | News
Outgoing = Action | RouteRequest


def read_message(data: str | bytes) -> Message | None:
    """None for a type of message that a later server has added. Fields that it has added are dropped."""
    match harmless(json.loads(data)):
        case {"type": str(kind)} as fields if kind in _MESSAGE_TYPES:
            try:
                message: Message = msgspec.convert(fields, _MESSAGE_TYPES[kind])
            except msgspec.ValidationError as error:
                raise unreadable(error) from None
            return message
    return None


def read_answer(data: bytes, shape: type[Shape]) -> Shape:
    """Raises ValueError if a route's answer has another shape."""
    return msgspec.convert(harmless(json.loads(data)), shape)


def unreadable(cause: Exception) -> TableError:
    return TableError(f"This version can't read that table. Upgrade it, or open the link in a browser. ({cause})")


def harmless(value: Any) -> Any:
    """The JSON value, less any character that a terminal would obey, or that would break or reorder a line."""
    if isinstance(value, str):
        return value if value.isprintable() else "".join(map(_harmless_letter, value))
    if isinstance(value, dict):
        return {harmless(key): harmless(item) for key, item in value.items()}
    return [harmless(item) for item in value] if isinstance(value, list) else value


def _harmless_letter(letter: str) -> str:
    if letter.isspace():
        return " "
    return "" if unicodedata.category(letter) in ("Cc", "Cf", "Cs") and not JOINERS.match(letter) else letter
