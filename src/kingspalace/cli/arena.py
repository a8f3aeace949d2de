"""`kingspalace arena GAME BOT BOT…`."""

import json
from typing import Annotated

import typer

from kingspalace.cli.long_runs import JsonOption, SeedOption, WorkersOption, progress_on_stderr
from kingspalace.cli.main import INTERRUPTED
from kingspalace.cli.rule_options import GameArgument, RulesOption, read_rules

FAULTY_BOT = 1


def arena(
    game: GameArgument,
    bots: Annotated[
        list[str],
        typer.Argument(
            help="One for each seat: random, easy, medium, hard or expert; "
            "hard@200 for a number of playouts; or your own, as my_bot.py:MyBot."
        ),
    ],
    games: Annotated[int, typer.Option(help="Rounded up, so that each deal is played from every seat.")] = 1000,
    seed: SeedOption = 0,
    rules: RulesOption = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> int:
    """Rate bots against each other, on the same deals with the seats rotated."""
    from kingspalace.lab import run_arena
    from kingspalace.lab.batches import all_cores

    spec = read_rules(game, rules)
    workers = all_cores() if workers is None else workers
    with progress_on_stderr() as progress:
        standings = run_arena(game, bots, spec, games=games, seed=seed, workers=workers, progress=progress)
    print(json.dumps(standings.to_dict(), indent=2) if as_json else standings)
    return FAULTY_BOT if standings.fault else INTERRUPTED if standings.interrupted else 0
