"""What a game must tell `transcripts`, for its views to be sent as JSON and made again."""

from collections.abc import Iterable, Mapping
from typing import Any

from kingspalace.engine.core.event import BEGAN, DEALT, DREW, GAME_OVER, WENT_OUT, EventType
from kingspalace.engine.core.view import View


class Transcriber:
    def __init__(self, own_event_types: Iterable[EventType]) -> None:
        """Event types that look alike as JSON are told apart by their order, so add a new one after its lookalikes."""
        self.event_types = [DEALT, DREW, BEGAN, WENT_OUT, *GAME_OVER.values(), *own_event_types]

    def beyond_position(self, view: View) -> dict[str, Any]:
        """Whatever a view holds that a position doesn't, apart from its events and its result."""
        return {}

    def restore(self, view: View, beyond_position: Mapping[str, Any]) -> None:
        """Puts what `beyond_position` returned back into a view that has everything else."""
