"""A house rule as people type it: "five cards", or the rule editor's labels.

What isn't understood here is passed on unchanged, for the option itself to read or to refuse by name.
"""

import re

from kingspalace.engine.errors import RulesError, quote, quoted
from kingspalace.engine.rules.options import NOTHING, Choice, Number, Option
from kingspalace.engine.rules.rulebook import Rulebook
from kingspalace.engine.text import letters_of, slug
from kingspalace.engine.typed_cards import number_in
from kingspalace.words import say

_THINGS_COUNTED = ("card", "pack", "deck", "joker", "point", "chip")
_SEPARATOR = re.compile(r"[,;&/\[\]\"“”]|\+(?=\s*\w)|\b(?:and|or)\b", re.IGNORECASE)
_MOST_NAMES = 50


def _find_option(rulebook: Rulebook, key: str) -> Option | None:
    """The option with this name, or else the only one with this label."""
    typed = letters_of(key)
    found = [it for it in rulebook.options if letters_of(it.name) == typed]
    found = found or [it for it in rulebook.options if letters_of(str(it.label)) == typed]
    return found[0] if len(found) == 1 else None


def understood(rulebook: Rulebook, key: str, value: object) -> dict[str, object]:
    """One option in its declared form. Raises RulesError for a rule or a value that doesn't exist, or is unclear."""
    option = _find_option(rulebook, key)
    if isinstance(option, Choice) and isinstance(value, str):
        value = _choice(option, value, by_label=letters_of(key) != letters_of(option.name))
    elif isinstance(option, Number) and isinstance(value, str):
        value = _number(option, value)
    return rulebook.read({option.name if option else key: value})


def names_in(rulebook: Rulebook, value: object) -> list[str]:
    """The presets and variants in a list, or in words such as "low sevens and redraws"."""
    items = value if isinstance(value, list) else [value]
    texts = (item if isinstance(item, str) else quote(item) for item in items)
    names = [name.strip(" \n'‘’") for text in texts for name in _SEPARATOR.split(text)]
    names = [name for name in names if name and slug(name) != "none"]
    if len(names) > _MOST_NAMES:
        raise RulesError(say("That is too many sets of rules: the limit is {most}.", most=_MOST_NAMES))
    known = {it.name for it in rulebook.presets} | {it.name for it in rulebook.variants}
    for name in names:
        if slug(name) not in known:
            rulebook.combine(name)  # Raises RulesError, which suggests the nearest name.
    return names


def _choice(option: Choice, text: str, *, by_label: bool) -> object:
    if all(type(value) is int for value in option.values):
        return _number(option, text)
    by_name = {letters_of(str(value)): value for value in option.values}
    by_words = {letters_of(str(it.label)): value for value, it in option.values.items()}
    typed = letters_of(text)
    if by_label and typed in by_name and typed not in by_words and not isinstance(option.default, bool):
        # "must_play = none" allows holding cards back, but "Holding cards back = none" would seem to forbid it.
        sentence = say("It isn't clear what {text} means here. Write “{label}”, if that is what you mean.")
        # A file's labels are English, whoever reads the refusal.
        raise RulesError(sentence.fill(text=quoted(text), label=str(option.values[by_name[typed]].label)))
    return (by_name | by_words if by_label else by_words | by_name).get(typed, text)


def _number(option: Option, text: str) -> object:
    words = text.lower().split()
    counted = words[-1].removesuffix("s") if len(words) > 1 else ""
    if counted in _THINGS_COUNTED and counted in f"{option.name} {option.label} {option.sentence}".lower():
        words.pop()
    typed = " ".join(words)
    if typed in NOTHING and isinstance(option, Choice) and 0 in option.values:
        return 0
    number = number_in(typed)
    return text if number is None else number
