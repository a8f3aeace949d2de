"""How house rules are declared, read and combined."""

from kingspalace.engine.rules.rulebook import Rules

# Pickles of version 0.1.0 import `Rules` from here.
__all__ = ["Rules"]
