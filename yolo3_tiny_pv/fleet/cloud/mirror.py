"""The cloud's own copy of what the sites have sent. It can be deleted, and is then read again."""

from collections.abc import Iterator
from pathlib import Path

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import atomic_file
from yolo3_tiny_pv.fleet.database import Database
from yolo3_tiny_pv.fleet.layout import SITE_NAME, SITES, Shelf
from yolo3_tiny_pv.fleet.messages import Deletion, Entry, Label, NewerFormatError
from yolo3_tiny_pv.fleet.store import Store
from yolo3_tiny_pv.machine import map_in_order

REQUESTS_AT_ONCE = 8
SCHEMA = """
CREATE TABLE IF NOT EXISTS sites (
    site TEXT PRIMARY KEY, cursor INTEGER NOT NULL DEFAULT 0,
    results INTEGER NOT NULL DEFAULT 0, frames INTEGER NOT NULL DEFAULT 0);
CREATE TABLE IF NOT EXISTS labels (
    site TEXT NOT NULL, image TEXT NOT NULL, entry INTEGER NOT NULL, label TEXT,
    PRIMARY KEY (site, image));
CREATE INDEX IF NOT EXISTS labels_by_entry ON labels (site, entry);
CREATE TABLE IF NOT EXISTS problems (
    site TEXT NOT NULL, about TEXT NOT NULL, message TEXT NOT NULL, PRIMARY KEY (site, about));
"""


def read_entries(shelf: Shelf, numbers: list[int]) -> Iterator[tuple[int, Entry | InputError]]:
    def read(number: int) -> Entry | InputError:
        try:
            return Entry.decode(shelf.entry(number), shelf.entry_key(number))
        except InputError as error:
            return error

    return zip(numbers, map_in_order(read, numbers, REQUESTS_AT_ONCE), strict=True)


class Mirror:
    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self._folder = store, folder
        self.db = Database(folder / "mirror.db", SCHEMA)

    def images(self, site: str) -> Path:
        return self._folder / "samples" / site

    def sites(self) -> list[str]:
        return self.db.column("SELECT site FROM sites ORDER BY site")

    def update(self) -> None:
        """Read each site's log from its cursor."""
        cursors = dict(self.db.run("SELECT site, cursor FROM sites"))
        names = [name for name in self._store.folders(SITES) if SITE_NAME.fullmatch(name)]

        def unread(site: str) -> list[int]:
            return Shelf.of_site(self._store, site).numbers(cursors.get(site, 0))

        for site, numbers in zip(names, map_in_order(unread, names, REQUESTS_AT_ONCE), strict=True):
            if site not in cursors:
                self.db.run("INSERT OR IGNORE INTO sites (site) VALUES (?)", site)
            for number, entry in read_entries(Shelf.of_site(self._store, site), numbers):
                if isinstance(entry, NewerFormatError):
                    self._note(site, str(number), str(entry))
                    break
                with self.db.transaction():
                    self._apply(site, number, entry)

    def _note(self, site: str, about: str, message: str | None) -> None:
        if message:
            self.db.run("REPLACE INTO problems VALUES (?, ?, ?)", site, about, message)
        else:
            self.db.run("DELETE FROM problems WHERE site = ? AND about = ?", site, about)

    def _apply(self, site: str, number: int, entry: Entry | InputError) -> None:
        items = entry.items if isinstance(entry, Entry) else []
        kinds = [item.kind for item in items]
        # Another process may have read it meanwhile.
        if not self.db.run(
            "UPDATE sites SET cursor = ?, results = results + ?, frames = frames + ? "
            "WHERE site = ? AND cursor < ? RETURNING 1",
            *(number, kinds.count("result"), kinds.count("frame"), site, number),
        ):
            return
        self._note(site, str(number), None if isinstance(entry, Entry) else str(entry))
        for item in items:
            if isinstance(item, Label | Deletion):
                self.db.run(
                    "INSERT INTO labels VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
                    "entry = excluded.entry, label = excluded.label "
                    "WHERE label IS NOT excluded.label",
                    *(site, item.image, number),
                    item.model_dump_json() if isinstance(item, Label) else None,
                )
            if isinstance(item, Deletion):
                self._note(site, item.image, None)
                (self.images(site) / item.image).unlink(missing_ok=True)

    def last_changes(self) -> dict[str, int]:
        """For each site with labels, the number of the last entry that changed them."""
        return dict(self.db.run("SELECT site, max(entry) FROM labels GROUP BY site"))

    def changes_after(self, entries: dict[str, int]) -> dict[str, int]:
        """How many labels each site has added, revised or deleted since those entries."""
        query = "SELECT count(*) FROM labels WHERE site = ? AND entry > ?"
        counts = {site: self.db.value(query, site, entries.get(site, 0)) for site in self.sites()}
        return {site: count for site, count in counts.items() if count}

    def labels(self, site: str) -> list[Label]:
        query = "SELECT label FROM labels WHERE site = ? AND label NOT NULL ORDER BY image"
        return [Label.model_validate_json(text) for text in self.db.column(query, site)]

    def fetch_labelled(self, site: str) -> list[Label]:
        """The labels whose images are here and sound. The others are noted, and tried next time."""
        from yolo3_tiny_pv.imagery.decoding import decode_image, size_of

        def fetch(label: Label) -> str | None:
            path = self.images(site) / label.image
            try:
                if not path.exists():
                    content = Shelf.of_site(self._store, site).blob(label.image)
                    if size_of(decode_image(content)) != label.size_wh:
                        raise InputError("not of the size that its label gives")
                    with atomic_file(path) as scratch:
                        scratch.write_bytes(content)
            except InputError as error:
                return f"{label.name}: {error}"
            return None

        labels = self.labels(site)
        faults = list(map_in_order(fetch, labels, REQUESTS_AT_ONCE))
        with self.db.transaction():
            for label, fault in zip(labels, faults, strict=True):
                self._note(site, label.image, fault)
        return [label for label, fault in zip(labels, faults, strict=True) if not fault]
