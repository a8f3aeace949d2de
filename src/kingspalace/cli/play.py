"""`kingspalace play`: a seat in the terminal, against bots or at a running table.

Example: kingspalace play palace --players 3 --level hard
"""

import os
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from kingspalace.bots import LEVELS, make_bot
from kingspalace.cli.arena import FAULTY_BOT
from kingspalace.cli.rule_options import RulesOption, read_rules
from kingspalace.engine.registry import GAMES, find_game

if TYPE_CHECKING:
    from kingspalace.terminal.connection import Connection
    from kingspalace.terminal.runtime.openings import SavedTable

_PLAYERS = 2
_LEVEL = "medium"
_NAME = "Player"
_MOST_TO_CARRY_ON = 3


def play(
    game_or_link: Annotated[
        str | None,
        typer.Argument(
            metavar="[GAME | LINK]",
            help=f"{' or '.join(GAMES)}, against bots; or the link of a running table.",
            show_default=False,
        ),
    ] = None,
    players: Annotated[int | None, typer.Option(help="Seats, yours included.", show_default=str(_PLAYERS))] = None,
    level: Annotated[
        str | None,
        typer.Option(help=f"The bots': {', '.join(LEVELS)}; or your own, as my_bot.py:MyBot.", show_default=_LEVEL),
    ] = None,
    rules: RulesOption = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the deals and the bots' moves.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Carry on your last unfinished game against bots.")] = False,
    name: Annotated[str | None, typer.Option(help="Your name. At a running table, it is remembered.")] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Play line by line, as suits a screen reader.")] = False,
) -> int:
    """Play in the terminal, against bots or at a running table.

    Example: kingspalace play palace --players 4 --level hard
    """
    from kingspalace.terminal import run
    from kingspalace.terminal.link import is_link
    from kingspalace.terminal.own_bots.entrant import OwnBot
    from kingspalace.terminal.runtime.openings import NewTable, SavedTable, saved_tables

    plain = plain or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb"
    options = {"--players": players, "--level": level, "--rules": rules or None, "--seed": seed}
    given = [option for option, value in options.items() if value is not None]
    if game_or_link and is_link(game_or_link):
        for option in given + ["--resume"] * resume:
            raise ValueError(f"{option} is for a game against bots. At a running table, the host chooses.")
        run.play(_join(game_or_link, name), plain=plain)
        return 0
    own_bot = OwnBot(level) if level and any(mark in level for mark in (":", "@", ".py")) else None
    if resume:
        for option in [it for it in given if it != "--level" or not own_bot] + ["--name"] * (name is not None):
            raise ValueError(f"{option} is for a new game. With --resume, a game goes on as it began.")
        chosen: str | SavedTable | None = _last_unfinished(game_or_link, saved_tables())
    else:
        saved = saved_tables()[:_MOST_TO_CARRY_ON] if not given and not game_or_link else []
        chosen = game_or_link or run.choose_a_game(saved, plain=plain)
    if chosen is None:
        return 0
    opening: NewTable | SavedTable
    if isinstance(chosen, str):
        kind = find_game(chosen)
        seats, house_rules = kind.check_players(_PLAYERS if players is None else players), read_rules(kind.name, rules)
        kind.resolve(house_rules, seats)
        own_name = _NAME if name is None else checked_name(name)
        bots = make_bot(level).level if level and not own_bot else _LEVEL
        opening = NewTable(kind.name, seats, house_rules, bots, own_name, seed)
    else:
        opening = chosen
    return 0 if run.play_against_bots(opening, own_bot, plain=plain) else FAULTY_BOT


def _last_unfinished(game: str | None, saved: list["SavedTable"]) -> "SavedTable":
    kind = find_game(game) if game else None
    for table in saved:
        if kind is None or table.game == kind.name:
            return table
    what = f"game of {kind.title}" if kind else "game"
    raise ValueError(f"There is no unfinished {what} to carry on. Leave out --resume to start one.")


def _join(text: str, name: str | None) -> "Connection":
    from kingspalace.terminal.connection import Connection
    from kingspalace.terminal.lines.keyboard import ask
    from kingspalace.terminal.link import Device, read_link
    from kingspalace.terminal.remote import RemoteTransport

    link, device = read_link(text), Device()
    if name is None:
        name = device.name or (not link.key and ask("Your name?")) or "Guest"
    device.name = checked_name(name)
    device.save()
    return Connection(RemoteTransport(link, device.token(link)), device.name, link.key)


def checked_name(name: str) -> str:
    from kingspalace.tables.names import read_name
    from kingspalace.tables.refusal import Refusal

    try:
        return read_name(name)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None
