"""Where a drone was during a video, from the subtitles (SRT) that DJI cameras write."""

import bisect
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import read_text
from yolo3_tiny_pv.imagery.pose import Pose, is_fix

# Three hours at 60 frames a second, with a subtitle for each.
MAX_SRT_BYTES = 256 << 20
# Older drones write one subtitle a second. A frame further than this from any has no position.
REACH_SECONDS = 1.5
METRES_PER_DEGREE, METRES_PER_FOOT = 111_320, 0.3048

NUMBER = r"([-+]?\d{1,9}(?:\.\d{1,20})?)"
COUNTER = re.compile(r"^[ \t\ufeff]*\d+[^\S\n]*$", re.MULTILINE)
START = re.compile(r"(\d{1,3}):(\d\d):(\d\d)[,.](\d{3})\s{0,3}-->")
CLOCK = re.compile(r"(\d{4})[-./](\d\d?)[-./](\d\d?)\s(\d\d?):(\d\d):(\d\d)(?:[,.](\d{3}))?")
NAMED = re.compile(rf"\b([a-z_]{{2,12}}) ?[:(] ?{NUMBER}")
GPS = re.compile(rf"\b(?:gps|rtk) ?\( ?{NUMBER}, ?{NUMBER}, ?{NUMBER}(m?)")
HEIGHT = re.compile(rf"\b(?:h|hb|barometer) ?[ :(] ?{NUMBER}(ft)?")
GIMBAL = re.compile(rf"g\.pry ?\({NUMBER}°?, ?{NUMBER}°?, ?{NUMBER}")


class Fix(NamedTuple):
    pose: Pose
    # The drone's clock, which has no time zone.
    time: datetime | None


def _clock(text: str) -> datetime | None:
    if match := CLOCK.search(text):
        year, month, day, hour, minute, second, milli = map(int, match.groups("0"))
        with suppress(ValueError):
            return datetime(year, month, day, hour, minute, second, 1000 * milli)
    return None


def _coordinates(text: str, named: dict[str, str]) -> tuple[str, str] | None:
    """Latitude and longitude, as written."""
    longitude = named.get("longitude") or named.get("longtitude")
    if longitude and "latitude" in named:
        return named["latitude"], longitude
    if not (match := GPS.search(text)):
        return None
    first, second, third, metres = match.groups()
    if max(abs(float(first)), abs(float(second))) > 90:
        return (first, second) if abs(float(second)) > 90 else (second, first)
    # The third value tells the dialects apart: a height in metres, or a count of satellites.
    if metres or float(first) == float(second):
        return first, second
    if third.isdigit():
        return second, first
    raise InputError(f"cannot tell whether {match[0].upper()}) gives latitude or longitude first")


def parse_subtitle(subtitle: str) -> Fix | None:
    """The fix in one subtitle of any dialect. Without GPS there is none."""
    text = " ".join(subtitle.lower().split())
    named = dict(NAMED.findall(text))
    if not (written := _coordinates(text, named)):
        return None
    latitude, longitude = map(float, written)
    if not is_fix(latitude, longitude):
        return None

    def number(*names: str) -> float | None:
        return next((float(named[name]) for name in names if name in named), None)

    # `altitude` and `abs_alt` are above the sea, and say nothing of the distance to the modules.
    height = number("rel_alt")
    if height is None and (match := HEIGHT.search(text)):
        height = float(match[1]) * (METRES_PER_FOOT if match[2] else 1)
    # A gimbal follows the aircraft's heading, but not its pitch and roll.
    yaw, pitch, roll = number("gb_yaw", "yaw"), number("gb_pitch"), number("gb_roll")
    if match := GIMBAL.search(text):
        pitch, roll, yaw = map(float, match.groups())
    if focal := number("focal_len"):
        # Without a decimal point, these are in tenths of a millimetre and ten-thousandths.
        focal /= 1 if "." in named["focal_len"] else 10
        if zoom := number("dzoom_ratio"):
            focal *= zoom if zoom < 1000 else zoom / 10_000
    # The last digit of the coordinates is 11 m on drones that write four decimals.
    step = METRES_PER_DEGREE / 10 ** max(len(value.partition(".")[2]) for value in written)
    pose = Pose(latitude, longitude, height, yaw, pitch, roll, focal or None, None, step / 12**0.5)
    return Fix(pose, _clock(text))


def _between(first: Pose, second: Pose, share: float) -> Pose:
    def mix(name: str, circular: bool = False) -> float | None:
        start, end = getattr(first, name), getattr(second, name)
        if start is None or end is None:
            return None if start is None else float(start)
        if not circular:
            return float(start + share * (end - start))
        return float((start + share * ((end - start + 180) % 360 - 180) + 180) % 360 - 180)

    # DJI writes a camera that points down with a roll of 0 or, turned about, of 180.
    flips = abs((first.roll or 0) - (second.roll or 0)) % 360 > 90
    return replace(
        first,
        latitude=mix("latitude") or 0.0,
        longitude=mix("longitude", circular=True) or 0.0,
        height_m=mix("height_m"),
        yaw=first.yaw if flips else mix("yaw", circular=True),
        pitch=mix("pitch"),
    )


class Telemetry:
    """A video's fixes, by the second at which each subtitle starts."""

    def __init__(self, subtitles: Iterable[tuple[float, str]] = ()) -> None:
        fixes = {start: fix for start, text in subtitles if (fix := parse_subtitle(text))}
        self.starts = sorted(fixes)
        self.fixes = [fixes[start] for start in self.starts]

    def at(self, seconds: float) -> Fix | None:
        after = bisect.bisect_right(self.starts, seconds)
        near = [
            index
            for index in (after - 1, after)
            if 0 <= index < len(self.starts) and abs(self.starts[index] - seconds) <= REACH_SECONDS
        ]
        if not near:
            return None
        (pose, time), since = self.fixes[near[0]], seconds - self.starts[near[0]]
        if len(near) == 2:
            share = since / (self.starts[after] - seconds + since)
            pose = _between(pose, self.fixes[after].pose, share)
        with suppress(OverflowError):
            time = time and time + timedelta(seconds=since)
        return Fix(pose, time)


def _subtitles(text: str) -> Iterator[tuple[float, str]]:
    first_clock = None
    for subtitle in COUNTER.split(text):
        if match := START.search(subtitle):
            hours, minutes, seconds, milli = map(int, match.groups())
            yield 3600 * hours + 60 * minutes + seconds + milli / 1000, subtitle
        elif clock := _clock(subtitle):
            first_clock = first_clock or clock
            yield (clock - first_clock).total_seconds(), subtitle


def read_srt(path: Path) -> Telemetry:
    """An empty file, or subtitles of another kind, give telemetry with no fixes."""
    if path.stat().st_size > MAX_SRT_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_SRT_BYTES:,} bytes")
    text = read_text(path)
    try:
        return Telemetry(_subtitles(text))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
