"""Reading a log's entries, whichever format they were written in."""

from typing import Any

import msgspec

from kingspalace.tables.log.entries import FORMAT, Entry
from kingspalace.tables.names import same_name

_decode = msgspec.json.Decoder(Entry).decode


def read_entry(stored: bytes) -> Entry:
    entry = _decode(stored)
    if entry.room is None or entry.room.format >= FORMAT:
        return entry
    # Format 1 also had a notice in English. Notices are only passed on as they happen, so that one is not read.
    values = msgspec.json.decode(stored)
    _to_format_3(values["room"])
    return msgspec.convert(values, Entry, str_keys=True)


def _to_format_3(room: dict[str, Any]) -> None:
    """Formats 1 and 2 had claims at ordinary tables, and requests and stats only at kept ones."""
    people, kept = room["people"], room.get("kept") or {}
    for person in people.values():
        person["handovers"] = [{"device": device, "at": None} for device in person.get("lost_by", ())]
    room["requests"] = [
        claim | {"number": claim.get("number") or claim["id"], "name": people[str(claim["person"])]["name"]}
        for claim in room.get("claims", ())
    ]
    for request in kept.get("requests", ()):
        namesakes = (
            it["id"] for it in people.values() if "device" in it and same_name(it["name"], request.get("name", ""))
        )
        room["requests"].append(request | {"person": next(namesakes, None)})
    room["stats"], room["format"] = kept.get("records"), FORMAT
