"""`kingspalace restore FILE`."""

from pathlib import Path
from typing import Annotated

import typer


def restore(
    file: Annotated[Path, typer.Argument(help="A file that kingspalace backup made.")],
    database: Annotated[
        str | None,
        typer.Option(
            envvar="KINGSPALACE_DATABASE",
            help="The SQLite file or postgresql:// URL to replace.",
            show_default="the one in your data folder",
        ),
    ] = None,
) -> None:
    """Put a backup in the database's place, and set aside what was there. Stop the server first.

    Example: kingspalace restore tables-copy.db
    """
    from kingspalace.server.lock import AlreadyServing, sole_server
    from kingspalace.server.store.backup import restore_from

    try:
        with sole_server(database):
            name, replaced = restore_from(file.expanduser(), database)
    except AlreadyServing as server:
        raise ValueError(f"The server at {server.url} is using that database. Stop it, and try again.") from None
    print(f"Restored {file} to {name}." + (f" What was there is now in {replaced}" if replaced else ""))
