"""The rules of both games. Nothing here does I/O or reads a clock."""

from kingspalace.engine.core import bits

COMPILED = not bits.__file__.endswith(".py")
