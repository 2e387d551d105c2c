"""One round of a site's work: take labels, send, fetch, and consider a new model."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.fleet.edge import history, outbox
from yolo3_tiny_pv.fleet.edge.intake import send_labels_again, take_labels
from yolo3_tiny_pv.fleet.edge.site import Site
from yolo3_tiny_pv.fleet.layout import Shelf
from yolo3_tiny_pv.fleet.messages import SiteStatus, as_text, now
from yolo3_tiny_pv.fleet.releases import Release, download_model, latest_release
from yolo3_tiny_pv.fleet.store import Store, open_store
from yolo3_tiny_pv.inference.model_folder import ModelFolder

# A site tunes again once this many labels have changed, and this share of them.
FEWEST_NEW_LABELS, NEW_SHARE = 10, 0.2
MOST_REPORTED, MOST_CHARACTERS = 20, 500

Report = Callable[[float, str], None]


@dataclass
class Outcome:
    sent: Counter[str] = field(default_factory=Counter)
    decision: history.Decision | None = None
    problems: list[str] = field(default_factory=list)
    # Why the store could not be used. All else goes on without it.
    link_fault: str | None = None


def _check_store(site: Site, shelf: Shelf, release: Release | None) -> None:
    """Refuse a store that has vanished, as an unmounted share does, and refill one that is new."""
    entry = site.db.get("entry", 0)
    has_log = not entry or entry in shelf.numbers(entry - 1)
    if not release and (not has_log or site.db.get("offered")):
        raise ConnectionError(f"{shelf.store.url}: the store is not there, or has been emptied")
    # `refilled` stops a second refill while the first is still on its way.
    is_new = not has_log and site.db.get("refilled") != entry
    if is_new or site.config.send_labels > site.db.get("send_labels", True):
        with site.db.transaction():
            send_labels_again(site)
            site.db.set("refilled", entry)
            site.db.set("send_labels", site.config.send_labels)


def _exchange(site: Site, shelf: Shelf, outcome: Outcome) -> None:
    release = latest_release(shelf.store)
    _check_store(site, shelf, release)
    if release:
        history.withdraw(site, release.withdrawn)
        if site.db.get("offered", {}).get("key") in release.withdrawn:
            site.db.set("offered", {})
    outbox.send_all(site, shelf, outcome.sent, outcome.problems)
    if release:
        version = release.current
        offered = {"key": version.key, "version": version.number}
        if site.db.get("offered") != offered:
            try:
                download_model(shelf.store, version, site.models)
                site.db.set("offered", offered)
            except InputError as error:
                outcome.problems.append(f"version {version.number} is refused: {error}")


def _update_model(site: Site, report: Report, outcome: Outcome) -> None:
    first = history.usable(site)[0]
    offered = site.db.get("offered") or {"key": first.model, "version": None}
    last = site.db.get("considered", {"key": first.model, "version": None, "revisions": 0})
    revisions = site.db.get("revisions", 0)
    samples = site.db.value("SELECT count(*) FROM samples WHERE NOT forgotten")
    enough = revisions - last["revisions"] >= max(FEWEST_NEW_LABELS, NEW_SHARE * samples)
    is_due = enough or any(last[key] != value for key, value in offered.items())
    if not is_due or history.is_rolled_back(site, offered["key"]):
        return
    # Imported late: most syncs have no model to score.
    from yolo3_tiny_pv.fleet.edge.promotion import consider

    try:
        model = ModelFolder.open(site.models / offered["key"])
        model.parts()
    except InputError:
        site.db.set("offered", {})  # The next sync fetches it again.
        raise
    if consider(site, model, offered["version"], report, outcome.problems):
        site.db.set("considered", offered | {"revisions": revisions})
    outcome.decision = history.decisions(site)[-1]


def _status(site: Site, problems: list[str]) -> SiteStatus:
    in_use = history.usable(site)[-1]
    return SiteStatus(
        time=now(),
        model=in_use.model,
        version=in_use.version,
        tuned=in_use.model != in_use.origin,
        map50=in_use.map50,
        waiting=sum(outbox.waiting(site).values()),
        problems=[as_text(line)[:MOST_CHARACTERS] for line in problems[:MOST_REPORTED]],
    )


def sync(
    site: Site,
    more_labels: Sequence[Path] = (),
    report: Report = lambda *_: None,
    store: Store | None = None,
) -> Outcome:
    """It may be killed at any moment: the next one goes on from there."""
    outcome = Outcome()
    for folder in more_labels:
        if not folder.is_dir():
            raise InputError(f"{folder}: no such folder")
    with site.alone("sync"):
        if not site.config.send_labels:
            site.db.set("send_labels", False)
        folders = [site.home / folder for folder in site.config.labels]
        outcome.problems += take_labels(site, [*folders, *map(Path.absolute, more_labels)])
        shelf = None
        try:
            shelf = Shelf.of_site(store or open_store(site.config.store), site.config.site)
            _exchange(site, shelf, outcome)
        except (InputError, OSError) as error:
            outcome.link_fault = str(error)
        try:
            _update_model(site, report, outcome)
        except (InputError, OSError) as error:
            outcome.problems.append(f"the model was not changed: {error}")
        if shelf and not outcome.link_fault:
            try:
                shelf.store.write(shelf.status_key, _status(site, outcome.problems).encode())
                site.db.set("contact", now().isoformat())
            except OSError as error:
                outcome.link_fault = str(error)
        history.prune(site, site.db.get("offered", {}).get("key"))
        outbox.sweep(site)
        site.db.set("problems", [*filter(None, [outcome.link_fault]), *outcome.problems])
    return outcome
