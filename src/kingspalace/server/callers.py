"""What a route needs to know of whoever called it, within the limits."""

import ipaddress
import re
from typing import Any, TypeVar

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from kingspalace.server import messages
from kingspalace.server.addresses import Address, is_loopback, shared_addresses
from kingspalace.server.identity import device_of, read_code
from kingspalace.server.limits import MESSAGE_BYTES, UPLOAD_BYTES
from kingspalace.server.refusal import Refusal
from kingspalace.server.services import Services
from kingspalace.server.store import NoSuchTable
from kingspalace.server.tables.table import Table

Body = TypeVar("Body")
Caller = HTTPConnection[Any]

HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::\d{1,5})?", re.IGNORECASE)


def services(caller: Caller) -> Services:
    found: Services = caller.app.state.services
    return found


def client(caller: Caller) -> str:
    """Whom the limits count this against. A home has one IPv4 address, or a whole IPv6 network."""
    host = caller.client.host if caller.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def device(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("bad_token", 'Send your token in the header "Authorization: Bearer TOKEN".')
    return device_of(token.strip())


async def table(caller: Caller) -> Table:
    """The table whose `code` is in the path."""
    guesses, who = services(caller).limits.guesses, client(caller)
    guesses.check(who)
    try:
        if (code := read_code(caller.path_params["code"])) is None:
            raise NoSuchTable
        return await services(caller).hall.find(code)
    except NoSuchTable:
        guesses.spend(who)
        raise


async def upload(request: Request, limit: int = UPLOAD_BYTES) -> bytes:
    too_large = Refusal("too_large", f"That is too large: the limit is {limit // 1024} kB.")
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > limit:
            raise too_large
    return bytes(data)


async def body(request: Request, shape: type[Body], limit: int = MESSAGE_BYTES) -> Body:
    return messages.read(await upload(request, limit), msgspec.json.Decoder(shape))


def answer(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")


def addresses(caller: Caller) -> list[Address]:
    """Where this caller's friends can reach the server, best first. Empty if they can't."""
    settings = services(caller).settings
    if settings.public_url:
        return [Address(settings.public_url, "public address")]
    host = HOST.fullmatch(caller.headers.get("host", ""))
    on_this_machine = caller.client is not None and is_loopback(caller.client.host)
    if on_this_machine and (host is None or is_loopback(host["ipv6"] or host["name"])):
        return shared_addresses(settings.host, settings.port)
    # The way that a guest came works for them, and the machine's other addresses are none of their business.
    return [Address(own_address(caller), "this address")]


def own_address(caller: Caller) -> str:
    host = HOST.fullmatch(caller.headers.get("host", ""))
    scheme = "https" if caller.scope["scheme"] in ("https", "wss") else "http"
    return f"{scheme}://{host[0] if host else 'localhost'}/"


def table_link(caller: Caller, code: str) -> str:
    best = addresses(caller)
    return f"{best[0].url if best else own_address(caller)}#/t/{code}"
