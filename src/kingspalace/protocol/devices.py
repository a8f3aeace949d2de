"""Using several devices as one person."""

from typing import Annotated

from msgspec import Meta, Struct

from kingspalace.protocol.values import FromClient, Word


class NamedDevice(FromClient):
    name: Annotated[str, Meta(max_length=40)] = ""
    """What the list of devices will call this one."""


class OpenedLink(NamedDevice, kw_only=True):
    key: Word


class DeviceKey(Struct):
    key: str
    """For the link `#/devices/KEY`."""


class SameNumber(FromClient):
    number: Word


class Pairing(Struct):
    """A link that this device has made or opened."""

    number: str | None
    """For both screens to show, once the link has been opened."""
    confirmed: bool
    """By this device."""
    done: bool


class ListedDevice(Struct):
    id: int
    name: str
    since: float
    yours: bool
    """Whether it is the one that is asking."""
    may_shut_out: bool


class Devices(Struct):
    devices: list[ListedDevice]
    """The eldest first. Empty while there is only one."""
    pairing: Pairing | None
