"""A site left to itself: detection on one thread, syncs on another."""

import logging
import random
import threading
import time
from collections.abc import Iterator
from typing import Any

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.fleet.edge import history, outbox
from yolo3_tiny_pv.fleet.edge.site import Site
from yolo3_tiny_pv.fleet.edge.sync import Outcome, sync

POLL_SECONDS, AFTER_FAULT_SECONDS = 0.1, 2.0
# Sites that start together, after a power cut, drift apart.
JITTER = 0.1

log = logging.getLogger(__name__)


def describe(outcome: Outcome) -> Iterator[str]:
    if outcome.sent:
        yield "Sent: " + ", ".join(f"{count} {kind}s" for kind, count in outcome.sent.items()) + "."
    if decision := outcome.decision:
        name = f"version {decision.version}" if decision.version else "the first model"
        verb = "Now using" if decision.state == history.USABLE else "Not using"
        yield f"{verb} {name}{', tuned' * (decision.model != decision.origin)}; {decision.reason}."


def _keep_syncing(site: Site, stop: threading.Event) -> None:
    reported: list[str] = []
    while not stop.is_set():
        try:
            with Site(site.home, site.config) as own:
                outcome = sync(own)
        except Exception as error:  # Whatever it was, the next sync may do better.
            outcome = Outcome(problems=[f"the sync failed: {error}"])
        faults = [*filter(None, [outcome.link_fault]), *outcome.problems]
        for line in [*describe(outcome), *(faults if faults != reported else [])]:
            log.info("%s", line)
        reported = faults
        stop.wait(site.config.sync_seconds * random.uniform(1 - JITTER, 1 + JITTER))


def _log_record(record: dict[str, Any]) -> None:
    found = record.get("error") or f"{len(record['detections'])} found"
    log.info("%s: %s%s", record["image"], found, ", does not fit" * (record.get("fit") is False))


def detect_waiting(site: Site) -> None:
    """Detect in all that the watched folder holds now."""
    from yolo3_tiny_pv.fleet.edge.detecting import FolderDetector

    with site.alone("run"):
        detector = FolderDetector(site, _log_record)
        detector.step()
        while not detector.watcher.is_idle:
            time.sleep(POLL_SECONDS)
            detector.step()


def run_site(site: Site, stop: threading.Event) -> None:
    from yolo3_tiny_pv.fleet.edge.detecting import FolderDetector

    with site.alone("run"):
        detector = FolderDetector(site, _log_record)
        # A sync is safe to kill, so stopping does not wait for one.
        threading.Thread(target=_keep_syncing, args=(site, stop), daemon=True).start()
        log.info("Watching %s", site.watch)
        while not stop.wait(POLL_SECONDS):
            try:
                detector.step()
            except (InputError, OSError) as error:
                log.info("%s; trying again", error)
                stop.wait(AFTER_FAULT_SECONDS)


def site_status(site: Site) -> dict[str, Any]:
    in_use = history.usable(site)[-1]
    return {
        "site": site.config.site,
        "store": site.config.store,
        "model": str(site.models / in_use.model),
        "version": in_use.version,
        "tuned": in_use.model != in_use.origin,
        "mAP50": in_use.map50,
        "last_contact": site.db.get("contact"),
        "samples": site.db.value("SELECT count(*) FROM samples WHERE NOT forgotten"),
        "results": site.db.value("SELECT count(*) FROM results"),
        "waiting": outbox.waiting(site),
        "problems": site.db.get("problems", []),
        "history": [vars(decision) for decision in history.decisions(site)],
    }
