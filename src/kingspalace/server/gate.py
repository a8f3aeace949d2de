"""What every request passes through: the sub-path, the check of its origin, its client's rate, and our headers."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kingspalace.server import callers
from kingspalace.server.refusal import Refusal, as_refusal
from kingspalace.server.routes.page import find_file

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]


def refused(error: Exception) -> Response:
    refusal = as_refusal(error)
    return callers.answer({"code": refusal.code, "message": refusal.message}, refusal.status)


class Gate:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        public = urlsplit(public_url or "")
        self._public_host = public.netloc
        self._prefix = public.path.rstrip("/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A proxy may pass the sub-path on, or strip it; and it may have the name of one of the page's folders.
        if self._prefix and scope["path"] == self._prefix and scope["type"] == "http":
            return await RedirectResponse(f"{self._prefix}/")(scope, receive, send)
        if self._prefix and scope["path"].startswith(f"{self._prefix}/") and not find_file(scope["path"][1:]):
            scope["path"] = scope["path"].removeprefix(self._prefix)
        caller: callers.Caller = HTTPConnection(scope)
        if scope["type"] == "http":
            send = self._with_headers(caller, send)
        try:
            if scope.get("method") not in ("GET", "HEAD"):
                self._check_origin(caller)
            if scope["path"].startswith("/api/"):
                callers.services(caller).limits.requests.spend(callers.client(caller))
        except Refusal as refusal:
            return await refused(refusal)(scope, receive, send)
        return await self._app(scope, receive, send)

    def _check_origin(self, caller: callers.Caller) -> None:
        # Browsers always send it on writes and sockets. Other clients need not, and carry nobody else's token.
        origin = caller.headers.get("origin")
        ours = {caller.headers.get("host", "").lower(), self._public_host} - {""}
        if origin is not None and origin.lower().partition("://")[2] not in ours:
            raise Refusal("bad_origin", "That came from another site. Behind a proxy, set KINGSPALACE_PUBLIC_URL.")

    def _with_headers(self, caller: callers.Caller, send: Send) -> Send:
        # Safari before 15.4 does not count a socket to the page's own host as 'self'.
        host = callers.HOST.fullmatch(caller.headers.get("host", ""))
        own = self._public_host or (host[0] if host and host["name"] else "")
        policy = f"{POLICY} ws://{own} wss://{own}" if own else POLICY
        headers = [*HEADERS, (b"content-security-policy", policy.encode())]
        if caller.scope["path"].startswith("/api/"):
            headers.append((b"cache-control", b"no-store"))

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *headers]
            await send(message)

        return send_with_headers
