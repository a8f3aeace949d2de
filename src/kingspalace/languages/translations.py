"""A catalogue's sentences for Python, as plain values that a runtime can get from a file or from its page."""

from gettext import NullTranslations, c2py

from msgspec import Struct

from kingspalace.words import Language

CONTEXT_ENDS = "\x04"
COURT_LETTERS = "the letter on "
"""How the contexts of J, Q, K and A begin."""


class Translations(Struct, frozen=True):
    """A key is a sentence's English (the singular, of a count), after any context and `CONTEXT_ENDS`."""

    language: str
    sentences: dict[str, str]
    counts: dict[str, list[str]]
    plural: str
    """Gettext's formula for the form that a count takes."""
    number_signs: dict[str, str]
    """What stands for the ".", "," and "%" of an English number."""

    def to_language(self, *, own_court_letters: bool = True) -> Language:
        sentences = {key: it for key, it in self.sentences.items() if own_court_letters or not is_court_letter(key)}
        return Language(self.language, _Catalogue(sentences, self.counts, self.plural), self.number_signs)


def is_court_letter(key: str) -> bool:
    return key.startswith(COURT_LETTERS)


class _Catalogue(NullTranslations):
    def __init__(self, sentences: dict[str, str], counts: dict[str, list[str]], plural: str) -> None:
        super().__init__()
        self._sentences, self._counts, self._plural = sentences, counts, plural
        self._form_of = c2py(plural)

    def __reduce__(self) -> tuple[object, ...]:
        # A language travels to the workers that write hints and reviews, and a compiled formula can't.
        return _Catalogue, (self._sentences, self._counts, self._plural)

    def gettext(self, message: str) -> str:
        return self._sentences.get(message, message)

    def pgettext(self, context: str, message: str) -> str:
        return self._sentences.get(context + CONTEXT_ENDS + message, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = self._counts.get(msgid1)
        return forms[self._form_of(n)] if forms else super().ngettext(msgid1, msgid2, n)
