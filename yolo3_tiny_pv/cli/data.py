"""`pvdetect data`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from yolo3_tiny_pv.cli import console
from yolo3_tiny_pv.cli.console import JsonOption, show

app = typer.Typer(
    help="Check, split, convert, fetch and generate labelled images.", no_args_is_help=True
)
Folder = Annotated[Path, typer.Argument(help=console.LABELLED_IMAGES)]
NewFolder = Annotated[Path, typer.Option(help="A new or empty folder.")]
Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")]


def _show_report(report: dict[str, Any]) -> None:
    splits = "".join(f", {count} in {name}" for name, count in report["splits"].items())
    formats = " and ".join(report["formats"])
    show(f"{report['images']} images ({formats}), {report['clean_images']} clean{splits}")
    rows: list[list[object]] = [["class", "boxes", "smallest", "median", "largest"]]
    for label, count in report["boxes"].items():
        sizes = (
            f"{width:.0f}x{height:.0f}" for width, height in report["box_sizes"][label].values()
        )
        rows.append([label, count, *sizes])
    console.show_table(rows)
    lists = {
        "Images without labels": report["unlabelled_images"],
        "Groups of duplicates": [", ".join(group) for group in report["duplicates"]],
        "Duplicates across splits": [", ".join(g) for g in report["duplicates_across_splits"]],
        "Problems": report["problems"],
    }
    for title, lines in lists.items():
        show("\n  ".join([f"{title}: {len(lines)}", *console.shortened(lines)]))


@app.command()
def check(folder: Folder, as_json: JsonOption = False) -> None:
    """Report classes, box sizes, duplicates and broken labels."""
    from yolo3_tiny_pv.datasets.checks import check_dataset
    from yolo3_tiny_pv.datasets.loading import load_dataset

    dataset = load_dataset(folder)
    if not dataset.samples and not dataset.problems:
        dataset.require_usable()
    (console.show_json if as_json else _show_report)(check_dataset(dataset))
    if dataset.problems:
        raise typer.Exit(console.INCOMPLETE if dataset.samples else console.FAILED)


@app.command()
def split(
    folder: Folder,
    out: NewFolder,
    val: Annotated[float, typer.Option(min=0, max=1, help="The share for validation.")] = 0.2,
    test: Annotated[float, typer.Option(min=0, max=1, help="The share for testing.")] = 0.0,
    seed: Seed = 0,
) -> None:
    """Copy labelled images into train, val and test folders, keeping duplicates together."""
    from yolo3_tiny_pv.datasets.splits import split_dataset

    dataset = console.open_dataset(folder)
    counts = split_dataset(dataset, out, val, test, seed)
    show(f"Wrote {out}: " + ", ".join(f"{count} in {name}" for name, count in counts.items()))
    if dataset.problems:
        raise typer.Exit(console.INCOMPLETE)


@app.command()
def convert(
    folder: Folder,
    to: Annotated[
        Literal["voc", "yolo", "coco", "labelme", "csv"],
        typer.Option(help="The label format to write.", case_sensitive=False),
    ],
    out: NewFolder,
) -> None:
    """Copy labelled images, with their labels in another format."""
    from yolo3_tiny_pv.datasets.converting import write_dataset
    from yolo3_tiny_pv.files import require_vacant

    require_vacant(out)
    dataset = console.open_dataset(folder)
    write_dataset(dataset.samples, out, to)
    boxes = sum(len(sample.truth) for sample in dataset.samples)
    show(f"Wrote {out}: {len(dataset.samples)} images, {boxes} boxes")
    if dataset.problems:
        raise typer.Exit(console.INCOMPLETE)


@app.command()
def fetch(
    out: NewFolder = Path("data/pv-multi-defect"),
    url: Annotated[str | None, typer.Option(help="A mirror of the publisher's .tar.gz.")] = None,
) -> None:
    """Download PV-Multi-Defect's train and val splits from its publisher."""
    from yolo3_tiny_pv.datasets.fetching import ARCHIVE_URL, CREDIT, fetch_dataset

    console.say(f"Downloading {url or ARCHIVE_URL}")
    count = fetch_dataset(out, url or ARCHIVE_URL)
    show(f"Wrote {count} checked files to {out}\n\n{CREDIT}")


@app.command()
def generate(
    out: NewFolder,
    images: Annotated[int, typer.Option(min=1, help="How many to draw.")] = 200,
    size: Annotated[int, typer.Option(min=64, max=8192, help="Their side, in pixels.")] = 256,
    seed: Seed = 0,
) -> None:
    """Draw labelled pictures of modules with cracks, broken grids, hot spots and shadows."""
    from yolo3_tiny_pv.datasets.generated import generate_dataset

    generate_dataset(out, images, size, seed)
    show(f"Wrote {images} generated images to {out}")
