"""A house rule as people type it: "eights and queens", "five cards", or the rule editor's labels.

What isn't understood here is passed on unchanged, for the option itself to read or to refuse by name.
"""

import re
from contextlib import suppress
from itertools import pairwise

from kingspalace.engine.errors import RulesError, quote, quoted
from kingspalace.engine.rules.options import Choice, Number, Option, Ranks
from kingspalace.engine.rules.rulebook import Rulebook
from kingspalace.engine.text import letters_of, slug
from kingspalace.words import say

_UNITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_BELOW_100 = [*_UNITS, *_TEENS, *(tens + unit for tens in _TENS for unit in ("", *_UNITS[1:]))]
_NUMBERS = {word: number for number, word in enumerate(_BELOW_100)}
_IN_WORDS = re.compile(r"(?:(a|one|two|three|four|five|six|seven|eight|nine|)hundred(?:and)?)?([a-z]*)")
_WITH_COMMAS = re.compile(r"\d{1,3}(?:,\d{3})+")
_THINGS_COUNTED = ("card", "pack", "deck", "joker", "point", "chip")
_NOTHING = ("none", "no", "nothing", "off", "false")

_RANK_WORDS = {_BELOW_100[number]: str(number) for number in range(2, 11)}
_RANK_WORDS |= {"deuce": "2", "jack": "J", "queen": "Q", "king": "K", "ace": "A", "joker": "X"}
_SEPARATOR = re.compile(r"[,;&/\[\]\"“”]|\+(?=\s*\w)|\b(?:and|or)\b", re.IGNORECASE)
# "8S" is left to be refused: it may be the eight of spades, and no rule can single that out.
_PLURAL = re.compile(r"(?:10|[2-9JQKAXjqkax])(?:s|['’][sS])|(?i:[a-z]{3,}['’]?s)")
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
    if isinstance(option, Ranks):
        value = _ranks(value)
    elif isinstance(option, Choice) and isinstance(value, str):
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
    for base in (10, 0):
        with suppress(ValueError):
            return int(typed.replace(",", "") if _WITH_COMMAS.fullmatch(typed) else typed, base)
    if typed in _NOTHING and isinstance(option, Choice) and 0 in option.values:
        return 0
    found = _IN_WORDS.fullmatch(re.sub(r"(?<=[a-z])[ -]", "", typed))
    if not typed or not found or (found[2] or "zero") not in _NUMBERS:
        return text
    hundreds = 0 if found[1] is None else _NUMBERS.get(found[1], 1)
    return 100 * hundreds + _NUMBERS[found[2] or "zero"]


def _ranks(value: object) -> list[object]:
    items = value if isinstance(value, list) else [value]
    if len(items) == 1 and isinstance(items[0], str | bool) and str(items[0]).strip().lower() in _NOTHING:
        return []
    ranks: list[object] = []
    for item in items:
        if isinstance(item, str):
            ranks += [rank for phrase in _SEPARATOR.split(item) for rank in _ranks_in(phrase)]
        else:
            ranks.append(item)
    return ranks


def _ranks_in(phrase: str) -> list[str]:
    """The ranks in some words that only spaces divide."""
    words = [word for typed in phrase.split() if (word := typed.strip("'‘’"))]
    if len(words) == 2 and (words[0].lower() in ("an", "the", "all", "any") or _is_article(*words)):
        words.pop(0)
    for before, after in pairwise(words):
        # Is "two eights" a pair of eights, or twos and eights? Is "a 7" one seven, or aces and sevens?
        if (_PLURAL.fullmatch(after) and not _PLURAL.fullmatch(before)) or (before == "a" and after.isdecimal()):
            sentence = say("It isn't clear which cards {text} means. Write them like this: sevens, eights and aces")
            raise RulesError(sentence.fill(text=quoted(phrase.strip())))
    return [_rank(word) for word in words]


def _is_article(word: str, following: str) -> bool:
    return word.lower() == "a" and following.lower() in _RANK_WORDS


def _rank(word: str) -> str:
    singular = word[:-1].rstrip("'’") if _PLURAL.fullmatch(word) else word
    singular = singular.lower().replace("sixe", "six")
    return _RANK_WORDS.get(singular, singular if len(singular) <= 2 and singular != word.lower() else word)
