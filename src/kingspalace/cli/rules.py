"""`kingspalace rules`: the rule sheet."""

import json
import shutil
import textwrap
from typing import Annotated, Any

import typer

from kingspalace.cli.rule_options import GameArgument, RulesOption, read_rules
from kingspalace.engine.files.rule_file import write_rule_file
from kingspalace.engine.registry import find_game
from kingspalace.engine.rules.rulebook import Rulebook, Rules

_WIDEST = 100


def rules(
    game: GameArgument,
    rules: RulesOption = None,
    players: Annotated[int, typer.Option(help="How many are playing, which decides the number of packs.")] = 2,
    options: Annotated[bool, typer.Option("--options", help="List every house rule that can be set.")] = False,
    as_toml: Annotated[bool, typer.Option("--toml", help="Print the rules as a file that --rules reads.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Print how to play, under the rules given.

    Example: kingspalace rules palace --rules pub --rules skip=8,Q
    """
    kind = find_game(game)
    spec = read_rules(kind.name, rules)
    in_force = kind.resolve(spec, players)
    idle = kind.rulebook.idle(in_force)
    if as_toml:
        print(write_rule_file(kind.name, kind.rulebook.combine(spec)), end="")
    elif as_json:
        sheet = {"game": kind.name, "rules": dict(in_force), "sheet": kind.sheet(in_force), "idle": idle}
        print(json.dumps(kind.rulebook.describe() if options else sheet, indent=2, default=str))
    elif options:
        _print_sections(str(kind.title), _declarations(kind.rulebook))
    else:
        _print_sections(str(kind.title), kind.sheet(in_force) + _idle_section(idle, in_force))


def _idle_section(idle: list[dict[str, Any]], rules: Rules) -> list[dict[str, Any]]:
    lines = [f"{it['option']}={_typed(it['ranks'] or rules[it['option']])}: {it['sentence']}" for it in idle]
    return [{"title": "Rules that do nothing", "lines": lines}] if lines else []


def _declarations(rulebook: Rulebook) -> list[dict[str, Any]]:
    described = rulebook.describe()
    sections = [
        {"title": title, "lines": [f"{it['name']}: {it['sentence']}" for it in described[key]]}
        for title, key in (("Presets", "presets"), ("Named variants", "variants"))
        if described[key]
    ]
    for option in described["options"]:
        lines = [f"{_typed(it['value'])}: {it['sentence']}" for it in option.get("values", [])]
        title = f"{option['name']}={_typed(option['default'])}"
        sections.append({"title": title, "lines": list(filter(None, [option["sentence"], *lines]))})
    return sections


def _typed(value: object) -> str:
    """A value as it is typed after `--rules option=`."""
    if isinstance(value, list):
        return ",".join(value) or "none"
    return "auto" if value is None else str(value).lower()


def _print_sections(title: str, sections: list[dict[str, Any]]) -> None:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    typer.secho(title, bold=True)
    for section in sections:
        typer.secho(f"\n{section['title']}", bold=True)
        for line in section["lines"]:
            print(textwrap.fill(str(line), width, initial_indent="  - ", subsequent_indent="    "))
