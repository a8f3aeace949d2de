"""The plain values that the protocol's Structs hold."""

from abc import ABCMeta
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct

from kingspalace.words import Phrase, Words

# `Text` is a phrase until it is encoded for its reader, and a string on the wire. msgspec can check a value against
# one class, but not against a union of a class and `str`.
if TYPE_CHECKING:
    Text = Words
else:
    Text = ABCMeta("Text", (), {})
    Text.register(str)
    Text.register(Phrase)

Word = Annotated[str, Meta(max_length=200)]
Number = Annotated[int, Meta(ge=0, lt=2**31)]
# The engine judges house rules, in words that a player can read.
RuleValues = dict[Word, Any]
RuleSpec = Word | RuleValues | Annotated[list[Word | RuleValues], Meta(max_length=50)]
Phase = Literal["lobby", "playing", "over"]
Outcome = Literal["won", "tied", "lost"]
Speed = Literal["slow", "normal", "fast"]
Hints = Literal["on", "off", "chosen"]
Guidance = Literal["junior", "standard", "sharp_eyes"]
Timer = Annotated[int, Meta(ge=0, le=600)]
REACTIONS = ("👏", "😂", "😮", "😭", "🔥", "🤔")


class FromClient(Struct):
    """What a client sends. It may leave out any field that has a default."""


class Problem(Struct):
    """Why a request was refused."""

    code: str
    message: Text
