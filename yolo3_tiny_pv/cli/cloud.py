"""`pvdetect cloud`."""

import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from yolo3_tiny_pv.cli import console
from yolo3_tiny_pv.cli.console import JsonOption, say, show
from yolo3_tiny_pv.cli.export import NameOption
from yolo3_tiny_pv.cli.train import ConfigOption, SeedOption
from yolo3_tiny_pv.inference.repository import DEFAULT_NAME, check_name

if TYPE_CHECKING:
    from yolo3_tiny_pv.fleet.cloud.registry import Cloud

app = typer.Typer(
    help="Publish models, and retrain them on the sites' labels.", no_args_is_help=True
)
StoreOption = Annotated[
    str, typer.Option(envvar="PVDETECT_STORE", help="A folder or s3://BUCKET[/PREFIX].")
]
WorkOption = Annotated[
    Path | None,
    typer.Option(
        envvar="PVDETECT_WORK", help="For copies and candidates.", show_default="~/.cache/pvdetect"
    ),
]
BaseOption = Annotated[Path, typer.Option("--data", "--base", help="The base data, labelled.")]
RepositoryOption = Annotated[
    Path | None,
    typer.Option(help="Keep the current model exported here.", show_default="the last given"),
]
MinutesOption = Annotated[
    float | None,
    typer.Option(help="Train for at most this long in a round.", show_default="12"),
]
EpochsOption = Annotated[int | None, typer.Option(help="For each candidate.", show_default="20")]
ExcludeOption = Annotated[
    list[str] | None, typer.Option(help="A site to leave out. It may be repeated.")
]


def _open(store: str, work: Path | None) -> "Cloud":
    from yolo3_tiny_pv.fleet.cloud.registry import Cloud
    from yolo3_tiny_pv.fleet.store import open_store

    return Cloud(open_store(store), work)


def _serve(cloud: "Cloud", repository: Path | None, name: str) -> None:
    if export := cloud.serve_current(repository, name):
        show(f"Wrote {export}")


@app.command()
def publish(
    store: StoreOption,
    model: console.ModelOption = None,
    repository: RepositoryOption = None,
    name: NameOption = DEFAULT_NAME,
    work: WorkOption = None,
) -> None:
    """Make a model the current one. Each site still checks it before using it."""
    from yolo3_tiny_pv.fleet.cloud import registry
    from yolo3_tiny_pv.fleet.store import open_store
    from yolo3_tiny_pv.inference.model_folder import ModelFolder

    check_name(name)
    release = registry.publish(open_store(store), ModelFolder.open(model))
    show(f"The current model is version {release.current.number}.")
    with _open(store, work) as cloud:
        _serve(cloud, repository, name)


@app.command()
def retrain(
    store: StoreOption,
    data: BaseOption,
    minutes: MinutesOption = None,
    epochs: EpochsOption = None,
    config: ConfigOption = None,
    seed: SeedOption = None,
    exclude: ExcludeOption = None,
    force: Annotated[
        bool, typer.Option("--force", help="Train without new labels, and with set-aside sites.")
    ] = False,
    repository: RepositoryOption = None,
    name: NameOption = DEFAULT_NAME,
    work: WorkOption = None,
) -> None:
    """Train on the base data and the sites' labels, and publish the result if it harms none."""
    from yolo3_tiny_pv.cli.cloud_text import show_round
    from yolo3_tiny_pv.fleet.cloud import retraining
    from yolo3_tiny_pv.training.config import Recipe

    check_name(name)
    recipe = Recipe.load(config, minutes=minutes, epochs=epochs, seed=seed)
    with _open(store, work) as cloud:
        with console.progress_bar("Retraining") as report:
            done = retraining.retrain(
                cloud, lambda: console.open_dataset(data), recipe, exclude or (), force, report
            )
        if done:
            show_round(*done)
        else:
            show("No labels are new since the last round. --force trains all the same.")
        _serve(cloud, repository, name)


@app.command()
def run(
    store: StoreOption,
    data: BaseOption,
    every_hours: Annotated[float, typer.Option(help="Retrain this often, given a new label.")] = 24,
    new_labels: Annotated[int, typer.Option(help="Retrain at once after this many.")] = 50,
    poll_seconds: Annotated[float, typer.Option(help="Look at the store this often.")] = 60,
    once: Annotated[bool, typer.Option("--once", help="Look once, and end.")] = False,
    minutes: MinutesOption = None,
    epochs: EpochsOption = None,
    config: ConfigOption = None,
    exclude: ExcludeOption = None,
    repository: RepositoryOption = None,
    name: NameOption = DEFAULT_NAME,
    work: WorkOption = None,
) -> None:
    """Retrain on a schedule, or after enough new labels."""
    from yolo3_tiny_pv.fleet.cloud.running import Schedule, is_due, keep_running
    from yolo3_tiny_pv.training.config import Recipe

    # What would fail at the first retrain, perhaps days from now, fails here.
    check_name(name)
    Recipe.load(config, minutes=minutes, epochs=epochs)
    schedule = Schedule.load(
        every_hours=every_hours, new_labels=new_labels, poll_seconds=poll_seconds
    )
    console.open_dataset(data)

    def step() -> None:
        with _open(store, work) as cloud:
            _serve(cloud, repository, name)
            due = is_due(cloud, schedule, exclude or ())
        if due:
            retrain(store, data, minutes, epochs, config, exclude=exclude, work=work)
        elif once:
            show("No retrain is due.")
        sys.stdout.flush()

    if once:
        return step()
    console.show_log()
    say(f"Watching {store}")
    return keep_running(step, schedule, threading.Event())


@app.command()
def status(store: StoreOption, as_json: JsonOption = False, work: WorkOption = None) -> None:
    """Show each site's model, last contact, samples and scores, and each version's fate."""
    from yolo3_tiny_pv.cli.cloud_text import show_status
    from yolo3_tiny_pv.fleet.cloud.status import fleet_status

    with _open(store, work) as cloud:
        (console.show_json if as_json else show_status)(fleet_status(cloud))


@app.command()
def rollback(
    store: StoreOption,
    to: Annotated[
        int | None, typer.Option(help="A version.", show_default="the one before")
    ] = None,
    repository: RepositoryOption = None,
    name: NameOption = DEFAULT_NAME,
    work: WorkOption = None,
) -> None:
    """Withdraw the current model from the sites and the server."""
    check_name(name)
    with _open(store, work) as cloud:
        show(f"The current model is version {cloud.roll_back(to).current.number} again.")
        show("`cloud run` publishes nothing until `cloud retrain` or `cloud publish` has.")
        _serve(cloud, repository, name)


@app.command()
def collect(
    store: StoreOption,
    out: Annotated[Path, typer.Option(help="Gets a folder for each site.")],
    work: WorkOption = None,
) -> None:
    """Copy out the sites' results, and the frames that they sent for labelling."""
    from yolo3_tiny_pv.fleet.cloud import status

    problems: list[str] = []
    with _open(store, work) as cloud:
        counts = status.collect(cloud, out, problems)
    show(f"Wrote {counts['results']} results and {counts['frames']} frames to {out}")
    for line in console.shortened(problems):
        say(line)
    if problems:
        raise typer.Exit(console.INCOMPLETE)


@app.command()
def policy(
    store: StoreOption,
    account: Annotated[str, typer.Option(help="The AWS account that holds the sites' users.")],
) -> None:
    """Print the bucket policy that keeps each site to its own samples."""
    from yolo3_tiny_pv.fleet.policy import bucket_policy

    console.show_json(bucket_policy(store, account))
