"""Adding facts and finished games to a device's own. Nothing is taken away, and twice is the same as once."""

from collections.abc import Sequence

from kingspalace.tables.earned.earnings import Earnings
from kingspalace.tables.storage import OwnGame, Storage

# Games are committed in batches, so that no move waits behind a long commit.
GAMES_A_COMMIT = 200


async def copy_history(store: Storage, source: str, target: str) -> None:
    """Gives the device `target` the facts and finished games of `source`, which keeps them too."""
    await Earnings(store, target).add_rows(await store.all_earned(source))
    await add_games(store, target, await store.whole_games_of(source))


async def add_games(store: Storage, device: str, games: Sequence[OwnGame]) -> int:
    """Counts those that were new. A game is known by its time and record, since one from a file has a new id."""
    here = {(it.at, it.record) for it in await store.whole_games_of(device)}
    new, added = list({(it.at, it.record): it for it in games if (it.at, it.record) not in here}.values()), 0
    for start in range(0, len(new), GAMES_A_COMMIT):
        added += await store.add_games(device, new[start : start + GAMES_A_COMMIT])
    return added
