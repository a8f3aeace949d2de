"""Secrets, codes and names: who is who, with no accounts."""

import hashlib
import re
import secrets
import unicodedata

from kingspalace.server.limits import NAME_LETTERS
from kingspalace.server.refusal import Refusal

# No vowels, so that a code spells nothing; and few of the letters that rhyme when read aloud.
CODE_LETTERS = "BFHJKLMQRSWXYZ"
CODE_LENGTH = 6
TOKEN = re.compile(r"[A-Za-z0-9_-]{32,128}")
# Emoji and Indic scripts need the two joiners, and some flags the tags. Other invisible marks only disguise.
JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
MARKS_A_LETTER = 8


def fingerprint(secret: str) -> str:
    """What is kept in place of a secret. These are long and random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def device_of(token: str) -> str:
    if not TOKEN.fullmatch(token):
        raise Refusal("bad_token", "Send a token of 32 to 128 random letters, digits, - or _.")
    return fingerprint(token)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None


def read_name(typed: str, longest: int = NAME_LETTERS) -> str:
    """One line of visible text, in any script."""
    too_long = Refusal("bad_name", f"That name is too long. Use at most {longest} letters.")
    if len(typed) > longest * MARKS_A_LETTER:
        raise too_long
    kept = (
        letter
        for letter in unicodedata.normalize("NFC", typed)
        if letter.isspace() or JOINERS.match(letter) or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    name = " ".join("".join(kept).split())
    letters = sum(unicodedata.category(letter) not in ("Mn", "Mc", "Me", "Cf") for letter in name)
    if letters == name.count(" "):
        raise Refusal("bad_name", "Type a name, so that the others know who you are.")
    if letters > longest:
        raise too_long
    return name


def same_name(one: str, other: str) -> bool:
    return unicodedata.normalize("NFKC", one).casefold() == unicodedata.normalize("NFKC", other).casefold()
