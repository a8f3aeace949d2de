"""The numbered list of moves, and the move that a typed line picks."""

from kingspalace.engine.typed_cards import NUMBERS, PAUSE
from kingspalace.terminal.english.reading import Meaning, Unclear, words_of
from kingspalace.terminal.registry import display_of
from kingspalace.terminal.scene import Scene


class MoveList:
    """A number always means a line of the list that was read out last."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._listed: list[Meaning] = []
        self._is_question = False

    def clear(self) -> None:
        self._listed, self._is_question = [], False

    def every_move(self) -> list[str]:
        self._listed, self._is_question = [Meaning(offer.move) for offer in self._scene.offers], False
        return self._lines()

    def opening_lines(self) -> list[str]:
        """The numbered moves, or the game's shorter question if it has one."""
        self.clear()
        summary = self._scene.offers and display_of(self._scene).summary(self._scene)
        return [summary] if summary else self.every_move()

    def pick(self, typed: str) -> str | list[str]:
        """A move in notation, or what to say instead."""
        if (number := typed.rstrip(".")).isdecimal():
            return self._numbered(int(number))
        try:
            meanings = self._answers(typed) or self._meanings(typed)
        except Unclear as complaint:
            return [str(complaint)]
        if len(meanings) == 1:
            return meanings[0].move
        self._listed, self._is_question = meanings, True
        return ["Which?", *self._lines()]

    def _numbered(self, number: int) -> str | list[str]:
        if 1 <= number <= len(self._listed):
            return self._listed[number - 1].move
        if not self._listed:
            return self.opening_lines()
        card = f' For the card, type "play {number}".' if 2 <= number <= 10 else ""
        return [f"Choose a number from 1 to {len(self._listed)}.{card}"]

    def _answers(self, typed: str) -> list[Meaning]:
        clues = {*words_of(typed.replace("-", ""))} - {PAUSE, "to", "on"}
        answers = [it for it in self._listed if self._is_question and clues and clues <= it.clues]
        # A count that isn't on offer must not be taken for a card.
        return self._listed if self._is_question and not answers and typed in NUMBERS else answers

    def _meanings(self, typed: str) -> list[Meaning]:
        if typed in ("yes", "y") and self._scene.can_interrupt:
            return [Meaning(offer.move) for offer in self._scene.offers]
        if not {*words_of(typed)} - {PAUSE}:
            raise Unclear('Type a move, its number, or "help".')
        return display_of(self._scene).read_move(typed, self._scene)

    def _lines(self) -> list[str]:
        spoken = display_of(self._scene).spoken
        return [f"{number}. {spoken(it.move, self._scene)}" for number, it in enumerate(self._listed, 1)]
