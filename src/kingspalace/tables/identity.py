"""Tokens and table codes: who is who, with no accounts."""

import hashlib
import re
import secrets

from kingspalace.tables.refusal import Refusal
from kingspalace.words import say

# No vowels, so that a code spells nothing; and few of the letters that rhyme when read aloud.
CODE_LETTERS = "BFHJKLMQRSWXYZ"
CODE_LENGTH = 6
TOKEN = re.compile(r"[A-Za-z0-9_-]{32,128}")
GAME_ID = re.compile(r"[0-9a-f]{20}")
ORIGIN_LENGTH = 8


def fingerprint(secret: str) -> str:
    """What is stored in place of a secret. These are long and random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def key_fingerprint(typed: str) -> str:
    """Of a link's key, which may come back with spaces round it or in capitals."""
    return fingerprint(typed.strip().lower())


def checked_token(token: str) -> str:
    if not TOKEN.fullmatch(token):
        raise Refusal("bad_token", say("Send a token of 32 to 128 random letters, digits, - or _."))
    return token


def device_of(token: str) -> str:
    return fingerprint(checked_token(token))


def new_id_for(game: str) -> str:
    """For a game from a file. The id's start is carried over, so that a game is known when it comes back."""
    return game[:ORIGIN_LENGTH] + secrets.token_hex(10)[ORIGIN_LENGTH:]


def have_one_origin(game: str, other: str) -> bool:
    return game[:ORIGIN_LENGTH] == other[:ORIGIN_LENGTH]


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None
