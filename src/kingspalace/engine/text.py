"""Text as editors and e-mail leave it."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PLAIN = str.maketrans({"\r": "\n", "\u00a0": " ", "\ufeff": None, "\u200b": None})


def decode(data: str | bytes) -> str:
    """Text with plain line ends and spaces, from any encoding that Notepad saves."""
    text = data if isinstance(data, str) else _from_bytes(bytes(data))
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").translate(_PLAIN).rstrip("\x1a\0")


def _from_bytes(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # Our files begin with an ASCII letter or sign, so a zero beside it is UTF-16 without its mark.
    if len(data) > 1 and data[:2].count(0) == 1:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def slug(text: str, joiner: str = "-") -> str:
    """A name as it is declared, from one as it was typed: "King's Corner" is "kings-corner"."""
    words = text.lower().replace("'", "").replace("’", "").replace("-", " ").replace("_", " ").split()
    return joiner.join(words)
