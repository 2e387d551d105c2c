"""The cloud's side of the store: publishing, rolling back and the serving repository."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, Self

from filelock import FileLock

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.fleet.cloud.mirror import REQUESTS_AT_ONCE, Mirror
from yolo3_tiny_pv.fleet.cloud.records import BASE, DataUsed, Record, Standing
from yolo3_tiny_pv.fleet.layout import CLOUD, MODELS, Shelf
from yolo3_tiny_pv.fleet.messages import now
from yolo3_tiny_pv.fleet.releases import (
    Release,
    Version,
    download_model,
    key_of,
    latest_release,
    read_release,
    upload_model,
)
from yolo3_tiny_pv.fleet.store import Store
from yolo3_tiny_pv.imagery.finding import mark_as_output
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.inference.repository import versions_in
from yolo3_tiny_pv.locks import lock_or_refuse
from yolo3_tiny_pv.machine import map_in_order
from yolo3_tiny_pv.training.apart import run_apart


class ChangedMeanwhileError(InputError):
    pass


def read_record(store: Store, release: Release) -> Record:
    return Record.decode(Shelf(store, CLOUD).blob(release.record), f"{CLOUD}/{release.record}")


def append(
    store: Store,
    last: Release | None,
    action: Literal["published", "refused", "rolled back"],
    current: Version,
    record: Record,
    withdrawn: set[str] | None = None,
) -> Release:
    """The one step that changes anything for the sites. It fails if `last` is no longer last."""
    release = Release(
        fleet=last.fleet if last else uuid.uuid4().hex,
        entry=last.entry + 1 if last else 1,
        time=now(),
        action=action,
        versions=(last.versions if last else 0) + (action != "rolled back"),
        current=current,
        withdrawn=sorted({*(last.withdrawn if last else ()), *(withdrawn or ())} - {current.key}),
        record=Shelf(store, CLOUD).put_blob(record.encode()),
    )
    if not Shelf(store, MODELS).append(release.entry, release.encode()):
        raise ChangedMeanwhileError(
            f"{store.url}: someone published or rolled back meanwhile, so this was not done"
        )
    return release


def publish(store: Store, model: ModelFolder) -> Release:
    """Make `model` the current one, on a person's word. If it is already, nothing changes."""
    last = latest_release(store)
    version = upload_model(store, model, last.versions + 1 if last else 1)
    if last and last.current.key == version.key:
        return last
    standing = read_record(store, last).standing if last else Standing()
    data = model.info.data
    record = Record(
        version=version.number,
        model=model.id,
        parent=model.info.parent,
        parent_version=None,
        data={BASE: DataUsed(fingerprint=data.fingerprint, images=data.images)},
        reason="by hand, without a comparison",
        standing=standing.model_copy(
            update={"judged": {}, "learnt": {}, "scores": {}, "on_hold": False}
        ),
    )
    return append(store, last, "published", version, record)


class Cloud:
    """A store that has a model, and a folder on this machine for copies and candidates."""

    def __init__(self, store: Store, work: Path | None = None) -> None:
        self.store = store
        self.folder = (work or Path.home() / ".cache" / "pvdetect") / self.latest().fleet
        self.folder.mkdir(0o700, parents=True, exist_ok=True)
        mark_as_output(self.folder)
        self.mirror = Mirror(store, self.folder)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.mirror.db.close()

    def latest(self) -> Release:
        if release := latest_release(self.store):
            return release
        raise InputError(f"{self.store.url}: no model here; run `pvdetect cloud publish` first")

    def releases(self) -> list[Release]:
        numbers = Shelf(self.store, MODELS).numbers()
        return list(map_in_order(lambda n: read_release(self.store, n), numbers, REQUESTS_AT_ONCE))

    def standing_versions(self) -> dict[int, Release]:
        """The releases that published a version that has not been rolled back, oldest first."""
        releases = self.releases()
        return {
            one.current.number: one
            for one in releases
            if one.action == "published" and one.current.key not in releases[-1].withdrawn
        }

    def model(self, version: Version) -> ModelFolder:
        with FileLock(self.folder / ".download.lock"):
            return download_model(self.store, version, self.folder / "models")

    @contextmanager
    def candidates(self) -> Iterator[Path]:
        """The folder for a round's candidates. It outlives a failed round, which can resume."""
        refusal = f"{self.store.url}: another retrain is under way"
        with lock_or_refuse(self.folder / ".round.lock", refusal):
            yield self.folder / "candidates"
            shutil.rmtree(self.folder / "candidates", ignore_errors=True)

    def roll_back(self, number: int | None = None) -> Release:
        """Return to the version before, or to `number`, and withdraw all that came after it."""
        last, versions = self.latest(), self.standing_versions()
        earlier = {n: one for n, one in versions.items() if one.current.key != last.current.key}
        earlier = {n: one for n, one in earlier.items() if n < last.current.number}
        if not earlier or (number is not None and number not in earlier):
            choices = ", ".join(map(str, earlier)) or "none"
            raise InputError(f"{self.store.url}: the earlier versions to return to are: {choices}")
        target = earlier[number or max(earlier)]
        self.model(target.current)
        record, standing = read_record(self.store, target), read_record(self.store, last).standing
        then = record.standing
        record = record.model_copy(
            update={
                "reason": f"rolled back from version {last.current.number}",
                "attempts": [],
                "left_out": {},
                "standing": standing.model_copy(
                    update={"learnt": then.learnt, "scores": then.scores, "on_hold": True}
                ),
            }
        )
        later = {one.current.key for n, one in versions.items() if n > target.current.number}
        return append(self.store, last, "rolled back", target.current, record, later)

    def serve_current(self, repository: Path | None, name: str | None) -> Path | None:
        """Export the current model unless the repository's newest is that. Returns a new export.

        The repository is remembered, so that a rollback reaches it too.
        """
        db = self.mirror.db
        if repository:
            db.set("repository", [str(repository.absolute()), name])
        if not (known := db.get("repository")):
            return None
        base = Path(*known)
        with FileLock(self.folder / ".export.lock"):
            current = self.latest().current
            if versions_in(base) and key_of(ModelFolder.open(base)) == current.key:
                return None
            arguments = {"model": self.model(current), "repository": base.parent, "name": base.name}
            return Path(run_apart("yolo3_tiny_pv.training.export:export_model", arguments))
