"""`pvdetect edge`."""

import signal
import threading
from pathlib import Path
from typing import Annotated

import typer

from yolo3_tiny_pv.cli import console
from yolo3_tiny_pv.cli.console import JsonOption, say, show

app = typer.Typer(help="Run a site: detect, send samples, take new models.", no_args_is_help=True)
DEFAULT_HOME = Path("pvdetect-edge")
HomeOption = Annotated[
    Path, typer.Option(envvar="PVDETECT_HOME", help="The site's settings, samples and models.")
]
StoreOption = Annotated[
    str | None, typer.Option(help="A folder or s3://BUCKET[/PREFIX].", show_default="as in init")
]
LabelsOption = Annotated[
    list[Path] | None, typer.Option(help="A folder of labelled images. It may be repeated.")
]


@app.command()
def init(
    store: Annotated[str, typer.Option(help="A folder or s3://BUCKET[/PREFIX].")],
    site: Annotated[str, typer.Option(help="This site's name. On S3, that of its user.")],
    home: HomeOption = DEFAULT_HOME,
    watch: Annotated[
        Path | None, typer.Option(help="Where images arrive.", show_default="HOME/incoming")
    ] = None,
    labels: LabelsOption = None,
    model: console.ModelOption = None,
    send_results: Annotated[bool, typer.Option(help="Send what was detected.")] = True,
    send_labels: Annotated[bool, typer.Option(help="Send labelled images.")] = True,
    frames_per_day: Annotated[
        int | None, typer.Option(help="Unlabelled images to send.", show_default="20")
    ] = None,
    tune: Annotated[bool, typer.Option(help="Fine-tune each new model here.")] = True,
    tune_minutes: Annotated[float | None, typer.Option(help="Fine-tune for this long.")] = None,
    sync_seconds: Annotated[
        float | None, typer.Option(help="How often `run` syncs.", show_default="60")
    ] = None,
) -> None:
    """Set up a site. Nothing is sent yet."""
    from yolo3_tiny_pv.fleet.edge.history import create_site
    from yolo3_tiny_pv.fleet.edge.site import CONFIG_FILE, SiteConfig
    from yolo3_tiny_pv.inference.model_folder import ModelFolder

    config = SiteConfig.load(
        site=site,
        store=store,
        watch=watch and watch.absolute(),
        labels=[folder.absolute() for folder in labels] if labels else None,
        send_results=send_results,
        send_labels=send_labels,
        frames_per_day=frames_per_day,
        tune=tune,
        tune_minutes=tune_minutes,
        sync_seconds=sync_seconds,
    )
    with create_site(home, config, ModelFolder.open(model)) as made:
        folders = ", ".join(str(made.home / folder) for folder in config.labels)
        show(f"Site {config.site} watches {made.watch} and takes labels from {folders}.")
        show(
            "\n  - ".join([f"This will leave the site, for {config.store}:", *config.what_leaves()])
        )
        show(f"Nothing has been sent yet. To change any of it, edit {made.home / CONFIG_FILE}.")


@app.command()
def sync(
    home: HomeOption = DEFAULT_HOME, store: StoreOption = None, labels: LabelsOption = None
) -> None:
    """Send what waits, fetch the cloud's model, and use it if it is no worse here."""
    from yolo3_tiny_pv.fleet.edge.running import describe
    from yolo3_tiny_pv.fleet.edge.site import Site
    from yolo3_tiny_pv.fleet.edge.sync import sync as run_sync

    with Site.open(home, store) as site, console.progress_bar("Fine-tuning") as report:
        outcome = run_sync(site, labels or (), report)
    lines = list(describe(outcome))
    for line in lines or ([] if outcome.link_fault else ["Nothing to do."]):
        show(line)
    for line in console.shortened(outcome.problems):
        say(line)
    if outcome.link_fault:
        say(f"{outcome.link_fault}\nWhat was not sent waits in the outbox.")
        raise typer.Exit(console.INCOMPLETE if lines else console.FAILED)
    if outcome.problems:
        raise typer.Exit(console.INCOMPLETE)


@app.command()
def run(
    home: HomeOption = DEFAULT_HOME,
    store: StoreOption = None,
    once: Annotated[bool, typer.Option("--once", help="Detect, sync and end.")] = False,
) -> None:
    """Detect in images as they arrive, and sync now and then."""
    from yolo3_tiny_pv.fleet.edge.running import detect_waiting, run_site
    from yolo3_tiny_pv.fleet.edge.site import Site

    console.show_log()
    with Site.open(home, store) as site:
        if once:
            detect_waiting(site)
            return sync(home, store)
        stop = threading.Event()
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda *_: stop.set())
        return run_site(site, stop)


@app.command()
def status(
    home: HomeOption = DEFAULT_HOME, store: StoreOption = None, as_json: JsonOption = False
) -> None:
    """Show the model in use, what waits, and each decision. The store is not asked."""
    from yolo3_tiny_pv.fleet.edge.running import site_status
    from yolo3_tiny_pv.fleet.edge.site import Site

    with Site.open(home, store) as site:
        report = site_status(site)
    if as_json:
        return console.show_json(report)
    waiting = ", ".join(f"{count} {kind}s" for kind, count in report["waiting"].items())
    contact = report["last_contact"] or "never"
    show(f"Site {report['site']}, last in contact with {report['store']}: {contact}")
    show(f"Model: {report['model']}")
    show(f"Samples: {report['samples']}. Results: {report['results']}. Waiting: {waiting or 0}.")
    for one in report["history"][-console.MOST_LISTED :]:
        name = f"version {one['version']}" if one["version"] else "first model"
        tuned = ", tuned" * (one["model"] != one["origin"])
        show(f"  {one['time']}  {name}{tuned}: {one['state']}; {one['reason']}")
    for line in console.shortened(report["problems"]):
        show(f"Problem: {line}")
    return None


@app.command()
def rollback(home: HomeOption = DEFAULT_HOME, store: StoreOption = None) -> None:
    """Return to the model before, until the cloud publishes a newer one."""
    from yolo3_tiny_pv.fleet.edge.history import roll_back
    from yolo3_tiny_pv.fleet.edge.site import Site

    with Site.open(home, store) as site:
        show(f"Now using {site.models / roll_back(site).model}")


@app.command()
def forget(
    names: Annotated[list[str], typer.Argument(help="Image files, or recorded names or flights.")],
    home: HomeOption = DEFAULT_HOME,
) -> None:
    """Withdraw labelled images from all later training, here and in the cloud."""
    from yolo3_tiny_pv.fleet.edge import intake
    from yolo3_tiny_pv.fleet.edge.site import Site

    with Site.open(home) as site:
        show(f"Forgot {intake.forget(site, names)} samples. The next sync tells the cloud.")
