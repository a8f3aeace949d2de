"""`kingspalace bot LINK BOT`: a bot's seat at a running table."""

import asyncio
import sys
from typing import Annotated

import typer

from kingspalace.bots import LEVELS
from kingspalace.cli.arena import FAULTY_BOT
from kingspalace.cli.play import checked_name


def bot(
    link: Annotated[str, typer.Argument(help="The table's link, in quotes.")],
    entrant: Annotated[
        str, typer.Argument(metavar="BOT", help=f"Your own, as my_bot.py:MyBot; or a level: {', '.join(LEVELS)}.")
    ],
    name: Annotated[str | None, typer.Option(help="Its name at the table.", show_default="its class or level")] = None,
    pause: Annotated[
        float, typer.Option(min=0, max=60, help="The least seconds that a move takes, so that people can follow.")
    ] = 1.0,
) -> int:
    """Seat a bot at a running table. It reconnects by itself.

    Example: kingspalace bot "http://192.168.1.20:8052/#/t/BFHJKL" my_bot.py:MyBot
    """
    from kingspalace.terminal.connection import Connection
    from kingspalace.terminal.link import Device, read_link
    from kingspalace.terminal.own_bots.entrant import BotFault, OwnBot
    from kingspalace.terminal.own_bots.seat import BotSeat
    from kingspalace.terminal.remote import RemoteTransport

    table_link, own_bot, device = read_link(link), OwnBot(entrant), Device()
    # Saving before the bot is named stores the secret, and leaves the person's remembered name as it was.
    device.save()
    _, is_class, called = own_bot.name.rpartition(":")
    device.name = checked_name((called if is_class else f"{called.capitalize()} bot") if name is None else name)
    connection = Connection(
        RemoteTransport(table_link, device.token(table_link), is_program=True), device.name, table_link.key
    )
    try:
        asyncio.run(BotSeat(connection, own_bot, pause).run())
    except BotFault as fault:
        print(f"{fault}\n\nThe table's own bot is standing in. Run this again to take the seat back.", file=sys.stderr)
        return FAULTY_BOT
    return 0
