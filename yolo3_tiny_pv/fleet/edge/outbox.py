"""What waits to leave the site. An item is removed only once the store holds it."""

import time
from collections import Counter
from pathlib import Path

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.fleet.edge.site import Site
from yolo3_tiny_pv.fleet.layout import MOST_ENTRY_BYTES, Shelf
from yolo3_tiny_pv.fleet.messages import FORMAT_VERSION, Deletion, Frame, Label, Result
from yolo3_tiny_pv.machine import map_in_order

# In order of worth on a bad link, with the most that one entry takes.
QUEUES = {("label", "deletion"): 32, ("result",): 1000, ("frame",): 32}
MOST_ITEM_BYTES = MOST_ENTRY_BYTES // 4
UPLOADS_AT_ONCE = 4
# A younger file that nothing names may be about to be named.
STRAY_SECONDS = 3600


def enqueue(site: Site, item: Label | Deletion | Frame | Result, with_image: bool = False) -> None:
    text = item.model_dump_json()
    if len(text.encode()) > MOST_ITEM_BYTES:
        raise InputError(f"an image's boxes take more than the limit of {MOST_ITEM_BYTES:,} bytes")
    site.db.run(
        "INSERT INTO outbox (kind, image, item, blob_waits) VALUES (?, ?, ?, ?)",
        *(item.kind, item.image, text, with_image),
    )


def waiting(site: Site) -> dict[str, int]:
    return dict(site.db.run("SELECT kind, count(*) FROM outbox GROUP BY kind"))


def _drop_what_may_not_leave(site: Site) -> None:
    """A setting that was turned off also holds for what is waiting."""
    config = site.config
    allowed = {"label": config.send_labels, "result": config.send_results}
    for kind, may_leave in (allowed | {"frame": bool(config.frames_per_day)}).items():
        if not may_leave and site.db.value("SELECT 1 FROM outbox WHERE kind = ? LIMIT 1", kind):
            site.db.run("DELETE FROM outbox WHERE kind = ?", kind)


def _start_entry(site: Site) -> bool:
    """Fix the next entry's items, so that a repeat after a crash writes the very same bytes."""
    if site.db.value("SELECT 1 FROM outbox WHERE in_entry LIMIT 1"):
        return True
    for kinds, most in QUEUES.items():
        query = f"""
            UPDATE outbox SET in_entry = 1 WHERE id IN (
                SELECT id FROM (
                    SELECT id, sum(size) OVER (ORDER BY id) AS total FROM (
                        SELECT id, length(CAST(item AS BLOB)) AS size FROM outbox
                        WHERE kind IN ({",".join("?" * len(kinds))}) ORDER BY id LIMIT ?))
                WHERE total <= ?)
            RETURNING id"""
        if site.db.run(query, *kinds, most, 2 * MOST_ITEM_BYTES):
            return True
    return False


def _copy_of(site: Site, kind: str, image: str) -> Path:
    return (site.frames if kind == "frame" else site.images) / image


def _send_images(site: Site, shelf: Shelf, problems: list[str]) -> None:
    def send(row: tuple[int, str, str]) -> bool:
        path = _copy_of(site, *row[1:])
        return path.is_file() and shelf.put_blob(path.read_bytes()) == path.name

    rows = site.db.run("SELECT id, kind, image FROM outbox WHERE in_entry AND blob_waits")
    outcomes = map_in_order(send, rows, UPLOADS_AT_ONCE)
    for (row, kind, image), was_whole in zip(rows, outcomes, strict=True):
        if was_whole:
            site.db.run("UPDATE outbox SET blob_waits = 0 WHERE id = ?", row)
            continue
        problems.append(f"{_copy_of(site, kind, image)}: missing or damaged, so it was not sent")
        with site.db.transaction():
            site.db.run("DELETE FROM outbox WHERE kind = ? AND image = ?", kind, image)
            if kind == "label":
                # The next sync copies it again, if the labels folder still has it.
                site.db.run("DELETE FROM samples WHERE image = ?", image)
                site.db.set("scanned", {})


def send_all(site: Site, shelf: Shelf, sent: Counter[str], problems: list[str]) -> None:
    """Empty the outbox. `sent` and `problems` are right even if the link fails midway."""
    _drop_what_may_not_leave(site)
    while _start_entry(site):
        _send_images(site, shelf, problems)
        rows = site.db.run("SELECT kind, item FROM outbox WHERE in_entry ORDER BY id")
        items = ",".join(item for _, item in rows)
        entry = f'{{"format_version":{FORMAT_VERSION},"items":[{items}]}}'.encode()
        number = site.db.get("entry", 0) + 1
        if rows and not shelf.append(number, entry):
            # The home folder came from a backup, or was made anew under an old name.
            site.db.set("entry", max([number, *shelf.numbers(number)]))
        elif rows:
            with site.db.transaction():
                site.db.run("DELETE FROM outbox WHERE in_entry")
                site.db.set("entry", number)
            sent.update(kind for kind, _ in rows)


def sweep(site: Site) -> None:
    """Delete the frames that were sent, and what a killed process was copying."""
    needed = set(site.db.column("SELECT image FROM outbox WHERE kind = 'frame'"))
    for path in [*site.frames.iterdir(), *site.images.glob(".*-*")]:
        is_stray = path.name not in needed and not path.name.startswith(".pvdetect")
        if is_stray and time.time() - path.stat().st_mtime > STRAY_SECONDS:
            path.unlink()
