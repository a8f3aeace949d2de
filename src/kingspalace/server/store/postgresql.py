"""PostgreSQL, which lets several servers share tables: the log's key orders their moves, and NOTIFY wakes them."""

import logging
import selectors
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from kingspalace.tables.storage import StoreError, Trouble

from . import schema
from .sqlite import Sqlite

log = logging.getLogger(__name__)

CHANNEL = "kingspalace"
DIALECT = {"bytes": "BYTEA", "clustered": ""}
MIGRATION_LOCK = int.from_bytes(b"KPal", "big")
# Seconds between attempts to listen again, and between checks that a silent connection still works.
RETRY_EVERY = 0.25
PING_EVERY = 5.0
# PostgreSQL lists a connection for a moment after it has closed, so a restore looks this many times.
LOOKS_FOR_SERVERS = 8
# A database that vanishes without hanging up is noticed in about ten seconds. The URL can override any of these.
DEFAULTS = {
    "application_name": "kingspalace",
    "client_encoding": "UTF8",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
TROUBLES: dict[str | None, Trouble] = {"53100": "full", "25006": "read_only", "XX001": "damaged", "XX002": "damaged"}


class PostgresqlConnection:
    def __init__(self, driver: psycopg.Connection[Any]) -> None:
        self.driver = driver
        self._notices: list[str] = []

    def execute(self, sql: str, parameters: tuple[object, ...] = (), /) -> psycopg.Cursor[Any]:
        # PostgreSQL's text can't hold a NUL, and a stranger can put one in a table code.
        safe = [value.replace("\0", "\ufffd") if isinstance(value, str) else value for value in parameters]
        return self.driver.execute(sql.replace("?", "%s").encode(), safe)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._notices = []
        with self.driver.transaction():
            yield
            if self._notices:
                self.execute("SELECT pg_notify(?, notice) FROM unnest(?::text[]) AS notice", (CHANNEL, self._notices))

    def announce(self, notice: str) -> None:
        self._notices.append(notice)

    def is_alive(self) -> bool:
        # An idle connection is readable only when the database has hung up.
        with selectors.DefaultSelector() as selector:
            selector.register(self.driver.fileno(), selectors.EVENT_READ)
            return not selector.select(0)

    def checkpoint(self) -> bool:
        return True

    def close(self) -> None:
        self.driver.close()


class Postgresql:
    shared = True

    def __init__(self, url: str) -> None:
        given = parse_url(url)
        self._settings: dict[str, Any] = {**DEFAULTS, **given}
        place = ":".join(str(given[part]) for part in ("host", "port") if part in given)
        self.name = f"postgresql://{place}/{given.get('dbname', '')}"
        self._damage: str | None = None

    def prepare(self) -> None:
        with self._explaining(), closing(self.connect()) as db, db.transaction():
            _hold_back_starting_servers(db)
            self._migrate(db)

    def _migrate(self, db: PostgresqlConnection) -> None:
        found = self._version(db)
        if not found:
            db.execute("CREATE TABLE schema_version AS SELECT 0 AS version")
        version = schema.migrate(db, found, DIALECT)
        if version != found:
            db.execute("UPDATE schema_version SET version = ?", (version,))

    def connect(self) -> PostgresqlConnection:
        driver = psycopg.connect(autocommit=True, **self._settings)
        # A server that freezes in mid-commit holds the others up for a few seconds at most.
        driver.execute("SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '5s'")
        return PostgresqlConnection(driver)

    def diagnose(self, error: Exception) -> StoreError | None:
        if not isinstance(error, psycopg.Error) or isinstance(error, psycopg.IntegrityError | psycopg.DataError):
            return None
        trouble = TROUBLES.get(error.sqlstate, "unavailable")
        if trouble == "damaged":
            self._damage = first_line(error)
        return StoreError(trouble)

    def find_damage(self) -> str | None:
        """Only PostgreSQL's administrator can inspect it, so this is the damage that a query has met."""
        return self._damage

    def watch(self, on_notice: Callable[[str], None], on_gap: Callable[[], None], stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                with closing(self.connect()) as db:
                    db.execute(f"LISTEN {CHANNEL}")
                    on_gap()
                    self._relay(db, on_notice, stop)
            except psycopg.Error:
                stop.wait(RETRY_EVERY)

    def _relay(self, db: PostgresqlConnection, on_notice: Callable[[str], None], stop: threading.Event) -> None:
        pinged = time.monotonic()
        try:
            while not stop.is_set():
                for notice in db.driver.notifies(timeout=0.2):
                    on_notice(notice.payload)
                if time.monotonic() - pinged > PING_EVERY:
                    db.execute("SELECT 1")
                    pinged = time.monotonic()
        except psycopg.Error as error:
            log.warning("Lost touch with %s, and will keep trying: %s", self.name, first_line(error))
            raise

    def copy_to(self, file: Path) -> None:
        with self._explaining(), closing(self.connect()) as source, source.transaction():
            source.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            source.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            if self._version(source) != len(schema.MIGRATIONS):
                raise StoreError(
                    "unavailable",
                    f"This version of kingspalace has not served {self.name}. Check --database, or use pg_dump.",
                )
            _copy_out(source, Sqlite(file))

    def replace_with(self, file: Path, aside: Path) -> None:
        backup, replaced = Sqlite(file), Sqlite(file.with_name("replaced.db"))
        backup.prepare()
        with self._explaining(), closing(self.connect()) as db, db.transaction():
            db.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            _hold_back_starting_servers(db)
            self._refuse_if_served(db)
            self._migrate(db)
            _copy_out(db, replaced)
            replaced.file.rename(aside)
            db.execute(f"TRUNCATE {', '.join(schema.RELATIONS)}")
            with closing(backup.connect()) as source:
                for relation in schema.RELATIONS:
                    with db.driver.cursor().copy(f"COPY {relation} FROM STDIN".encode()) as target:
                        for row in source.execute(f"SELECT * FROM {relation}"):
                            target.write_row(row)

    def _refuse_if_served(self, db: PostgresqlConnection) -> None:
        for _ in range(LOOKS_FOR_SERVERS):
            db.execute("SELECT pg_stat_clear_snapshot()")
            if not db.execute(
                "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
                " AND application_name IN (?, current_setting('application_name'))",
                (DEFAULTS["application_name"],),
            ).fetchall():
                return
            time.sleep(RETRY_EVERY)
        raise StoreError("unavailable", f"A server is using {self.name}. Stop every one, and try again.")

    def _version(self, db: PostgresqlConnection) -> int:
        if db.execute("SELECT to_regclass('schema_version')").fetchall() == [(None,)]:
            return 0
        version = int(db.execute("SELECT version FROM schema_version").fetchall()[0][0])
        schema.refuse_newer(version, self.name)
        return version

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except psycopg.Error as error:
            raise StoreError(
                TROUBLES.get(error.sqlstate, "unavailable"),
                f"Can't use {self.name}: {first_line(error)}. "
                "Check that PostgreSQL is running, and that --database names a database of kingspalace's own.",
            ) from error


def _hold_back_starting_servers(db: PostgresqlConnection) -> None:
    """Until the transaction ends. Servers that start together take turns."""
    db.execute("SET LOCAL lock_timeout = 0")
    db.execute("SELECT pg_advisory_xact_lock(?)", (MIGRATION_LOCK,))


def _copy_out(source: PostgresqlConnection, target: Sqlite) -> None:
    target.prepare()
    with closing(target.connect()) as copy, copy.transaction():
        for relation in schema.RELATIONS:
            with source.driver.cursor(name="backup") as rows:
                rows.itersize = 2000
                rows.execute(f"SELECT * FROM {relation}".encode())
                blanks = ", ".join("?" for _ in rows.description or ())
                copy.executemany(f"INSERT INTO {relation} VALUES ({blanks})", rows)


def parse_url(url: str) -> dict[str, Any]:
    """A password that breaks the URL would be quoted, whole or in part, in the driver's own errors."""
    with suppress(psycopg.Error):
        given = conninfo_to_dict(url)
        if "@" not in f"{given.get('host')}{given.get('port')}{given.get('dbname')}":
            return given
    raise StoreError(
        "unavailable",
        "Can't read that database URL. Write it as postgresql://user:password@host:5432/name, "
        "with %40 for @, %2F for / and %25 for % in the password.",
    )


def first_line(error: Exception) -> str:
    return " ".join(str(error).partition("\n")[0].split())
