"""Palace moves and their notation."""

from typing import Final, final

from mypy_extensions import i64

from kingspalace.engine.bits import nibble
from kingspalace.engine.cards import NO_CARD, names, parse_card, rank_of
from kingspalace.engine.errors import IllegalMove, quote
from kingspalace.engine.move import Move
from kingspalace.engine.palace import sentences
from kingspalace.engine.palace.codes import (
    CHOOSE,
    FLIP,
    PICKUP,
    PICKUP_WITH,
    TRY,
    choice_move,
    play_move,
    played_count,
    played_rank,
)
from kingspalace.engine.palace.seat import SLOTS

# The code of a play that no hand can make, such as one of mixed ranks: it has no cards.
_UNPLAYABLE: Final = 0
_MOST_OF_A_RANK: Final = 12


@final
class PalaceMove(Move):
    @property
    def simultaneous(self) -> bool:
        return self.code >= CHOOSE

    def to_dict(self) -> dict[str, object]:
        described = super().to_dict()
        if self.kind == "flip":
            described["slot"] = self.code - FLIP + 1
        elif self.kind == "pickup":
            described["cards"] = self.cards
        return described

    def __reduce__(self) -> tuple[object, ...]:
        return parse_move, (self.notation,)


def _with_cards(kind: str, code: i64, cards: list[int]) -> PalaceMove:
    return PalaceMove(kind, " ".join([kind, *names(cards)]), code, tuple(cards))


_BARE: Final = {
    PICKUP: _with_cards("pickup", PICKUP, []),
    TRY: _with_cards("try", TRY, []),
    **{FLIP + slot: PalaceMove("flip", f"flip {slot + 1}", FLIP + slot, ()) for slot in range(SLOTS)},
}
_BY_NOTATION: Final = {move.notation: move for move in _BARE.values()}

# Moves are made once and kept. A play's index is its rank, then how many of each suit it has, in base 4
# (up to six jokers count as one suit, and overflow into the digits that they never use).
_SPELLINGS_OF_A_RANK: Final = 256
_PLAYS: Final[list[PalaceMove | None]] = [None] * (FLIP // 16 * _SPELLINGS_OF_A_RANK)
_CHOICES: Final[dict[int, PalaceMove]] = {}


def spell(code: i64, cards: list[int]) -> PalaceMove:
    """A legal move, made of the first cards that serve from `cards`, which are sorted by rank."""
    if code < FLIP:
        return _spell_play(code, cards)
    if code >= CHOOSE:
        return _spell_choice(code, cards)
    if PICKUP_WITH <= code < PICKUP:
        return _with_cards("pickup", code, [cards[_first_of(code - PICKUP_WITH, cards, 0)]])
    return _BARE[code]


def _first_of(rank: i64, cards: list[int], index: i64) -> i64:
    while rank_of(cards[index]) != rank:
        index += 1
    return index


def _spell_play(code: i64, cards: list[int]) -> PalaceMove:
    start = _first_of(played_rank(code), cards, 0)
    end = start + played_count(code)
    key = played_rank(code) * _SPELLINGS_OF_A_RANK
    for index in range(start, end):
        card: i64 = cards[index]
        key += i64(1) << ((card & 3) << 1)
    move = _PLAYS[key]
    if move is None:
        move = _PLAYS[key] = _with_cards("play", code, sorted(cards[start:end]))
    return move


def _spell_choice(code: i64, cards: list[int]) -> PalaceMove:
    low = _first_of(nibble(code, 0), cards, 0)
    middle = _first_of(nibble(code, 1), cards, low + 1)
    high = _first_of(nibble(code, 2), cards, middle + 1)
    key = cards[low] << 12 | cards[middle] << 6 | cards[high]
    move = _CHOICES.get(key)
    if move is None:
        move = _CHOICES[key] = _with_cards("choose", code, sorted([cards[low], cards[middle], cards[high]]))
    return move


def parse_move(text: object) -> PalaceMove:
    """The move that `text` spells, legal or not."""
    words = text.lower().split() if isinstance(text, str) else []
    bare = _BY_NOTATION.get(" ".join(words))
    if bare is not None:
        return bare
    kind = words[0] if words else ""
    cards = sorted([parse_card(word) for word in words[1:]])
    if cards and cards[0] != NO_CARD:
        if kind == "play":
            is_one_play = rank_of(cards[0]) == rank_of(cards[-1]) and len(cards) <= _MOST_OF_A_RANK
            return _with_cards(kind, play_move(rank_of(cards[0]), len(cards)) if is_one_play else _UNPLAYABLE, cards)
        if kind == "pickup" and len(cards) == 1:
            return _with_cards(kind, PICKUP_WITH + rank_of(cards[0]), cards)
        if kind == "choose":
            if len(cards) != SLOTS:
                raise IllegalMove("bad_notation", sentences.CHOOSE_THREE)
            return _with_cards(kind, choice_move(rank_of(cards[0]), rank_of(cards[1]), rank_of(cards[2])), cards)
    raise IllegalMove("bad_notation", sentences.BAD_NOTATION.format(text=quote(text)))
