"""The routes, put together."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Router

from kingspalace.server import callers
from kingspalace.server.gate import Gate, refused
from kingspalace.server.refusal import REFUSABLE
from kingspalace.server.routes import finished, health, invitations, lab, learning, page, review, rules, socket, tables
from kingspalace.server.services import Services

API: list[BaseRoute] = [
    *socket.ROUTES,
    *tables.ROUTES,
    *rules.ROUTES,
    *invitations.ROUTES,
    *finished.ROUTES,
    *learning.ROUTES,
    *review.ROUTES,
    *lab.ROUTES,
]


def create_app(services: Services) -> Starlette:
    app = Starlette(
        routes=[Mount("/api/v1", Router(API, redirect_slashes=False)), *health.ROUTES, *page.ROUTES],
        middleware=[Middleware(Gate, services.settings.public_url)],
        exception_handlers=dict.fromkeys((*REFUSABLE, HTTPException, ClientDisconnect, Exception), _explain),
    )
    app.state.services = services
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        message = f"This server has no route for a {request.scope.get('method', 'socket')} to that address."
        return callers.answer({"code": "not_found", "message": message}, error.status_code)
    return refused(error)
