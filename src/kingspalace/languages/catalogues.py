"""The catalogue files, read with Babel. Each holds the page's sentences and Python's, told apart by their locations."""

import io
import re
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kingspalace.engine.text import text_of
from kingspalace.languages.translations import CONTEXT_ENDS, Translations
from kingspalace.words import ENGLISH, Language

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

FOLDER = Path(__file__).parent
KEEPS_ENGLISH_LETTERS = "-x-jqk"
_BLANK = re.compile(r"\{(\w+)\}")
_COUNTS_TRIED = 200


@cache
def language_codes() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.po"))


def language_asked(tag: str) -> Language:
    """The nearest to a BCP 47 tag, such as "es" for "es-MX"; or else English."""
    tag = tag.strip().lower().replace("_", "-")
    fitting = [code for code in language_codes() if f"{tag}-".startswith(f"{code.lower()}-")]
    return _language(max(fitting, key=len), not tag.endswith(KEEPS_ENGLISH_LETTERS)) if fitting else ENGLISH


@cache
def _language(code: str, own_court_letters: bool) -> Language:
    return for_python(read_catalogue(code)).to_language(own_court_letters=own_court_letters)


@cache
def read_catalogue(code: str) -> "Catalog":
    return parse_catalogue((FOLDER / f"{code}.po").read_bytes(), code)


def parse_catalogue(content: bytes, code: str) -> "Catalog":
    # Most servers never speak another language, and need not wait for Babel to load.
    from babel.messages.pofile import read_po

    lines = io.StringIO(text_of(content), newline=None)
    return read_po(lines, locale=code.replace("-", "_"), ignore_obsolete=True, abort_invalid=True)


def key_of(message: "Message") -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return message.context + CONTEXT_ENDS + english if message.context else english


def forms_of(message: "Message") -> list[str]:
    return [message.string or ""] if isinstance(message.string, str | None) else list(message.string)


def fault_in(message: "Message") -> str | None:
    """Why a translation can't stand in for its English, if it can't."""
    if not all(forms := forms_of(message)) or message.fuzzy:
        return "not translated"
    wanted = set(_BLANK.findall(message.id if isinstance(message.id, str) else message.id[-1]))
    # A singular form may leave out {count}, as "a card" does.
    optional = {"count"} if message.pluralizable else set()
    blanks = [set(_BLANK.findall(form)) for form in forms]
    if any(it - optional != wanted - optional for it in blanks) or not wanted <= set().union(*blanks):
        return "its blanks differ from the English"
    return "it has a stray brace" if any(re.search("[{}]", _BLANK.sub("", form)) for form in forms) else None


def _finished(catalogue: "Catalog", suffix: str) -> list["Message"]:
    """The usable translations of sentences from files with this suffix. Unfinished or broken ones stay English."""
    used = [it for it in catalogue if any(path.endswith(suffix) for path, _ in it.locations)]
    return [it for it in used if fault_in(it) is None]


def _code_of(catalogue: "Catalog") -> str:
    return str(catalogue.locale).replace("_", "-")


def for_python(catalogue: "Catalog") -> Translations:
    from babel import numbers

    messages, locale = _finished(catalogue, ".py"), catalogue.locale
    return Translations(
        _code_of(catalogue),
        sentences={key_of(it): forms_of(it)[0] for it in messages if not it.pluralizable},
        counts={key_of(it): forms_of(it) for it in messages if it.pluralizable},
        plural=catalogue.plural_expr,
        number_signs={
            ".": numbers.get_decimal_symbol(locale),
            ",": numbers.get_group_symbol(locale),
            "%": re.sub(r"\d", "", numbers.format_percent(0, locale=locale)),
        },
    )


def for_page(catalogue: "Catalog") -> dict[str, Any]:
    """The `Catalogue` of `web/words.js`, where a count's forms go by Unicode's categories."""
    assert catalogue.locale is not None
    form_of, category_of = c2py(catalogue.plural_expr), catalogue.locale.plural_form
    forms = {category_of(count): form_of(count) for count in range(_COUNTS_TRIED)}
    forms.setdefault("other", catalogue.num_plurals - 1)

    def translation(message: "Message") -> str | dict[str, str]:
        texts = forms_of(message)
        return {category: texts[form] for category, form in forms.items()} if message.pluralizable else texts[0]

    messages = {key_of(it): translation(it) for it in _finished(catalogue, ".js")}
    return {"language": _code_of(catalogue), "messages": messages}
