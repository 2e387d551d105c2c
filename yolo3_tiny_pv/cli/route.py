"""`pvdetect route`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from yolo3_tiny_pv.cli.console import say, show, show_table


def _option(text: str, default: str | bool = False) -> Any:
    return typer.Option(help=text, show_default=default)


def route(
    plant: Annotated[Path, typer.Argument(help="The plant's outline: GeoJSON, KML or KMZ.")],
    out: Annotated[Path, _option("NAME.kml or NAME.kmz. Both are written.")],
    camera: Annotated[
        str | None, _option("m3t, m3td, m30t, m300-h20t, m350-h20t, m350-h30t or m3e.", "m3t")
    ] = None,
    resolution_cm: Annotated[float | None, _option("One pixel on the modules.", "3")] = None,
    forward_overlap: Annotated[float | None, _option("Between photos on a line.", "0.7")] = None,
    side_overlap: Annotated[float | None, _option("Between lines.", "0.3")] = None,
    battery_minutes: Annotated[
        float | None, _option("From take-off to landing, less your reserve.", "25")
    ] = None,
    home: Annotated[
        str | None, _option("The take-off point: LATITUDE,LONGITUDE.", "a corner of the outline")
    ] = None,
    direction: Annotated[
        float | None, _option("Of the lines, in degrees from north.", "along the outline")
    ] = None,
    speed: Annotated[float | None, _option("The most on a line, in m/s.", "3")] = None,
    photo_seconds: Annotated[float | None, _option("The camera's shortest interval.", "2")] = None,
    module_height: Annotated[float | None, _option("Metres above the take-off point.", "0")] = None,
    max_height: Annotated[float | None, _option("A higher route is refused.", "120")] = None,
    pixels: Annotated[str | None, _option("Another camera's WIDTHxHEIGHT.")] = None,
    focal_35mm: Annotated[float | None, _option("Its focal length, as on 35 mm film.")] = None,
) -> None:
    """Plan a survey flight, as KML and as DJI missions."""
    from yolo3_tiny_pv.inspection.route.files import write_route
    from yolo3_tiny_pv.inspection.route.options import RouteOptions
    from yolo3_tiny_pv.inspection.route.planning import plan_route, read_outline

    options = RouteOptions.load(
        camera=camera,
        resolution_cm=resolution_cm,
        forward_overlap=forward_overlap,
        side_overlap=side_overlap,
        battery_minutes=battery_minutes,
        home=home,
        direction=direction,
        speed=speed,
        photo_seconds=photo_seconds,
        module_height=module_height,
        max_height=max_height,
        pixels=pixels,
        focal_35mm=focal_35mm,
    )
    plan = plan_route(read_outline(plant), options)
    overview, missions = write_route(plan, out)
    show(
        f"{plan.hectares:.2f} ha with the {options.camera}, {options.height_m:.1f} m above the "
        f"take-off point at {options.line_speed:.1f} m/s.\n"
        f"Lines run at {plan.direction:.0f} degrees, at most {options.line_spacing_m:.1f} m apart, "
        f"with a photo every {options.photo_spacing_m:.1f} m."
    )
    rows = [
        (path, len(flight.lines), flight.photos, f"{flight.seconds / 60:.1f}")
        for path, flight in zip(missions, plan.flights, strict=True)
    ]
    show_table([("Mission", "Lines", "Photos", "Minutes"), *rows])
    show(f"Map: {overview}")
    say("The route knows no terrain, obstacles or airspace. Check it in DJI Pilot 2 before flying.")
