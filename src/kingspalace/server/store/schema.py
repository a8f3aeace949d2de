"""The schema, as the steps that build it. A database's version is the number of steps that it has taken.

To change the schema, add a step; never edit one. Both databases run the same statements.
"""

from kingspalace.tables.storage import StoreError

from .database import Connection

MIGRATIONS: list[list[str]] = [
    [
        "CREATE TABLE tables (id TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE)",
        """CREATE TABLE log (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            number INTEGER NOT NULL,
            at DOUBLE PRECISION NOT NULL,
            entry {bytes} NOT NULL,
            PRIMARY KEY (table_id, number)
        ) {clustered}""",
        """CREATE TABLE table_listings (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            person TEXT NOT NULL,
            summary {bytes} NOT NULL,
            PRIMARY KEY (table_id, person)
        )""",
        "CREATE INDEX table_listings_by_person ON table_listings (person)",
        "CREATE TABLE games (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL, record {bytes} NOT NULL)",
        "CREATE INDEX games_by_age ON games (at)",
        """CREATE TABLE game_listings (
            game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            person TEXT NOT NULL,
            summary {bytes} NOT NULL,
            PRIMARY KEY (game_id, person)
        )""",
        "CREATE INDEX game_listings_by_person ON game_listings (person)",
    ],
    [
        "ALTER TABLE tables ADD COLUMN kept INTEGER NOT NULL DEFAULT 0",
        # The key is bytes so that it sorts alike whatever the database's locale.
        """CREATE TABLE earned (
            person TEXT NOT NULL,
            key {bytes} NOT NULL,
            fact {bytes} NOT NULL,
            PRIMARY KEY (person, key)
        ) {clustered}""",
    ],
    [
        "ALTER TABLE tables ADD COLUMN awaits_bot INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE tables ADD COLUMN first_entry INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX tables_awaiting_bots ON tables (id) WHERE awaits_bot = 1",
    ],
    [
        # A copy of the game's `at`, so that one index gives a person's latest games without reading all the others.
        "ALTER TABLE game_listings ADD COLUMN ended DOUBLE PRECISION NOT NULL DEFAULT 0",
        "UPDATE game_listings SET ended = (SELECT at FROM games WHERE id = game_id)",
        "DROP INDEX game_listings_by_person",
        "CREATE INDEX game_listings_by_person ON game_listings (person, ended)",
    ],
]

# Parents first, which is the order to copy them in.
RELATIONS = ["tables", "log", "table_listings", "games", "game_listings", "earned"]


def refuse_newer(version: int, name: str) -> None:
    if version > len(MIGRATIONS):
        raise StoreError(
            "unavailable",
            f"{name} was written by a newer kingspalace (schema {version}; this one reads up to {len(MIGRATIONS)}), "
            "and has been left as it is. Upgrade kingspalace, or choose another --database.",
        )


def migrate(connection: Connection, version: int, dialect: dict[str, str]) -> int:
    """Takes the steps after `version`, inside the caller's transaction, and returns the new version."""
    for step in MIGRATIONS[version:]:
        for statement in step:
            connection.execute(statement.format_map(dialect))
    return len(MIGRATIONS)
