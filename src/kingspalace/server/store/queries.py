"""Every question put to the database, in SQL that SQLite and PostgreSQL both understand."""

import logging
import time
from collections.abc import Sequence

from kingspalace.tables.storage import Facts, FinishedGame, Keeping, Listed, Listing, NoSuchTable, OwnGame, StoreError

from .database import Connection

log = logging.getLogger(__name__)

TRIAL_BYTES = 16 * 1024
LAST_CHANGE = "(SELECT at FROM log WHERE log.table_id = tables.id ORDER BY number DESC LIMIT 1)"
IS_IDLE = f"kept = 0 AND {LAST_CHANGE} < ?"
IS_ON_NO_LIST = "NOT EXISTS (SELECT 1 FROM table_listings WHERE table_id = tables.id)"
UNDER_A_PREFIX = "FROM earned WHERE person = ? AND key >= ? AND key < ?"
ROWS_A_STATEMENT = 200


def create(db: Connection, table: str, code: str, entry: bytes, listing: Listing | None) -> bool:
    if not db.execute("INSERT INTO tables (id, code) VALUES (?, ?) ON CONFLICT DO NOTHING", (table, code)).rowcount:
        return False
    db.execute("INSERT INTO log VALUES (?, 0, ?, ?)", (table, time.time(), entry))
    if listing:
        list_table(db, table, listing)
    return True


def append(
    db: Connection, table: str, number: int, entry: bytes, listing: Listing | None, finished: FinishedGame | None
) -> bool:
    # Selecting the entry before this one stops a log from having a gap, and a deleted table from coming back.
    if not db.execute(
        "INSERT INTO log SELECT table_id, number + 1, ?, ? FROM log WHERE table_id = ? AND number = ?"
        " ON CONFLICT DO NOTHING",
        (time.time(), entry, table, number - 1),
    ).rowcount:
        return False
    if listing is not None:
        list_table(db, table, listing)
    if finished is not None:
        save_game(db, finished)
    return True


def list_table(db: Connection, table: str, listing: Listing) -> None:
    db.execute("DELETE FROM table_listings WHERE table_id = ?", (table,))
    for person, summary in listing.items():
        db.execute("INSERT INTO table_listings VALUES (?, ?, ?)", (table, person, summary))


def save_game(db: Connection, game: FinishedGame) -> None:
    now = time.time()
    db.execute("DELETE FROM games WHERE id = ?", (game.id,))
    if game.listing:
        db.execute("INSERT INTO games VALUES (?, ?, ?)", (game.id, now, game.record))
    for person, summary in game.listing.items():
        db.execute("INSERT INTO game_listings VALUES (?, ?, ?, ?)", (game.id, person, summary, now))
    for person, facts in game.earned.items():
        earn(db, person, facts)


def read(db: Connection, table: str, since: int) -> list[bytes]:
    rows = db.execute(
        "SELECT first_entry, number, entry FROM tables LEFT JOIN log ON table_id = id"
        " AND number >= CASE WHEN first_entry > ? THEN first_entry ELSE ? END WHERE id = ? ORDER BY number",
        (since, since, table),
    ).fetchall()
    if not rows:
        raise NoSuchTable
    first, last, _ = rows[-1]
    if last is None and since > first:
        return []
    if last != max(since, first) + len(rows) - 1:
        log.error("Table %s has entries missing from its log.", table)
        raise StoreError("damaged")
    return [entry for _, _, entry in rows]


def find(db: Connection, code: str) -> str | None:
    rows = db.execute("SELECT id FROM tables WHERE code = ?", (code,)).fetchall()
    return rows[0][0] if rows else None


def tables_of(db: Connection, person: str) -> list[Listed]:
    rows = db.execute(
        f"SELECT id, summary, {LAST_CHANGE} AS at FROM table_listings JOIN tables ON id = table_id"
        " WHERE person = ? ORDER BY at DESC",
        (person,),
    )
    return [Listed(*row) for row in rows.fetchall()]


def games_of(db: Connection, person: str, most: int | None) -> list[Listed]:
    rows = db.execute(
        f"SELECT game_id, summary, ended FROM game_listings WHERE person = ? ORDER BY ended DESC {_limit(most)}",
        (person,),
    )
    return [Listed(*row) for row in rows.fetchall()]


def record(db: Connection, game: str, person: str) -> bytes | None:
    rows = db.execute(
        "SELECT record FROM games JOIN game_listings ON id = game_id WHERE id = ? AND person = ?", (game, person)
    ).fetchall()
    return rows[0][0] if rows else None


def whole_games_of(db: Connection, person: str) -> list[OwnGame]:
    rows = db.execute(
        "SELECT id, summary, ended, record FROM games JOIN game_listings ON id = game_id"
        " WHERE person = ? ORDER BY ended",
        (person,),
    )
    return [OwnGame(*row) for row in rows.fetchall()]


def add_games(db: Connection, person: str, games: Sequence[OwnGame]) -> int:
    _insert_new(db, "games", [(it.id, it.at, it.record) for it in games])
    return _insert_new(db, "game_listings", [(it.id, person, it.summary, it.at) for it in games])


def forget_game(db: Connection, game: str, person: str) -> bool:
    forgotten = db.execute("DELETE FROM game_listings WHERE game_id = ? AND person = ?", (game, person)).rowcount
    db.execute(
        "DELETE FROM games WHERE id = ? AND NOT EXISTS (SELECT 1 FROM game_listings WHERE game_id = id)", (game,)
    )
    return forgotten > 0


def earn(db: Connection, person: str, facts: Facts) -> int:
    return _insert_new(db, "earned", [(person, key.encode(), fact) for key, fact in sorted(facts.items())])


def _insert_new(db: Connection, relation: str, rows: Sequence[tuple[object, ...]]) -> int:
    added = 0
    for start in range(0, len(rows), ROWS_A_STATEMENT):
        some = rows[start : start + ROWS_A_STATEMENT]
        blanks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        values = tuple(value for row in some for value in row)
        added += db.execute(f"INSERT INTO {relation} VALUES {blanks} ON CONFLICT DO NOTHING", values).rowcount
    return added


def all_earned(db: Connection, person: str) -> Facts:
    rows = db.execute("SELECT key, fact FROM earned WHERE person = ? ORDER BY key", (person,))
    return {key.decode(): fact for key, fact in rows.fetchall()}


def earned(db: Connection, person: str, prefix: str, last: int | None) -> list[bytes]:
    rows = db.execute(
        f"SELECT fact {UNDER_A_PREFIX} ORDER BY key DESC {_limit(last)}", _under(person, prefix)
    ).fetchall()
    return [fact for (fact,) in reversed(rows)]


def count_earned(db: Connection, person: str, prefix: str) -> int:
    return int(db.execute(f"SELECT count(*) {UNDER_A_PREFIX}", _under(person, prefix)).fetchall()[0][0])


def erase_earned(db: Connection, person: str, prefix: str) -> None:
    db.execute(f"DELETE {UNDER_A_PREFIX}", _under(person, prefix))


def _limit(most: int | None) -> str:
    return "" if most is None else f"LIMIT {most:d}"


def _under(person: str, prefix: str) -> tuple[object, ...]:
    return person, prefix.encode(), prefix.encode() + b"\xff"


def keep(db: Connection, table: str, keeping: Keeping) -> None:
    db.execute("UPDATE tables SET kept = ?, awaits_bot = ?, first_entry = ? WHERE id = ?", (*map(int, keeping), table))
    db.execute("DELETE FROM log WHERE table_id = ? AND number < ?", (table, keeping.first_entry))


def tables_awaiting_bots(db: Connection) -> list[str]:
    return [table for (table,) in db.execute("SELECT id FROM tables WHERE awaits_bot = 1").fetchall()]


def delete(db: Connection, table: str) -> None:
    db.execute("DELETE FROM tables WHERE id = ?", (table,))


def write_and_erase(db: Connection, table: str) -> None:
    """Takes the room that a move would, and leaves nothing behind."""
    create(db, table, table, bytes(TRIAL_BYTES), {"": b""})
    delete(db, table)


def idle_tables(db: Connection, before: float, spare_listed: bool) -> list[str]:
    wanted = f"{IS_ON_NO_LIST} AND {IS_IDLE}" if spare_listed else IS_IDLE
    return [table for (table,) in db.execute(f"SELECT id FROM tables WHERE {wanted}", (before,)).fetchall()]


def delete_if_idle(db: Connection, table: str, before: float) -> bool:
    return db.execute(f"DELETE FROM tables WHERE id = ? AND {IS_IDLE}", (table, before)).rowcount > 0


def expire_games(db: Connection, before: float, at_most: int) -> int:
    return db.execute(
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE at < ? LIMIT ?)", (before, at_most)
    ).rowcount
