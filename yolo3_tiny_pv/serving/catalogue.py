"""The models of a repository: for each name, the highest version that loads."""

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from yolo3_tiny_pv.files import walk_files
from yolo3_tiny_pv.inference.repository import NAME_PATTERN, versions_in
from yolo3_tiny_pv.serving.served_model import ServedModel

log = logging.getLogger(__name__)


class Failure(NamedTuple):
    cause: str
    # The version's files when it failed. One that is still being copied gets another try.
    files: list[tuple[Path, int, int]]


@dataclass(frozen=True)
class Entry:
    served: ServedModel | None = None
    failures: dict[int, Failure] = field(default_factory=dict)


def _listing(version: Path) -> list[tuple[Path, int, int]]:
    stats = {path: path.stat() for path in walk_files(version)} if version.is_dir() else {}
    return [(path, stat.st_size, stat.st_mtime_ns) for path, stat in stats.items()]


def _refreshed(base: Path, entry: Entry) -> Entry:
    failures = {}
    for version, path in versions_in(base).items():
        if entry.served and entry.served.version == version:
            break
        files = _listing(path)
        if (failure := entry.failures.get(version)) and failure.files == files:
            failures[version] = failure
            continue
        try:
            served = ServedModel(version, path)
        except Exception as error:  # Whatever is wrong with it, the older version must go on.
            cause = " ".join(str(error).replace(str(base.parent), "").split())
            failures[version] = Failure(cause, files)
            log.warning("Cannot load %s version %d: %s", base.name, version, cause)
        else:
            log.info("Serving %s version %d", base.name, version)
            return Entry(served, failures)
    return Entry(entry.served, failures)


class Catalogue:
    """One thread refreshes; any may read `entries`, which is replaced and never changed.

    A request keeps the model that it started with, so a new version drops none.
    """

    def __init__(self, repository: Path) -> None:
        self._repository = repository
        self.entries: dict[str, Entry] = {}

    def served_names(self) -> list[str]:
        return sorted(name for name, entry in self.entries.items() if entry.served)

    def refresh(self) -> None:
        for base in self._repository.glob("*/"):
            if NAME_PATTERN.fullmatch(base.name):
                try:
                    entry = _refreshed(base, self.entries.get(base.name, Entry()))
                except OSError:
                    continue  # Files moved while they were listed; the next poll sees the result.
                self.entries = self.entries | {base.name: entry}
