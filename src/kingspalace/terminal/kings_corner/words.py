"""King's Corner, line by line."""

from kingspalace.engine.core.drawing import row
from kingspalace.protocol.cards import KingsCornerView
from kingspalace.terminal.scene import Scene
from kingspalace.terminal.wording import counted


def describe(scene: Scene) -> list[str]:
    view = scene.view(KingsCornerView)
    lines = [
        f"{scene.name(seat)}: {counted(held.hand_count, 'card')}."
        for seat, held in enumerate(view.seats)
        if seat != scene.seat
    ]
    lines.append(f"Stock: {counted(view.stock, 'card')}.")
    for name, pile in view.piles.items():
        if pile:
            lines.append(f"{name}: {row(pile[:1])}{f' down to {row(pile[-1:])}' if len(pile) > 1 else ''}.")
    if empty := [name for name, pile in view.piles.items() if not pile]:
        lines.append(f"Empty: {', '.join(empty)}.")
    if view.hand:
        lines.append(f"Your hand: {row(view.hand)}.")
    return lines
