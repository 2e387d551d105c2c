"""How `pvdetect cloud` prints a round and the fleet."""

from typing import Any

from yolo3_tiny_pv.cli.console import MOST_LISTED, shortened, show, show_table
from yolo3_tiny_pv.fleet.cloud.records import Record
from yolo3_tiny_pv.fleet.releases import Release


def show_round(release: Release, record: Record) -> None:
    attempt = next(one for one in record.attempts if one.model == record.model)
    rows: list[list[object]] = [
        ["hold-out", "images", "mAP50", "version", "its mAP50", "gain, 95%", "verdict"]
    ]
    for scope, comparisons in attempt.comparisons.items():
        for one in comparisons:
            interval = "{:+.3f} to {:+.3f}".format(*one.gain_interval)
            rows.append(
                [scope, one.images, one.map50, one.against, one.their_map50, interval, one.verdict]
            )
    show_table(rows)
    for site, reason in record.left_out.items():
        show(f"Set aside: {site}; {reason}.")
    show(f"Version {record.version} is {release.action}: {record.reason}.")


def show_status(report: dict[str, Any]) -> None:
    show(f"Version {report['version']} is current: {report['model']}")
    if report["on_hold"]:
        show("After a rollback, `cloud run` publishes nothing until `retrain` or `publish` has.")
    columns = {
        "last contact": "last_contact",
        "samples": "samples",
        "new": "new_labels",
        "frames": "frames",
        "results": "results",
        "its mAP50": "mAP50",
        "cloud's": "cloud_mAP50",
    }
    rows: list[list[object]] = [["site", "model", *columns]]
    notes = []
    for site, row in report["sites"].items():
        model = (
            f"version {row['version']}" if row["version"] else "its first" if row["model"] else "-"
        )
        cells = ("-" if row[key] is None else row[key] for key in columns.values())
        rows.append([site, model + ", tuned" * bool(row["tuned"]), *cells])
        notes += [f"Set aside: {site}; {row['set_aside']}."] * bool(row["set_aside"])
        notes += [f"{site}: {line}" for line in row["problems"]]
    show_table(rows)
    for line in shortened(notes):
        show(line)
    for one in report["history"][-MOST_LISTED:]:
        action = "current again" if one["action"] == "rolled back" else one["action"]
        parent = f" from {one['parent_version']}" if one["parent_version"] else ""
        images = sum(data["images"] for data in one["data"].values())
        version = f"version {one['version']}{parent}, {images} images"
        show(f"{one['time']}  {version}, {action}: {one['reason']}")
