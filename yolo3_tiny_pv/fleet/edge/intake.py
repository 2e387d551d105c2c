"""From the site's label folders to its samples and its outbox."""

import hashlib
import os
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from yolo3_tiny_pv.datasets.dataset import Dataset, Sample, count_boxes
from yolo3_tiny_pv.detections import class_key
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import atomic_file, sha256_of, stamp_of, walk_files
from yolo3_tiny_pv.fleet.edge.outbox import enqueue
from yolo3_tiny_pv.fleet.edge.site import Site
from yolo3_tiny_pv.fleet.messages import MOST_CLASSES, Deletion, Label, as_text
from yolo3_tiny_pv.imagery.finding import is_output_folder

# A flight's frames overlap, so flights are held out whole once there are enough to spare one.
FEWEST_FLIGHTS = 5
MOST_PROBLEMS = 20
LABELS_PER_COMMIT = 100


def stored_labels(site: Site) -> list[Label]:
    rows = site.db.column("SELECT label FROM samples WHERE NOT forgotten ORDER BY image")
    return [Label.model_validate_json(row) for row in rows]


def _folder_stamp(site: Site, folder: Path) -> str:
    files = walk_files(folder, skip=is_output_folder)
    lines = [*site.config.classes, *(f"{path} {stamp_of(path)}" for path in files)]
    return hashlib.sha256(os.fsencode("\n".join(lines))).hexdigest()


def _keep_copy(site: Site, sample: Sample) -> None:
    content = sample.path.read_bytes()
    if hashlib.sha256(content).hexdigest() != sample.sha256:
        raise InputError(f"{sample.path}: it changed while it was read")
    with atomic_file(site.images / sample.sha256) as scratch:
        scratch.write_bytes(content)


def _revisions(site: Site, dataset: Dataset) -> list[tuple[Sample, Label, bool]]:
    """Each new or changed sample, its label, and whether the site holds its image already."""
    rows = site.db.run("SELECT image, label, forgotten FROM samples")
    known = {image: Label.model_validate_json(label) for image, label, _ in rows}
    forgotten = {image for image, _, is_forgotten in rows if is_forgotten}
    classes = sorted({*site.config.classes, *count_boxes(dataset.samples)})
    if len(classes) > MOST_CLASSES:
        raise InputError(f"{dataset.root}: more than the limit of {MOST_CLASSES} classes")
    samples = {sample.sha256: sample for sample in dataset.samples}
    names = {
        sha: as_text(s.path.relative_to(dataset.root.parent).as_posix())
        for sha, s in samples.items()
    }
    flights = {sha: name.rpartition("/")[0] for sha, name in names.items()}
    by_flight = len({*flights.values(), *(one.flight for one in known.values())}) >= FEWEST_FLIGHTS
    # A copy of a known image takes its place in the split.
    places = {
        s.group: (known[sha].group, known[sha].unit) for sha, s in samples.items() if sha in known
    }

    def essence(label: Label) -> list[tuple[object, ...]]:
        return sorted((class_key(name), *map(round, xyxy)) for name, *xyxy in label.boxes)

    revisions = []
    for sha, sample in samples.items():
        unit = f"{site.config.site}/{flights[sha]}" if by_flight else sample.group
        group, unit = places.setdefault(sample.group, (sample.group, unit))
        old = known.get(sha)
        label = Label(
            image=sha,
            name=names[sha],
            flight=flights[sha],
            group=old.group if old else group,
            unit=old.unit if old else unit,
            size_wh=sample.truth.size_wh,
            classes=classes,
            boxes=[(name, x1, y1, x2, y2) for name, _, (x1, y1, x2, y2) in sample.truth],
        )
        declared = sha in forgotten or (old and set(site.config.classes) <= set(old.classes))
        if not old or essence(old) != essence(label) or not declared:
            revisions.append((sample, label, bool(old) and sha not in forgotten))
    return revisions


def _take_folder(site: Site, folder: Path) -> list[str]:
    # Imported late: most syncs find nothing changed.
    from yolo3_tiny_pv.fleet.edge.surveys import load_changed

    dataset = load_changed(site, folder)
    if any(problem.fatal for problem in dataset.problems):
        faults = [problem.message for problem in dataset.problems if problem.fatal]
        return [f"no labels are taken from {folder} until this is mended:", *faults]
    revisions = iter(_revisions(site, dataset))
    while some := list(islice(revisions, LABELS_PER_COMMIT)):
        for sample, _, is_held in some:
            if not is_held:
                _keep_copy(site, sample)
        with site.db.transaction():
            for _, label, is_held in some:
                site.db.run(
                    "REPLACE INTO samples VALUES (?, ?, 0)", label.image, label.model_dump_json()
                )
                if site.config.send_labels:
                    enqueue(site, label, with_image=not is_held)
            site.db.set("revisions", site.db.get("revisions", 0) + len(some))
    return [problem.message for problem in dataset.problems]


def take_labels(site: Site, folders: Sequence[Path]) -> list[str]:
    """Copy in what is new or changed, and return the problems. What left a folder stays."""
    problems = []
    for folder in folders:
        if not folder.is_dir():
            continue  # A memory card that is not in.
        try:
            stamp = _folder_stamp(site, folder)
            scanned = site.db.get("scanned", {})
            last_stamp, found = scanned.get(str(folder), (None, []))
            if stamp != last_stamp:
                found = _take_folder(site, folder)[:MOST_PROBLEMS]
                site.db.set("scanned", scanned | {str(folder): (stamp, found)})
            problems += found
        except (ValueError, OSError) as error:
            problems.append(str(error))
    return problems


def send_labels_again(site: Site) -> None:
    """For a store that does not hold them. Call it inside a transaction."""
    site.db.run("DELETE FROM outbox WHERE kind IN ('label', 'deletion')")
    for label in stored_labels(site) if site.config.send_labels else ():
        enqueue(site, label, with_image=True)
    for image in site.db.column("SELECT image FROM samples WHERE forgotten"):
        enqueue(site, Deletion(image=image))


def forget(site: Site, names: Sequence[str]) -> int:
    """Withdraw samples by image file, hash, recorded name or flight, until their boxes change."""
    labels, chosen = stored_labels(site), set()
    for name in names:
        path = Path(name)
        key = sha256_of(path) if path.is_file() else name.rstrip("/")
        matches = {one.image for one in labels if key in (one.image, one.name, one.flight)}
        if not matches:
            raise InputError(f"{name}: not one of this site's labelled images or flights")
        chosen |= matches
    with site.alone("sync"):
        with site.db.transaction():
            for image in sorted(chosen):
                site.db.run("UPDATE samples SET forgotten = 1 WHERE image = ?", image)
                site.db.run("DELETE FROM outbox WHERE kind = 'label' AND image = ?", image)
                enqueue(site, Deletion(image=image))
            site.db.set("revisions", site.db.get("revisions", 0) + len(chosen))
        for image in chosen:
            (site.images / image).unlink(missing_ok=True)
    return len(chosen)
