"""Getting everyone in: addresses and QR codes."""

import io
from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from kingspalace.server import callers
from kingspalace.server.addresses import Address


class QrRequest(msgspec.Struct):
    text: Annotated[str, msgspec.Meta(min_length=1, max_length=300)]


async def addresses(request: Request) -> Response:
    shared = callers.addresses(request)
    found = shared or [Address(callers.own_address(request), "this computer only")]
    return callers.answer({"addresses": [address._asdict() for address in found], "private": not shared})


async def qr(request: Request) -> Response:
    import segno

    drawing = io.BytesIO()
    # Choosing the best of the eight masks would hold up every table for several times as long.
    code = segno.make_qr((await callers.body(request, QrRequest)).text, error="L", mask=2)
    code.save(drawing, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return Response(drawing.getvalue(), media_type="image/svg+xml")


ROUTES = [Route("/addresses", addresses), Route("/qr", qr, methods=["POST"])]
