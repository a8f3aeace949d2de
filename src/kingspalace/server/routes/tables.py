"""Opening, finding, listing and leaving tables."""

from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from kingspalace.server import callers, messages
from kingspalace.server.messages import Hints, RuleSpec, Speed, Timer, Word
from kingspalace.server.tables import hosting, playing, seating
from kingspalace.server.tables.autopilot import Judge
from kingspalace.server.tables.draft import Draft
from kingspalace.server.tables.listings import summary

DEFAULT_NAME = "Player"


class NewTable(msgspec.Struct):
    game: Word
    name: str = ""
    bots: Annotated[list[Word], msgspec.Meta(max_length=50)] = []
    deal: bool = False
    rules: RuleSpec | None = None
    rules_name: str | None = None
    speed: Speed | None = None
    timer: Timer | None = None
    hints: Hints | None = None


async def open_table(request: Request, game: str, set_up: Judge) -> Response:
    services, device = callers.services(request), callers.device(request)
    services.limits.tables.spend(callers.client(request))
    code = await services.hall.open(device, game, set_up)
    return callers.answer({"code": code, "link": callers.table_link(request, code)})


async def create(request: Request) -> Response:
    wanted = await callers.body(request, NewTable)

    def set_up(draft: Draft) -> None:
        seating.join(draft, messages.Join(wanted.name.strip() or DEFAULT_NAME))
        hosting.configure(draft, msgspec.convert(wanted, messages.Configure, from_attributes=True))
        for level in wanted.bots:
            seating.add_bot(draft, messages.AddBot(level))
        if wanted.deal:
            playing.deal(draft, messages.Deal())

    return await open_table(request, wanted.game, set_up)


async def resumable(request: Request) -> Response:
    listed = await callers.services(request).store.tables_of(callers.device(request))
    return callers.answer({"tables": [msgspec.json.decode(row.summary) | {"updated": row.at} for row in listed]})


async def look_up(request: Request) -> Response:
    table = await callers.table(request)
    return callers.answer(summary(table.code, table.state))


async def leave(request: Request) -> Response:
    device = callers.device(request)
    await (await callers.table(request)).act(seating.leave_all, device)
    return callers.answer({})


ROUTES = [
    Route("/tables", create, methods=["POST"]),
    Route("/tables", resumable),
    Route("/tables/{code}", look_up),
    Route("/tables/{code}", leave, methods=["DELETE"]),
]
