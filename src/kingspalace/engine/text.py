"""Text as editors and e-mail leave it."""

import re
from contextlib import suppress

import webencodings

from kingspalace.engine.errors import InputError
from kingspalace.words import say

LONGEST_NAME = 200

_PLAIN = str.maketrans({"\r": "\n", "\u00a0": " ", "\ufeff": None, "\u200b": None})
_REPLY_MARKS = re.compile(r"^[ \t]*+>[> \t]*+", re.MULTILINE)
_HALF_A_CHARACTER = re.compile("[\\ud800-\\udfff]")


def text_of(data: str | bytes, error: type[InputError] = InputError) -> str:
    """A file's text: UTF-8, or UTF-16 that begins with its mark. Any other encoding could only be guessed at."""
    if isinstance(data, str):
        return data
    with suppress(UnicodeDecodeError):
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0].rstrip("\x1a\0")
        # UTF-32, and UTF-16 without its mark, can decode without an error, but leave zeros between the letters.
        if "\0" not in text:
            return text
    raise error(say("That isn’t a text file in UTF-8. If it is the right file, save it again with the encoding UTF-8."))


def tidied(text: str) -> str:
    """With plain line ends and spaces."""
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").translate(_PLAIN).rstrip("\x1a\0")


def without_reply_marks(text: str) -> str:
    return _REPLY_MARKS.sub("", text)


def shown_name(name: str) -> str:
    """A name from a file, cut to a length that can be shown, and without the surrogates that UTF-8 can't hold."""
    cut = name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"
    return _HALF_A_CHARACTER.sub("\ufffd", cut)


def letters_of(text: str) -> str:
    """What is left of a name however it is spaced, capitalised or punctuated."""
    return "".join(filter(str.isalnum, text.lower()))


def slug(text: str, joiner: str = "-") -> str:
    """A name as it is declared, from one as it was typed: "King's Corner" is "kings-corner"."""
    words = text.lower().replace("'", "").replace("’", "").replace("-", " ").replace("_", " ").split()
    return joiner.join(words)
