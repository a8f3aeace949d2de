"""`kingspalace owner`: a link that lets one browser answer anyone's request to come in."""

import asyncio
import time
from typing import Annotated

import typer


def owner(
    database: Annotated[
        str | None, typer.Option(help="The server's SQLite file or postgresql:// URL.", show_default="the usual one")
    ] = None,
    public_url: Annotated[str | None, typer.Option(help="The server's address, if it is not this computer's.")] = None,
) -> None:
    """Print a link that lets a browser give people their places back when nobody else can.

    Example: kingspalace owner
    """
    from kingspalace.server.addresses import local_url
    from kingspalace.server.lock import address_of_server
    from kingspalace.server.settings import read_settings
    from kingspalace.server.store.location import find_database
    from kingspalace.server.store.sqlite import Sqlite

    settings = read_settings(database=database, public_url=public_url)
    found, address = find_database(settings.database), settings.public_url
    if isinstance(found, Sqlite):
        if not found.file.is_file():
            raise ValueError(f"There is no database at {found.name}. Name the server's with --database.")
        address = address or address_of_server(found.file)
    print(owners_link(address or local_url(settings.host, settings.port), settings.database))
    print("Open that within an hour, in a browser of your own. It works once.")
    print("That browser can then answer any request to come in: open the table there.")


def owners_link(address: str, database: str | None) -> str:
    from kingspalace.server.store import open_store
    from kingspalace.tables.owners import new_key

    async def make_key() -> str:
        store = await open_store(database)
        try:
            return await new_key(store, time.time())
        finally:
            await store.close()

    return f"{address}#/owner/{asyncio.run(make_key())}"
