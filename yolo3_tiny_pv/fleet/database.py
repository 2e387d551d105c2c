"""A SQLite file with a format version and a few named values."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from yolo3_tiny_pv.fleet.messages import NewerFormatError

FORMAT_VERSION = 1
BUSY_SECONDS = 30
STATE_TABLE = "CREATE TABLE IF NOT EXISTS state (name TEXT PRIMARY KEY, value TEXT NOT NULL);"


class Database:
    """For one thread. A failure, such as a full disk, is an `OSError` that names the file."""

    def __init__(self, path: Path, schema: str) -> None:
        self._path = path
        with self._plain_errors():
            self._connection = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None)
            version = self.value("PRAGMA user_version")
            if version > FORMAT_VERSION:
                raise NewerFormatError(f"{path}: format version {version}; upgrade yolo3-tiny-pv")
            if not version:
                self._connection.executescript(
                    f"PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; {STATE_TABLE} {schema}"
                    f"PRAGMA user_version = {FORMAT_VERSION}; COMMIT;"
                )

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise OSError(f"{self._path}: {error}") from None

    def run(self, sql: str, *values: Any) -> list[Any]:
        with self._plain_errors():
            return self._connection.execute(sql, values).fetchall()

    def column(self, sql: str, *values: Any) -> list[Any]:
        return [row[0] for row in self.run(sql, *values)]

    def value(self, sql: str, *values: Any) -> Any:
        return next(iter(self.column(sql, *values)), None)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.run("BEGIN IMMEDIATE")
        with self._plain_errors(), self._connection:
            yield

    def get(self, name: str, default: Any = None) -> Any:
        stored = self.value("SELECT value FROM state WHERE name = ?", name)
        return default if stored is None else json.loads(stored)

    def set(self, name: str, value: Any) -> None:
        self.run("REPLACE INTO state VALUES (?, ?)", name, json.dumps(value))

    def close(self) -> None:
        self._connection.close()
