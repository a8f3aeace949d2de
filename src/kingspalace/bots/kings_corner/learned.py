"""A learned King's Corner player: the features of a move, as its seat sees them."""

from typing import Final, final

from mypy_extensions import i64

from kingspalace.bots.kings_corner.heuristics import cards_stuck, eager_move, holders_of, leading_to, run_from, twins
from kingspalace.bots.scored_moves import Scorer, ScoreSheet, band
from kingspalace.engine.cards import only, rank_of
from kingspalace.engine.core.bits import count_bits, has_bit, lowest_bit
from kingspalace.engine.core.state import State
from kingspalace.engine.kings_corner.state import (
    END,
    KINGS,
    NOT_KINGS,
    PILES,
    SIDES,
    KingsCornerState,
    card_move,
    cards_on,
    side_of,
)

# The tables of weights, named for what their rows and columns are. Most rows begin with the sort of move.
_RANK: Final = 0
_OPENED_AND_CLOSED: Final = 1
_NEIGHBOURS: Final = 2
_STUCK_AND_RIVAL: Final = 3
_HAND_AND_STOCK: Final = 4
_RUN: Final = 5
_END_AND_OPENINGS: Final = 6
_END_AND_PLAYABLE_CARDS: Final = 7
_RISK: Final = 8
_SIDE_PILE: Final = 9
_END_AND_POINTS: Final = 10

_PILE_MOVE: Final = 0
_CORNER: Final = 1
_FIT: Final = 2
_FILL: Final = 3
_END: Final = 4
_SORTS: Final = 5


@final
class _SharedFeatures:
    """What is the same for all of a seat's moves."""

    def __init__(self, state: KingsCornerState, seat: i64, stuck: i64) -> None:
        packed_rules = state.packed_rules
        self.hand = state.hands[seat].cards
        self.unseen: i64 = (KINGS | NOT_KINGS) & ~self.hand & ~state.on_table
        self.stuck = stuck
        fewest: i64 = 52
        for other in range(state.players):
            if other != seat:
                fewest = min(fewest, state.cards_left(other))
        self.rival = band(fewest)
        self.stock = band((state.stock_size() + 1) >> 1)
        # Play differs if cards may be held back, and again if only a seat that doesn't move must draw.
        self.style: i64 = (
            0 if packed_rules.must_play_all else 1 if not packed_rules.draws_when_stuck else 2 if state.moved else 3
        )
        wanted: i64 = 0
        self.wanted_twice: i64 = 0
        for pile in range(i64(PILES)):
            if not has_bit(state.empty_sides, pile):
                self.wanted_twice |= wanted & state.wants(pile)
                wanted |= state.wants(pile)
        self.wanted = wanted


@final
class Learned(Scorer):
    def offer_moves(self, sheet: ScoreSheet, state: State, seat: i64) -> None:
        assert isinstance(state, KingsCornerState)
        hand = state.hands[seat].cards
        openings = state.openings(hand | state.movable)
        fillers = hand & NOT_KINGS if state.empty_sides else i64(0)
        if openings == 0 and fillers == 0:
            sheet.offer(END)
            return
        stuck = cards_stuck(state, seat)
        if stuck == 0:
            sheet.offer(eager_move(state, seat))
            return
        shared = _SharedFeatures(state, seat, stuck)
        offered: i64 = 0
        while openings:
            opening = lowest_bit(openings)
            openings &= openings - 1
            card = state.opening_card(opening)
            if not has_bit(offered, card):
                offered |= only(card) if has_bit(state.movable, card) else twins(card) & hand
                _offer_fit(sheet, state, shared, opening)
        while fillers:
            card = lowest_bit(fillers)
            fillers &= ~twins(card)
            _describe(sheet, state, shared, _FILL, card, cards_on(card), 0)
            sheet.offer(card_move(card, lowest_bit(state.empty_sides)))
        if state.may_end(hand):
            _describe_end(sheet, state, shared)
            sheet.offer(END)


def _offer_fit(sheet: ScoreSheet, state: KingsCornerState, shared: _SharedFeatures, opening: i64) -> None:
    card, move = state.opening_card(opening), state.opening_move(opening)
    closed = state.wants(opening >> 2) & ~shared.wanted_twice
    if has_bit(state.movable, card):
        _describe(sheet, state, shared, _PILE_MOVE, card, 0, closed)
        playable: i64 = 1 if state.wants(side_of(move)) & shared.hand else 0
        sheet.add(_SIDE_PILE, shared.style, count_bits(state.empty_sides) + SIDES * playable)
    else:
        _describe(sheet, state, shared, _CORNER if has_bit(KINGS, card) else _FIT, card, cards_on(card), closed)
    sheet.offer(move)


def _describe(
    sheet: ScoreSheet, state: KingsCornerState, shared: _SharedFeatures, sort: i64, card: i64, opened: i64, closed: i64
) -> None:
    """`opened` and `closed` are the cards that the move gives a place, and takes one from."""
    hand, unseen = shared.hand, shared.unseen
    row = shared.style * _SORTS + sort
    opened_to_rivals = count_bits(opened & unseen & ~shared.wanted)
    closed_to_rivals = min(i64(2), count_bits(closed & unseen))
    follows: i64 = 1 if opened & hand else 0
    takes_side: i64 = 1 if opened & state.movable else 0
    neighbours = follows + 2 * takes_side
    neighbours += 4 if twins(card) & hand & ~only(card) else 0
    neighbours += 8 if holders_of(only(card)) & hand else 0
    neighbours += 16 if has_bit(shared.wanted, card) and sort == _FILL else 0
    frees_side: i64 = 1 if has_bit(leading_to(state.movable, hand), card) else 0
    holders = holders_of(only(card))

    sheet.add(_RANK, row, rank_of(card))
    sheet.add(_OPENED_AND_CLOSED, row, opened_to_rivals + 3 * closed_to_rivals + 9 * follows)
    sheet.add(_NEIGHBOURS, row, neighbours)
    sheet.add(_RUN, row, band(run_from(card, hand)) + 8 * frees_side + (16 if shared.stuck < 3 else 0))
    sheet.add(
        _RISK,
        row,
        count_bits(holders & unseen) + 3 * count_bits(holders & hand) + (9 if holders & shared.wanted else 0),
    )
    _describe_hand_sizes(sheet, shared, row)


def _describe_hand_sizes(sheet: ScoreSheet, shared: _SharedFeatures, row: i64) -> None:
    sheet.add(_STUCK_AND_RIVAL, row, (min(shared.stuck, i64(4)) - 1) * 8 + shared.rival)
    sheet.add(_HAND_AND_STOCK, row, min(i64(3), count_bits(shared.hand) // 3) * 8 + shared.stock)


def _describe_end(sheet: ScoreSheet, state: KingsCornerState, shared: _SharedFeatures) -> None:
    style = shared.style
    free_sides = min(i64(3), count_bits(state.empty_sides) + count_bits(state.movable & shared.wanted))
    playable = band(count_bits(shared.hand) - shared.stuck)
    _describe_hand_sizes(sheet, shared, style * _SORTS + _END)
    sheet.add(_END_AND_OPENINGS, style * 4 + free_sides, band(count_bits(shared.wanted & shared.unseen)))
    sheet.add(_END_AND_OPENINGS, 16 + style * 4 + free_sides, shared.rival)
    sheet.add(_END_AND_PLAYABLE_CARDS, style * 8 + playable, band(shared.stuck))
    if state.would_pass():
        sheet.add(_END_AND_POINTS, 1 if state.passes + 1 == state.players else 0, count_bits(shared.hand & KINGS))
