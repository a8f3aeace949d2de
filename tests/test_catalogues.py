"""Every language has every sentence, and a catalogue is read however a translator's tool saved it."""

import pickle

import pytest
from babel.messages import Catalog

from kingspalace.engine.card_words import face_of, rank_mark
from kingspalace.engine.cards import CARD_NAMES
from kingspalace.languages.catalogues import (
    for_page,
    for_python,
    language_asked,
    language_codes,
    parse_catalogue,
    read_catalogue,
)
from kingspalace.words import ENGLISH, Figure, listed, say, say_count, text_of
from scripts.catalogues import faults, template, updated

POLISH = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

#: web/cards/names.js engine/cards.py
msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"

#: engine/cards.py
msgid "{name} won."
msgstr "Wygrywa {name}."
"""


def polish(text=POLISH):
    return parse_catalogue(text.encode(), "pl")


@pytest.fixture(scope="module")
def sentences():
    return template()


@pytest.mark.parametrize("code", sorted({"de", "es", "fr", "nl", *language_codes()}))
def test_each_language_has_every_sentence_with_its_blanks_and_no_other(code, sentences):
    catalogue = read_catalogue(code)
    assert faults(catalogue, sentences) == [], "See docs/programmers/translating.md."
    assert len(catalogue) == len(sentences) > 1000, "Run: uv run python -m scripts.catalogues"


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ('"Wygrywa {name}."', '""', "not translated"),
        ('msgid "{name} won."', 'msgid "{name} lost."', "not translated"),
        ('msgid "{name} won."', '#, fuzzy\nmsgid "{name} won."', "not translated"),
        ('"{count} kart"', '""', "not translated"),
        ("Wygrywa {name}", "Wygrywa {imie}", "its blanks differ"),
        ("Wygrywa {name}", "Wygrywa", "its blanks differ"),
        ("{count} karty", "{count} {name}", "its blanks differ"),
        ("Wygrywa {name}", "Wygrywa {name}}", "it has a stray brace"),
        ('"{count} cards"', '"{count} more cards"', "its plural forms don't match"),
        ("web/cards/names.js ", "", "its locations are out of date"),
    ],
)
def test_a_fault_in_a_catalogue_is_named(right, wrong, fault):
    assert faults(polish(), polish()) == []
    (found,) = faults(polish(POLISH.replace(right, wrong)), polish())
    assert found.startswith(fault)


@pytest.mark.parametrize("saved", [POLISH, "\ufeff" + POLISH.replace("\n", "\r\n")], ids=["plain", "by Notepad"])
def test_one_file_gives_python_and_the_page_a_new_languages_plurals(saved):
    language = pickle.loads(pickle.dumps(for_python(polish(saved)).to_language()))
    cards = [say_count("{count} card", "{count} cards", count=count).text(language) for count in (1, 3, 5, 22)]
    assert cards == ["karta", "3 karty", "5 kart", "22 karty"]
    forms = {"one": "karta", "few": "{count} karty", "many": "{count} kart", "other": "{count} kart"}
    assert for_page(polish(saved)) == {"language": "pl", "messages": {"{count} card": forms}}


@pytest.mark.parametrize("unfinished", ['""', '"Wygrywa {imie}."', '"Wygrywa {name"'])
def test_a_sentence_that_is_missing_or_broken_stays_english(unfinished):
    language = for_python(polish(POLISH.replace('"Wygrywa {name}."', unfinished))).to_language()
    assert say("{name} won.", name="Ann").text(language) == "Ann won."


def test_updating_a_catalogue_keeps_its_translations_and_drops_what_is_no_longer_said():
    marked = Catalog()
    for english in ("{name} won.", "It is 50% done."):
        marked.add(english, locations=[("engine/cards.py", 0)])
    after = parse_catalogue(updated(polish(), marked), "pl")
    assert {it.id: it.string for it in after if it.id} == {"{name} won.": "Wygrywa {name}.", "It is 50% done.": ""}


@pytest.mark.parametrize(("tag", "code"), [("es", "es"), ("es-MX", "es"), (" DE_at ", "de"), ("nl-x-jqk", "nl")])
def test_a_tag_gets_the_nearest_language(tag, code):
    assert language_asked(tag).code == code


@pytest.mark.parametrize("tag", ["", "en-US", "est", "../de", "x" * 1000])
def test_any_other_tag_gets_english(tag):
    assert language_asked(tag) is ENGLISH


@pytest.mark.parametrize(("tag", "letters"), [("fr", "VDR"), ("de", "BDK"), ("nl", "BVH"), ("fr-x-jqk", "JQK")])
def test_court_letters_follow_the_language_or_stay_english(tag, letters):
    faces = [text_of(face_of(CARD_NAMES.index(rank + "H")), language_asked(tag)) for rank in "JQK"]
    assert faces == [f"{letter}♥" for letter in letters]


@pytest.mark.parametrize("code", language_codes())
def test_no_two_ranks_share_a_letter(code):
    assert len({text_of(rank_mark(rank), language_asked(code)) for rank in range(14)}) == 14


def test_numbers_and_lists_follow_the_language():
    assert Figure("1,234.5%").text(language_asked("de")) == "1.234,5\xa0%"
    spanish = [text_of(listed(["Ana", "Luz", last]), language_asked("es")) for last in ("Eva", "Inés", "Hierro")]
    assert spanish == ["Ana, Luz y Eva", "Ana, Luz e Inés", "Ana, Luz y Hierro"]
