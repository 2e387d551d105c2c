"""What `cloud status` shows, and what `cloud collect` copies out."""

import json
from collections import Counter
from pathlib import Path, PurePosixPath
from typing import Any

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import atomic_file
from yolo3_tiny_pv.fleet.cloud.mirror import REQUESTS_AT_ONCE, read_entries
from yolo3_tiny_pv.fleet.cloud.records import BASE
from yolo3_tiny_pv.fleet.cloud.registry import Cloud, read_record
from yolo3_tiny_pv.fleet.layout import Shelf
from yolo3_tiny_pv.fleet.messages import Entry, Frame, Result, SiteStatus
from yolo3_tiny_pv.imagery.decoding import is_image_name
from yolo3_tiny_pv.inference.results import JSONL_FILE
from yolo3_tiny_pv.machine import map_in_order

MOST_STATUS_BYTES, MOST_PROBLEMS = 1 << 16, 20


def _own_word(shelf: Shelf) -> dict[str, Any]:
    """What a site last said of itself."""
    try:
        content = shelf.store.read(shelf.status_key, MOST_STATUS_BYTES)
        return SiteStatus.decode(content, shelf.status_key).model_dump(mode="json")
    except FileNotFoundError:
        return {}
    except InputError as error:
        return {"problems": [str(error)]}


def fleet_status(cloud: Cloud) -> dict[str, Any]:
    mirror, releases = cloud.mirror, cloud.releases()
    records = list(
        map_in_order(lambda one: read_record(cloud.store, one), releases, REQUESTS_AT_ONCE)
    )
    standing, last = records[-1].standing, releases[-1]
    mirror.update()
    rows = mirror.db.run("SELECT site, results, frames FROM sites ORDER BY site")
    shelves = [Shelf.of_site(cloud.store, site) for site, *_ in rows]
    new, entries = mirror.changes_after(standing.judged), mirror.last_changes()
    sites = {}
    for (site, results, frames), said in zip(
        rows, map_in_order(_own_word, shelves, REQUESTS_AT_ONCE), strict=True
    ):
        ruling = standing.set_aside.get(site)
        query = "SELECT message FROM problems WHERE site = ? LIMIT ?"
        sites[site] = {
            "model": said.get("model"),
            "version": said.get("version"),
            "tuned": said.get("tuned"),
            "last_contact": said.get("time"),
            "samples": mirror.db.value("SELECT count(label) FROM labels WHERE site = ?", site),
            "new_labels": new.get(site, 0),
            "frames": frames,
            "results": results,
            "waiting": said.get("waiting"),
            "mAP50": said.get("map50"),
            "cloud_mAP50": standing.scores.get(site),
            "set_aside": ruling.reason if ruling and ruling.entry == entries.get(site) else None,
            "problems": said.get("problems", []) + mirror.db.column(query, site, MOST_PROBLEMS),
        }
    history = [
        release.model_dump(mode="json", include={"time", "action"})
        | record.model_dump(mode="json", exclude={"standing", "format_version"})
        for release, record in zip(releases, records, strict=True)
    ]
    return {
        "version": last.current.number,
        "model": str(cloud.model(last.current).path),
        "base_mAP50": standing.scores.get(BASE),
        "on_hold": standing.on_hold,
        "sites": sites,
        "history": history,
    }


def collect(cloud: Cloud, out: Path, problems: list[str]) -> Counter[str]:
    """Write each site's results, and the frames that it sent for labelling, under `out/SITE`."""
    cloud.mirror.update()
    counts: Counter[str] = Counter()
    for site in cloud.mirror.sites():
        shelf = Shelf.of_site(cloud.store, site)
        with (
            atomic_file(out / site / JSONL_FILE) as path,
            path.open("w", encoding="utf-8") as lines,
        ):
            for _, entry in read_entries(shelf, shelf.numbers()):
                if not isinstance(entry, Entry):
                    problems.append(str(entry))
                    continue
                for item in entry.items:
                    if isinstance(item, Result):
                        more = {
                            "sha256": item.image,
                            "model": item.model,
                            "time": item.time.isoformat(),
                        }
                        lines.write(json.dumps(item.record | more, ensure_ascii=False) + "\n")
                        counts["results"] += 1
                    elif isinstance(item, Frame):
                        try:
                            _save_frame(shelf, item, out / site / "frames")
                            counts["frames"] += 1
                        except InputError as error:
                            problems.append(str(error))
    return counts


def _save_frame(shelf: Shelf, frame: Frame, folder: Path) -> None:
    # The name is the site's to choose, so only a known ending is taken from it.
    ending = PurePosixPath(frame.name).suffix if is_image_name(Path(frame.name)) else ".jpg"
    path = folder / f"{frame.reason}-{frame.image[:16]}{ending}"
    if not path.exists():
        with atomic_file(path) as scratch:
            scratch.write_bytes(shelf.blob(frame.image))
