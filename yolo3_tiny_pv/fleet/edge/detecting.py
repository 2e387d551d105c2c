"""Detecting in the watched folder, and choosing the frames that are worth labelling."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from yolo3_tiny_pv.datasets.splits import stable_position
from yolo3_tiny_pv.files import atomic_file, sha256_of, stamp_of
from yolo3_tiny_pv.fleet.edge import history
from yolo3_tiny_pv.fleet.edge.outbox import enqueue
from yolo3_tiny_pv.fleet.edge.site import Site
from yolo3_tiny_pv.fleet.edge.watching import Arrival, Watcher
from yolo3_tiny_pv.fleet.messages import Frame, Result, as_text, now
from yolo3_tiny_pv.imagery.finding import NamedImage
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.inference.results import ImageRecord, examine
from yolo3_tiny_pv.machine import map_in_order

# A file that cannot be read may be a copy that has stalled.
PATIENCE_SECONDS = 10.0
# A box is uncertain this close above its threshold.
UNCERTAIN_MARGIN = 0.1
# One frame in fifty is a random one, and these may take a quarter of the day's allowance.
RANDOM_CHANCE, RANDOM_SHARE = 0.02, 0.25
# Through an outage, this many days' frames are kept.
WAITING_DAYS = 7

Reason = Literal["uncertain", "random"]


class FolderDetector:
    def __init__(self, site: Site, on_record: Callable[[ImageRecord], None]) -> None:
        self._site, self._on_record = site, on_record
        rows = site.db.run("SELECT path, stamp FROM files")
        self.watcher = Watcher(site.watch, {os.fsdecode(path): stamp for path, stamp in rows})
        self._tried: dict[Path, str] = {}
        self._load(history.usable(site)[-1].model)

    def _load(self, key: str) -> None:
        detector = Detector.load(self._site.models / key)
        detector.backend(bulk=True).run([], 1)  # Compiles it before the first image waits.
        self._detector, self._key = detector, key

    def _examine(self, arrival: Arrival) -> tuple[str, ImageRecord] | None:
        name = as_text(arrival.path.relative_to(self._site.watch).as_posix())
        record = examine(NamedImage(str(arrival.path), name), self._detector)
        try:
            sha256 = sha256_of(arrival.path)
        except PermissionError:
            sha256 = hashlib.sha256().hexdigest()
        except OSError:
            return None
        with suppress(OSError):
            if stamp_of(arrival.path) == arrival.stamp:
                return sha256, record
        return None

    def step(self) -> None:
        """Detect in what has arrived, with the model that is in use now."""
        arrivals = [
            one
            for one in self.watcher.poll()
            if self._tried.get(one.path) != one.stamp or one.quiet_seconds >= PATIENCE_SECONDS
        ]
        if (key := history.usable(self._site)[-1].model) != self._key:
            self._load(key)
        for arrival, examined in zip(arrivals, map_in_order(self._examine, arrivals), strict=True):
            self._tried[arrival.path] = arrival.stamp
            if examined and (
                "error" not in examined[1] or arrival.quiet_seconds >= PATIENCE_SECONDS
            ):
                self._record(arrival, *examined)
                self.watcher.finish(arrival)
                del self._tried[arrival.path]

    def _record(self, arrival: Arrival, sha256: str, record: ImageRecord) -> None:
        site, time = self._site, now()
        with site.db.transaction():
            site.db.run(
                "REPLACE INTO files VALUES (?, ?)", os.fsencode(arrival.path), arrival.stamp
            )
            is_repeat = site.db.value("SELECT 1 FROM results WHERE image = ?", sha256)
            is_new = site.db.run(
                "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?) RETURNING 1",
                *(sha256, record["image"], self._key, time.isoformat(), json.dumps(record)),
            )
            if is_new and site.config.send_results:
                enqueue(site, Result(image=sha256, model=self._key, time=time, record=record))
            if not is_repeat and (reason := self._worth_labelling(sha256, record)):
                self._keep_frame(
                    arrival.path, Frame(image=sha256, name=record["image"], reason=reason)
                )
        if is_new:
            self._on_record(record)

    def _worth_labelling(self, sha256: str, record: ImageRecord) -> Reason | None:
        if "error" in record:
            return None
        if stable_position(sha256, "frame") < RANDOM_CHANCE:
            return "random"
        thresholds = self._detector.info.score_thresholds
        margins = [one["score"] - thresholds[one["label"]] for one in record["detections"]]
        return (
            "uncertain" if not record["fit"] or min(margins, default=1) < UNCERTAIN_MARGIN else None
        )

    def _keep_frame(self, path: Path, frame: Frame) -> None:
        site, day = self._site, now().date().isoformat()
        per_day = site.config.frames_per_day
        random = round(per_day * RANDOM_SHARE)
        counts = site.db.get("frames", {}).get(day, {"random": 0, "uncertain": 0})
        if counts[frame.reason] >= {"random": random, "uncertain": per_day - random}[frame.reason]:
            return
        waiting = site.db.value("SELECT count(*) FROM outbox WHERE kind = 'frame'")
        if waiting >= WAITING_DAYS * per_day:
            return
        try:
            with atomic_file(site.frames / frame.image) as scratch:
                scratch.write_bytes(path.read_bytes())
        except OSError:
            return  # On a nearly full disk the result matters more.
        enqueue(site, frame, with_image=True)
        site.db.set("frames", {day: counts | {frame.reason: counts[frame.reason] + 1}})
