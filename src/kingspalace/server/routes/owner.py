"""Making a device one that runs the server."""

from kingspalace.api.request import Request
from kingspalace.api.route import route
from kingspalace.protocol.server import OwnerKey
from kingspalace.tables.owners import use_key


@route("POST", "owner", needs_token=True)
async def become_owner(request: Request, body: OwnerKey) -> None:
    """Lets this device answer any claim at any table. The key comes from `kingspalace owner`, and works once."""
    await use_key(request.runtime.store, body.key, request.device(), request.runtime.clock.date())
