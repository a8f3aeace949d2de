"""Who may enter the arena: a level, a class in a file or a module, or anything that makes a bot."""

import hashlib
import importlib
import importlib.util
import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from kingspalace.bots import Bot
from kingspalace.engine.errors import quote, unknown
from kingspalace.lab.levels import read_level
from kingspalace.lab.naming import named_apart

Entrant: TypeAlias = str | Callable[..., Bot]
"""A level ("hard"), a level with playouts ("hard@200"), "my_bot.py:MyBot", "package.module:MyBot", or a factory."""


def line_up(bots: Sequence[Entrant] | Mapping[str, Entrant]) -> dict[str, Entrant]:
    """The entrants under names that all differ. Raises ValueError for one that can't be found."""
    if isinstance(bots, str):
        raise ValueError('The arena needs a list of bots, one for each seat, such as ["hard", "medium"].')
    pairs = list(bots.items()) if isinstance(bots, Mapping) else [(_name_of(bot), bot) for bot in bots]
    for _, entrant in pairs:
        maker_of(entrant)
    return named_apart(pairs)


def maker_of(entrant: Entrant) -> Callable[[int], Bot]:
    """A function from a seed to a fresh bot."""
    factory = _find(entrant.strip()) if isinstance(entrant, str) else entrant
    if not callable(factory):
        raise ValueError(
            f"{quote(_name_of(entrant))} can't make a bot. Enter a level, a class or a function that returns a bot: "
            "each game gets a fresh one."
        )
    try:
        takes_seed = "seed" in inspect.signature(factory).parameters
    except ValueError:
        takes_seed = False
    return (lambda seed: factory(seed=seed)) if takes_seed else (lambda seed: factory())


def _name_of(entrant: object) -> str:
    if isinstance(entrant, str):
        return entrant.strip()
    if isinstance(entrant, partial):
        return _name_of(entrant.func)
    return str(getattr(entrant, "__name__", type(entrant).__name__))


def _find(text: str) -> object:
    source, colon, name = text.rpartition(":")
    if text.lower().endswith(".py") or (colon and not name):
        raise ValueError(f"Name the bot's class after its file, as in {Path(text.rstrip(':')).name}:MyBot.")
    if not colon:
        return read_level(text)
    module = _load(source)
    if not hasattr(module, name):
        classes = [key for key, value in vars(module).items() if hasattr(value, "choose")]
        advice = unknown("bot", name, classes) if classes else f"It has no {quote(name)}, nor any class with choose()."
        raise ValueError(f"{source}: {advice}")
    return getattr(module, name)


def _load(source: str) -> ModuleType:
    file = Path(source).expanduser() if source.lower().endswith(".py") else None
    if file and not file.is_file():
        raise ValueError(f"There is no file {source}. Check the path to the bot.")
    try:
        return _load_file(file.resolve(), file.read_bytes()) if file else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        raise ValueError(f"{source} could not be loaded: {type(error).__name__}: {error}") from error


@cache
def _load_file(path: Path, content: bytes) -> ModuleType:
    # Two entrants may have files of one name, and a file may be named like a module that is in use.
    name = "_entrant_" + hashlib.sha256(bytes(path) + content).hexdigest()[:16]
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # The bot's file may import its neighbours, as a script can.
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None and spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
