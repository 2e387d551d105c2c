"""`pvdetect inspect`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from yolo3_tiny_pv.cli.console import (
    INCOMPLETE,
    progress_bar,
    say,
    show,
)
from yolo3_tiny_pv.cli.detect import EveryOption, SecondsOption, SourcesArgument, stop_on_interrupt
from yolo3_tiny_pv.errors import InputError

if TYPE_CHECKING:
    from yolo3_tiny_pv.inference.detector import Detector
    from yolo3_tiny_pv.inspection.records import FrameRecord, Inspection

FAR_M = 200
ASSUMPTIONS = {
    "pitch": "no pitch, and are taken to look straight down; give --pitch",
    "yaw": "no yaw, and are taken to face the way of flight; give --yaw",
    "focal_35mm": "no lens, and are taken to have a usual one; give --focal-35mm",
}


def _option(text: str) -> Any:
    return typer.Option(help=text, show_default=False)


def _counted(counts: Counter[Any]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.most_common()) or "0"


def _summarise(inspection: "Inspection", out: Path) -> None:
    frames, findings = inspection.frames, inspection.findings
    kinds = _counted(Counter(one.label for one in findings if one.views))
    inspected = f"{sum(not frame.problem for frame in frames)} of {len(frames)}"
    show(f"Frames inspected: {inspected}. Findings: {kinds}. Report: {out / 'report.html'}")
    if inspection.earlier:
        show(f"Since the earlier inspection: {_counted(Counter(one.status for one in findings))}.")
    problems = Counter(
        "unreadable" if not frame.size_wh else "copies" if frame.is_copy else frame.problem
        for frame in frames
        if frame.problem
    )
    for problem, count in problems.most_common():
        say(f"{count} of {len(frames)} frames were not inspected: {problem}.")
    for cause, count in Counter(frame.unplaced for frame in frames if frame.unplaced).most_common():
        say(f"{count} of {len(frames)} frames have no position: {cause}.")
    for name, count in Counter(
        name for frame in frames if frame.footprint for name in frame.assumed
    ).items():
        say(f"{count} of {len(frames)} frames record {ASSUMPTIONS[name]}.")
    if uncalibrated := sum(bool(frame.modules) and not frame.in_degrees for frame in frames):
        say(
            f"{uncalibrated} of {len(frames)} frames hold raw counts, so degrees are not measured "
            "and faint faults may be missed. For 16-bit TIFFs, give --kelvin-per-count."
        )


def inspect(
    sources: SourcesArgument,
    out: Annotated[Path, typer.Option(help="The folder for the findings and the report.")],
    model: Annotated[
        str | None, _option("A model for all frames. Without it, radiometric ones need none.")
    ] = None,
    server: Annotated[
        str | None, _option("Use a server's model: [grpcs://]HOST:PORT[/NAME].")
    ] = None,
    ca_cert: Annotated[Path | None, _option("The server's TLS authority.")] = None,
    min_score: Annotated[
        float | None, typer.Option(min=0, max=1, help="Replaces the model's own thresholds.")
    ] = None,
    layout: Annotated[Path | None, _option("Rows and modules, as GeoJSON, KML or KMZ.")] = None,
    earlier: Annotated[Path | None, _option("An earlier inspection's folder, to compare.")] = None,
    config: Annotated[Path | None, _option("A YAML file of thresholds and site fields.")] = None,
    module_height: Annotated[float | None, _option("Metres above the take-off point.")] = None,
    flight_height: Annotated[float | None, _option("Metres, where it is not recorded.")] = None,
    pitch: Annotated[float | None, _option("Where it is not recorded; -90 is down.")] = None,
    yaw: Annotated[float | None, _option("Clockwise from north, where not recorded.")] = None,
    focal_35mm: Annotated[float | None, _option("The lens, where it is not recorded.")] = None,
    kelvin_per_count: Annotated[float | None, _option("The scale of 16-bit TIFFs.")] = None,
    plant: Annotated[str | None, _option("For the report: the plant's name.")] = None,
    inspector: Annotated[str | None, _option("For the report: who inspected.")] = None,
    camera: Annotated[str | None, _option("For the report, in place of the photos' own.")] = None,
    irradiance: Annotated[float | None, _option("For the report, in W/m2.")] = None,
    wind: Annotated[float | None, _option("For the report, in m/s.")] = None,
    every: EveryOption = 0.25,
    seconds: SecondsOption = None,
) -> None:
    """Turn a flight into located defects and a report."""
    from yolo3_tiny_pv.imagery.sources import find_sources
    from yolo3_tiny_pv.inspection.comparison import read_earlier
    from yolo3_tiny_pv.inspection.examining import Examiner
    from yolo3_tiny_pv.inspection.layout import Layout
    from yolo3_tiny_pv.inspection.options import Options
    from yolo3_tiny_pv.inspection.pipeline import examine_all
    from yolo3_tiny_pv.inspection.publishing import publish, require_own
    from yolo3_tiny_pv.inspection.records import MISFIT

    if server and model:
        raise InputError("give --model or --server; name a server's model as HOST:PORT/NAME")
    options = Options.load(
        config,
        module_height_m=module_height,
        flight_height_m=flight_height,
        pitch=pitch,
        yaw=yaw,
        focal_35mm=focal_35mm,
        kelvin_per_count=kelvin_per_count,
    ).with_site(
        plant=plant, inspector=inspector, camera=camera, irradiance_w_m2=irradiance, wind_m_s=wind
    )
    before, plan = read_earlier(earlier) if earlier else None, Layout(layout) if layout else None
    if before and Path(before.source).resolve() == out.resolve():
        raise InputError(f"{out}: holds the earlier inspection; choose another --out")
    require_own(out)
    shots = find_sources(sources, every, seconds)

    def load() -> "Detector":
        from yolo3_tiny_pv.inference.detector import Detector

        return Detector.connect(server, ca_cert=ca_cert) if server else Detector.load(model)

    examiner = Examiner(
        options, load, bool(model or server), min_score, out if shots.stream else None
    )
    if model or server:
        examiner.detector()
    with stop_on_interrupt(shots), progress_bar("Inspecting", announce=False) as report:

        def on_frame(done: int, frame: "FrameRecord") -> None:
            if not frame.size_wh:
                say(f"{frame.name}: {frame.problem}")
            report(*shots.progress(done))

        inspection = examine_all(shots, examiner, on_frame)
    inspection.earlier = before
    _summarise(publish(inspection, out, plan), out)
    places = [frame.footprint[0] for frame in inspection.frames if frame.footprint]
    if plan and places and (apart := plan.distance_m(places[:: 1 + len(places) // 100])) > FAR_M:
        say(
            f"{layout} lies {apart / 1000:.1f} km from the flight, so it names nothing. "
            "Is it this plant's, with longitude before latitude?"
        )
    for note in shots.notes():
        say(note)
    if misfit := any(frame.problem == MISFIT for frame in inspection.frames):
        say(examiner.detector().misfit_advice())
    if misfit or shots.problems or not all(frame.size_wh for frame in inspection.frames):
        raise typer.Exit(INCOMPLETE)
