"""What search needs to know about Palace."""

from typing import final

from mypy_extensions import i64

from kingspalace.bots.ballot import Scorer
from kingspalace.bots.insight import Insight
from kingspalace.bots.palace.habits import cheaper_than, cheapest
from kingspalace.engine.bits import lowest_nibble, with_nibble
from kingspalace.engine.cards import KING, rank_of
from kingspalace.engine.chance import Rng
from kingspalace.engine.event import Event
from kingspalace.engine.palace.codes import FLIP, PICKUP_WITH
from kingspalace.engine.palace.house import EVERY_RANK, among, just
from kingspalace.engine.palace.layout import by_rank
from kingspalace.engine.palace.state import PalaceState
from kingspalace.engine.state import NO_MOVE, State


def _is_flip(move: i64) -> bool:
    return FLIP <= move < PICKUP_WITH


@final
class PalaceInsight(Insight):
    def usual_habit(self) -> float:
        return 0.9

    def doubted(self, event: Event, state: State) -> i64:
        assert isinstance(state, PalaceState)
        house = state.house
        if event.form.kind == "chose":
            # People lay their best cards face up.
            worst = cheapest(by_rank(list(event.card_ids)), house)
            return EVERY_RANK & ~cheaper_than(worst, house) & ~just(worst) if among(house.ordinary, worst) else i64(0)
        if event.fitting == 0:
            return 0
        # People play their lowest card that goes, and all of it unless it is precious.
        rank = rank_of(event.card_ids[0])
        return event.fitting & (cheaper_than(rank, house) | (just(rank) & house.ordinary if rank < KING else i64(0)))

    def lines(self, state: State, seat: i64, scorer: Scorer, rng: Rng, limit: i64) -> list[list[int]]:
        assert isinstance(state, PalaceState)
        moves = state.moves(seat)
        first_flip = FLIP + lowest_nibble(state.seats[seat].face_down)
        moves = [move for move in moves if not _is_flip(move) or move == first_flip]
        if seat != state.to_move and not state.choosing:
            moves.append(NO_MOVE)
        papers = scorer.papers(state, seat, rng)
        scores = dict(zip(papers.moves, papers.scores, strict=True))
        ranked = sorted([(-scores.get(move, -(1 << 30)), move) for move in moves])
        return [[move] for _, move in ranked[:limit]]

    def outcomes(self, state: State, seat: i64, move: i64) -> list[State]:
        assert isinstance(state, PalaceState)
        if state.stock_size() > 0:
            return []
        if not _is_flip(move):
            after = state.copy()
            after.apply(seat, move)
            return [after]
        outcomes: list[State] = []
        ranks = _blind_ranks(state)
        while ranks:
            rank = lowest_nibble(ranks)
            ranks &= ~just(rank)
            twin = state.blank()
            twin.become(state)
            player = twin.seats[seat]
            player.face_down = with_nibble(player.face_down, move - FLIP, rank + 1)
            twin.apply(seat, move)
            outcomes.append(twin)
        return outcomes

    def is_open_book(self, state: State, seat: i64) -> bool:
        assert isinstance(state, PalaceState)
        hidden = [other for other, player in enumerate(state.seats) if player.hand != player.known]
        return state.stock_size() == 0 and hidden in ([], [seat])

    def key(self, state: State) -> tuple[int, ...]:
        assert isinstance(state, PalaceState)
        parts: list[int] = [state.to_move, state.direction, state.pile, state.top, state.run, state.fits]
        for player in state.seats:
            parts += [player.hand, player.face_up, player.blind_count()]
        return tuple(parts)


def _blind_ranks(state: PalaceState) -> i64:
    """Whatever a spectator can't account for may be under the next flip."""
    unseen = state.house.supply - state.pile - state.burned
    for player in state.seats:
        unseen -= player.face_up + player.known
    return unseen
