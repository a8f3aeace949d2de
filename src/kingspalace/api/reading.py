"""Reading a client's JSON as a Struct."""

import re
from itertools import accumulate
from typing import TypeVar

import msgspec

from kingspalace.tables.limits import NESTING
from kingspalace.tables.refusal import Refusal
from kingspalace.words import say

Shape = TypeVar("Shape")

_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(rb"[][{}]")


def read(data: bytes, decoder: msgspec.json.Decoder[Shape]) -> Shape:
    if data.count(b"[") + data.count(b"{") > NESTING and _depth(data) > NESTING:
        raise Refusal("too_large", say("That JSON is nested more than {depth} deep.", depth=NESTING))
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal("bad_request", say("That message can't be read: {fault}.", fault=str(error)[:200])) from None


def _depth(data: bytes) -> int:
    brackets = _BRACKET.findall(_STRING.sub(b"", data))
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0)
