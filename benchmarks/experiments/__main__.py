"""Each command runs what is missing from its saved results, then writes its table and figure."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from benchmarks.experiments import frontier_report, frontier_runs, network_report, transfer_report
from benchmarks.experiments.budgets import NETWORKS, SOURCES, TRANSFER, Budget
from benchmarks.experiments.network_runs import network_jobs
from benchmarks.experiments.results import SAVED, Job, Results, Run
from benchmarks.experiments.transfer_runs import source_jobs, transfer_jobs
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import write_text

app = typer.Typer(add_completion=False, help=__doc__, pretty_exceptions_enable=False)
Data = Annotated[Path, typer.Option(help="Holds `train` and `val`.")]
Saved = Annotated[Path, typer.Option(help="Finished runs. An empty folder starts again.")]
Out = Annotated[Path, typer.Option(help="For tables, figures and checkpoints.")]
Processes = Annotated[int, typer.Option(min=1, help="Runs at once. A GPU has room for several.")]
DEFECTS, THERMAL = Path("data/pv-multi-defect"), Path("data/thermal-site")
OUT, TIMES_FILE = Path("runs/experiments"), "network-times.json"


def _complete(
    file: Path, settings: Any, jobs: Mapping[str, Job], out: Path, processes: int
) -> dict[str, Run]:
    saved = Results(file, asdict(settings))
    saved.complete(jobs, out / "work", processes)
    return saved.runs()


def _publish(path: Path, caption: str, tables: str, plot: Callable[[Path], None]) -> None:
    write_text(path.with_suffix(".md"), f"{caption}\n\n{tables}\n")
    plot(path.with_suffix(".png"))
    print(f"{caption}\n\n{tables}\n\nWrote {path}.md and {path}.png")


def _caption(budget: Budget, settings: Any, runs: Mapping[str, Run]) -> str:
    machines = " and ".join(sorted({run["machine"] for run in runs.values()}))
    return f"Budget `{budget}`, on {machines}: {asdict(settings)}"


@app.command()
def networks(
    budget: Budget = Budget.CPU,
    data: Data = DEFECTS,
    results: Saved = SAVED,
    out: Out = OUT,
    processes: Processes = 1,
) -> None:
    """Tables 2 and 3, and the ablation."""
    settings, timed = NETWORKS[budget], Results(results / TIMES_FILE, {})
    jobs = network_jobs(data, settings)
    runs = _complete(results / f"networks-{budget}.json", settings, jobs, out, processes)
    _publish(
        out / "networks",
        _caption(budget, settings, runs),
        network_report.network_tables(runs, timed.runs(), settings),
        lambda path: network_report.plot_networks(runs, settings, path),
    )


@app.command()
def times(
    data: Data = DEFECTS,
    results: Saved = SAVED,
    out: Out = OUT,
    again: Annotated[bool, typer.Option(help="Measure on this CPU, whatever is saved.")] = False,
) -> None:
    """The time and size columns of Tables 2 and 3. They need no training."""
    settings, timed = NETWORKS[Budget.PAPER], Results(results / TIMES_FILE, {})
    if again or len(timed.runs()) < len(settings.rows()):
        from benchmarks.experiments.network_times import time_networks

        time_networks(load_dataset(data / "train"), settings, timed, out / "graphs")
    table = network_report.time_table(timed.runs(), settings)
    write_text(out / "times.md", f"{table}\n")
    print(table)


@app.command()
def detections(
    budget: Budget = Budget.CPU, data: Data = DEFECTS, results: Saved = SAVED, out: Out = OUT
) -> None:
    """Figure 7: the networks' detections side by side."""
    settings, val = NETWORKS[budget], load_dataset(data / "val").samples
    jobs = network_jobs(data, settings)
    runs = _complete(results / f"networks-{budget}.json", settings, jobs, out, 1)
    network_report.plot_detections(runs, settings.sizes[0], val, out / "detections.png")
    print(f"Wrote {out / 'detections.png'}")


@app.command()
def transfer(
    budget: Budget = Budget.CPU,
    data: Data = THERMAL,
    parent: str = "generic",
    results: Saved = SAVED,
    out: Out = OUT,
    processes: Processes = 1,
) -> None:
    """Tables 5 to 9, and the training that transfer saves."""
    settings = TRANSFER[budget]
    jobs = transfer_jobs(parent, data, settings)
    runs = _complete(results / f"transfer-{budget}.json", settings, jobs, out, processes)
    curves = transfer_report.transfer_curves(runs, settings)
    tables = transfer_report.curve_table, transfer_report.saving_table
    _publish(
        out / "transfer",
        _caption(budget, settings, runs),
        "\n\n".join(table(curves, settings.epochs) for table in tables),
        lambda path: transfer_report.plot_curves(curves, settings, path),
    )


@app.command()
def sources(
    budget: Budget = Budget.CPU,
    data: Data = DEFECTS,
    results: Saved = SAVED,
    out: Out = OUT,
    processes: Processes = 1,
) -> None:
    """Figure 11: source models with and without hot spots."""
    settings = SOURCES[budget]
    jobs = source_jobs(data, settings)
    runs = _complete(results / f"sources-{budget}.json", settings, jobs, out, processes)
    curves = transfer_report.source_curves(runs, settings)
    _publish(
        out / "sources",
        _caption(budget, settings, runs),
        transfer_report.curve_table(curves, settings.epochs),
        lambda path: transfer_report.plot_curves(curves, settings, path),
    )


@app.command()
def frontier(
    peer: Annotated[Path | None, typer.Option(help="A Python that has Ultralytics.")] = None,
    data: Data = DEFECTS,
    results: Saved = SAVED,
    out: Out = OUT,
) -> None:
    """Accuracy against time, beside the peers. --peer trains missing ones and measures all."""
    saved = Results(results / "frontier.json", {})
    if peer:
        frontier_runs.measure(data, peer, saved, out / "peers")
    runs = saved.runs()
    _publish(
        out / "frontier",
        frontier_report.CAPTION,
        frontier_report.frontier_table(runs),
        lambda path: frontier_report.plot_frontier(runs, path),
    )


if __name__ == "__main__":
    try:
        app()
    except InputError as error:
        sys.exit(str(error))
