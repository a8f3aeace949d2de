"""For a load balancer or a monitor."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from kingspalace.protocol.server import BotLoad, Health
from kingspalace.server.requests import RemoteCaller
from kingspalace.tables.refusal import as_refusal
from kingspalace.tables.storage import StoreError


async def health(request: Request) -> Response:
    caller = RemoteCaller(request)
    services = caller.services
    try:
        await services.store.check_for_damage()
        await services.store.check()
        await services.store.check_writing()
    except StoreError as error:
        return caller.refuse(as_refusal(error), 503)
    live, searches = services.hall.live.values(), services.hall.runtime.searches
    bots = BotLoad(searches.length, round(searches.effort, 2), searches.moves)
    return caller.answer(Health("ok", len(live), sum(len(table.viewers) for table in live), bots))


ROUTES = [Route("/health", health)]
