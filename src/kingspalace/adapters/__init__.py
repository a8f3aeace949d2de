"""Both games in PettingZoo and OpenSpiel. Each toolkit is an extra, and the encoding needs neither."""

from kingspalace.adapters.registry import encoding_for

__all__ = ["encoding_for"]
