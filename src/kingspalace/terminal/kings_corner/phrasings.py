"""The King's Corner moves that a typed line may mean: something to move, and perhaps where it goes."""

from dataclasses import dataclass

from kingspalace.engine.core.drawing import row
from kingspalace.engine.typed_cards import PAUSE, Named
from kingspalace.protocol.cards import KingsCornerView
from kingspalace.terminal.english.reading import Meaning, Unclear, clues_to, read_cards, take, unknown_word, words_of
from kingspalace.terminal.scene import Scene

_POINTS = {"N": "north", "E": "east", "S": "south", "W": "west"}
_SPELLED = {pile: "".join(_POINTS[letter] for letter in pile) for pile in (*_POINTS, "NE", "SE", "SW", "NW")}
_PILES = {word: pile for pile, spelled in _SPELLED.items() for word in (pile.lower(), spelled)}
_END = {"end", "done", "pass", "finish", "finished", "next"}
_VERBS = {"play", "put", "place", "lay", "move", "shift", "stack", "down"}
_JOINTS = {"to", "on", "onto", "in", "into", "at"}
_EMPTY = {"empty", "free", "open", "new", "space", "gap"}


@dataclass(frozen=True)
class _Place:
    """What was said of a pile, or of a card in the hand. Any part may be missing."""

    pile: str | None = None
    card: Named | None = None
    is_corner: bool | None = None
    is_empty: bool = False
    is_pile: bool = False

    def fits(self, pile: str, shown: list[str]) -> bool:
        """`shown` is the card by which the pile would be known, or nothing if it is empty."""
        return (
            self.pile in (None, pile)
            and self.is_corner in (None, len(pile) > 1)
            and not (self.is_empty and shown)
            and (self.card is None or bool(self.card.among(shown)))
        )


def read_move(line: str, scene: Scene) -> list[Meaning]:
    words = words_of(line)
    take(words, {PAUSE})
    if take(words, _END):
        take(words, {"turn", "go", "am", "player", "with"})
        for word in words:
            raise unknown_word(word)
        return [Meaning("end")]
    if len(words) == 1 and words[0] in _PILES:
        # A pile's name alone may be a stray answer to "Which?", or the screen's key for ending a turn.
        raise Unclear(f'Say what goes where, as in "7 to {words[0]}" or "move {words[0]}"; or type "end".')
    is_from_hand = words[:1] == ["play"]
    take(words, _VERBS)
    what, where = map(_read_place, _split(words))
    spade = [what.card.rank + "S"] if what.card and words[1:] == ["s"] else []
    if spade and any(it.cards == spade and it.target != "S" for it in scene.offers):
        raise Unclear('That "s" could be spades or south. Type the word in full.')
    piles = scene.view(KingsCornerView).piles
    origins = _origins(what, scene, is_from_hand)
    targets = [pile for pile, cards in piles.items() if where.fits(pile, cards[-1:])]
    if not targets:
        raise Unclear(f"No such pile has {where.card} on top." if where.card else "There is no such empty place.")
    offered = [offer.move for offer in scene.offers]
    moves: dict[tuple[str, str | int], Meaning] = {}
    for origin in origins:
        for target in [it for it in targets if _notation(origin, it, scene) in offered]:
            # One empty corner is as good as another, and so is one empty side.
            moves.setdefault((origin, target if piles[target] else len(target)), _meaning(origin, target, scene))
    if moves:
        return list(moves.values())
    if len(origins) == 1 and (len(targets) == 1 or not any(piles[it] for it in targets)):
        return [_meaning(origins[0], targets[0], scene)]  # The table will say why the move is illegal.
    named = f"the {origins[0]} pile" if origins[0] in piles else row(origins[:1])
    raise Unclear(f"There is no such place for {named if len(origins) == 1 else what.card or 'a pile'} to go.")


def _split(words: list[str]) -> tuple[list[str], list[str]]:
    """Splits the words into those for what moves, and those for where it goes."""
    words = _with_corners_joined(words)
    for index, word in enumerate(words):
        if word in _JOINTS:
            return words[:index], [it for it in words[index + 1 :] if it not in {"to", "top"}]
    for index in range(1, len(words)):
        if words[index] in {*_PILES, *_EMPTY, "corner"} and words[index - 1] != "from":
            # In "7 s n", the first letter is a suit.
            is_suit = words[index] == "s" and index + 1 < len(words) and words[0] not in _PILES
            if not is_suit:
                return words[:index], words[index:]
    return words, []


def _with_corners_joined(words: list[str]) -> list[str]:
    """The words "north east" are one place, unless they are all that was said."""
    joined: list[str] = []
    for word in words:
        if len(words) > 2 and joined and joined[-1] in ("north", "south") and word in ("east", "west"):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _read_place(words: list[str]) -> _Place:
    is_pile = take(words, {"pile", "from"})
    is_corner = True if take(words, {"corner"}) else None
    if take(words, {"side"}) or (not is_corner and {"space", "gap"} & {*words}):
        is_corner = False
    is_empty = take(words, _EMPTY)
    if (is_empty or is_corner is not None) and words[:1] in (["a"], ["an"], ["any"]):
        del words[0]
    named_piles = [it for it in words if it in _PILES and not (it == "s" and len(words) > 1)]
    for word in named_piles[1:]:
        raise unknown_word(word)
    take(words, named_piles)
    cards = read_cards(words)
    if len(cards) > 1 or any(card.count not in (None, 1) for card in cards):
        raise Unclear('Name one card, and where it goes, as in "7 of hearts on 8" or "7H to north".')
    pile = _PILES[named_piles[0]] if named_piles else None
    return _Place(pile, cards[0] if cards else None, is_corner, is_empty, is_pile or bool(pile))


def _origins(what: _Place, scene: Scene, is_from_hand: bool) -> list[str]:
    """Cards in the hand, and piles, which are known by their bottom cards."""
    if not (what.card or what.is_pile):
        raise Unclear('Name a card or a pile to move, as in "7 of hearts" or "west to east".')
    held = what.card.among(scene.hand) if what.card and not what.is_pile else []
    piles = [pile for pile, cards in scene.view(KingsCornerView).piles.items() if what.fits(pile, cards[:1])]
    if what.pile is None:
        piles = [] if is_from_hand and not what.is_pile else [pile for pile in piles if len(pile) == 1]
    if not held and not piles:
        raise Unclear(f"No such pile starts with {what.card}." if what.is_pile else f"You have no {what.card}.")
    return held + piles


def _notation(origin: str, target: str, scene: Scene) -> str:
    return f"{'move' if origin in scene.view(KingsCornerView).piles else 'play'} {origin} {target}"


def _meaning(origin: str, target: str, scene: Scene) -> Meaning:
    clues = {target.lower(), _SPELLED[target], "corner" if len(target) > 1 else "side"}
    clues |= {"pile", "move"} if origin in scene.view(KingsCornerView).piles else {"hand", *clues_to(origin)}
    return Meaning(_notation(origin, target, scene), frozenset(clues))
