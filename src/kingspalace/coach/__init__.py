"""Hints, game review and lessons."""

from kingspalace.coach.hints import Hint, hint
from kingspalace.coach.reviews import Review, review

__all__ = ["Hint", "Review", "hint", "review"]
