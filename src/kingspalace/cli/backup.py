"""`kingspalace backup FILE`."""

from pathlib import Path
from typing import Annotated

import typer


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to make, which kingspalace restore puts back.")],
    database: Annotated[
        str | None,
        typer.Option(
            envvar="KINGSPALACE_DATABASE",
            help="The SQLite file or postgresql:// URL to copy.",
            show_default="the one in your data folder",
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy every table and finished game to one file, even while games are being played.

    Example: kingspalace backup tables-copy.db
    """
    from kingspalace.server.store.backup import back_up

    file = file.expanduser()
    print(f"Copied {back_up(database, file, replace=force)} to {file} ({file.stat().st_size / 1e6:.1f} MB).")
