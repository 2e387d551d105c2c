"""A site's home folder: its settings, its database, its samples and its models."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal, Self

import yaml
from pydantic import Field, PositiveFloat, field_validator

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import write_text
from yolo3_tiny_pv.fleet.database import Database
from yolo3_tiny_pv.fleet.layout import SITE_NAME
from yolo3_tiny_pv.fleet.messages import ClassName
from yolo3_tiny_pv.fleet.store import full_url
from yolo3_tiny_pv.locks import lock_or_refuse
from yolo3_tiny_pv.settings import Settings

CONFIG_FILE, DATABASE_FILE = "site.yaml", "site.db"
SCHEMA = """
CREATE TABLE IF NOT EXISTS files (path BLOB PRIMARY KEY, stamp TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS results (
    image TEXT NOT NULL, name TEXT NOT NULL, model TEXT NOT NULL, time TEXT NOT NULL,
    record TEXT NOT NULL, PRIMARY KEY (image, name));
CREATE TABLE IF NOT EXISTS surveys (
    folder BLOB NOT NULL, path BLOB NOT NULL, stamp TEXT NOT NULL, image TEXT NOT NULL,
    width INTEGER NOT NULL, height INTEGER NOT NULL, thumbnail BLOB NOT NULL,
    PRIMARY KEY (folder, path));
CREATE TABLE IF NOT EXISTS samples (
    image TEXT PRIMARY KEY, label TEXT NOT NULL, forgotten INTEGER NOT NULL DEFAULT 0);
CREATE TABLE IF NOT EXISTS outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, image TEXT NOT NULL,
    item TEXT NOT NULL, blob_waits INTEGER NOT NULL, in_entry INTEGER NOT NULL DEFAULT 0);
CREATE INDEX IF NOT EXISTS outbox_by_kind ON outbox (kind, id);
CREATE INDEX IF NOT EXISTS outbox_in_entry ON outbox (id) WHERE in_entry;
CREATE TABLE IF NOT EXISTS decisions (
    id INTEGER PRIMARY KEY, time TEXT NOT NULL, model TEXT NOT NULL, origin TEXT NOT NULL,
    version INTEGER, map50 REAL, state TEXT NOT NULL, reason TEXT NOT NULL);
"""


class SiteConfig(Settings):
    format_version: Literal[1] = 1
    site: str
    store: str
    # Relative paths start at the home folder.
    watch: Path = Path("incoming")
    labels: list[Path] = [Path("labels")]
    # Looked for in every labelled image, besides the classes that its folder has boxes of.
    classes: list[ClassName] = []
    send_results: bool = True
    send_labels: bool = True
    frames_per_day: Annotated[int, Field(ge=0, le=10_000)] = 20
    sync_seconds: PositiveFloat = 60
    tune: bool = True
    # Left out, it follows the samples and the machine, as in `finetune`.
    tune_minutes: PositiveFloat | None = None

    @field_validator("site", mode="before")
    @classmethod
    def _check_name(cls, name: object) -> str:
        if not SITE_NAME.fullmatch(str(name)):
            raise ValueError("a site's name takes up to 64 letters, digits, _, . and -")
        return str(name)

    @field_validator("store")
    @classmethod
    def _make_absolute(cls, url: str) -> str:
        return full_url(url)

    def save(self, home: Path) -> None:
        text = yaml.safe_dump(self.model_dump(mode="json"), sort_keys=False, allow_unicode=True)
        write_text(home / CONFIG_FILE, text)

    def what_leaves(self) -> list[str]:
        lines = [
            "its name, its model and that model's score, its errors, and the time of each sync"
        ]
        if self.send_results:
            lines.append("for each watched image: its file name, size and boxes, not its pixels")
        if self.send_labels:
            lines.append("each labelled image, with its boxes and its file and folder names")
        if self.frames_per_day:
            lines.append(f"up to {self.frames_per_day} watched images a day, for labelling")
        if self.send_labels or self.frames_per_day:
            lines.append("with each image, all that its file holds, such as its GPS position")
        return lines


class Site:
    """For one thread."""

    def __init__(self, home: Path, config: SiteConfig) -> None:
        self.home, self.config = Path(os.path.abspath(home)), config
        self.watch = self.home / config.watch
        # The site's own copies, named by content: a memory card may be wiped or reused.
        self.images, self.frames = self.home / "samples", self.home / "frames"
        self.models = self.home / "models"
        self.db = Database(self.home / DATABASE_FILE, SCHEMA)

    @classmethod
    def open(cls, home: Path, store: str | None = None) -> Self:
        if not (home / CONFIG_FILE).is_file():
            raise InputError(f"{home}: no site here; run `pvdetect edge init`, or give --home")
        return cls(home, SiteConfig.load(home / CONFIG_FILE, store=store))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.db.close()

    @contextmanager
    def alone(self, job: str) -> Iterator[None]:
        with lock_or_refuse(self.home / f".{job}.lock", f"{self.home}: another {job} is under way"):
            yield
