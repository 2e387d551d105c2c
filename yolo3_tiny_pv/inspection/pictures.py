"""An inspection's frames read again, and the picture of each finding."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np

from yolo3_tiny_pv.boxes import Pixels
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import atomic_file
from yolo3_tiny_pv.imagery.decoding import decode_image, resize
from yolo3_tiny_pv.imagery.finding import mark_as_output
from yolo3_tiny_pv.imagery.frame import Frame, Photo
from yolo3_tiny_pv.inspection.records import Box, FrameRecord, Inspection, View
from yolo3_tiny_pv.machine import map_in_order

PICTURES_FOLDER = "report-pictures"
WIDTH, HEIGHT = 320, 240
SMALL_WH = 208, 156
JPEG_QUALITY = 65
# A picture shows this much around its box, and this share of the frame's width or more.
CONTEXT, LEAST_SHARE = 1.6, 0.25
# A narrower range would show noise as defects.
LEAST_KELVIN = 7
SPAN_PER_KELVIN = 2.5
WHITE, BLACK, OUTLINE = (255, 255, 255), (0, 0, 0), (0, 255, 255)


def in_colour(grey: Pixels) -> Pixels:
    return np.asarray(
        cv2.cvtColor(cv2.applyColorMap(grey, cv2.COLORMAP_INFERNO), cv2.COLOR_BGR2RGB)
    )


def reopen(inspection: Inspection, records: Sequence[FrameRecord]) -> Iterator[tuple[int, Frame]]:
    """Frames of one source, each with its place in `records`. A lost one is an `InputError`."""
    source = records[0].source
    if records[0].index is None:
        photo = Photo(source, kelvin_per_count=inspection.options.kelvin_per_count)
        # Memory cards use the same names again.
        if photo.content_id != records[0].content_id:
            raise InputError("is now another picture than the one that was inspected")
        yield from ((place, photo) for place in range(len(records)))
        return
    if "://" in source:
        raise InputError("a stream's frames are kept only where something was found")
    from yolo3_tiny_pv.imagery.video import read_frames

    times = {str(place): record.seconds or 0 for place, record in enumerate(records)}
    for key, pixels in read_frames(source, times):
        frame = Frame(records[int(key)].name, source)
        frame.pixels = pixels
        yield int(key), frame


def _window(box: Box, frame: Frame) -> tuple[int, int, int, int]:
    (x1, y1, x2, y2), (width, height) = box.xyxy, frame.size_wh
    across = max(CONTEXT * (x2 - x1), CONTEXT * (y2 - y1) * WIDTH / HEIGHT, LEAST_SHARE * width)
    wide, high = (
        max(1, round(min(a, b))) for a, b in ((across, width), (across * HEIGHT / WIDTH, height))
    )
    left = round(min(max((x1 + x2 - wide) / 2, 0), width - wide))
    top = round(min(max((y1 + y2 - high) / 2, 0), height - high))
    return left, top, left + wide, top + high


def _draw_scale(canvas: Pixels, low: float, high: float) -> None:
    ramp = np.linspace(255, 0, HEIGHT).astype(np.uint8)[:, None].repeat(8, axis=1)
    canvas[:, -8:], canvas[:, -9] = in_colour(ramp), 255
    for value, y in (high, 0), (low, HEIGHT - 16):
        text, font = f"{value:.0f} C", cv2.FONT_HERSHEY_SIMPLEX
        left = WIDTH - 15 - cv2.getTextSize(text, font, 0.4, 1)[0][0]
        canvas[y : y + 16, left:-9] = BLACK
        cv2.putText(canvas, text, (left + 3, y + 12), font, 0.4, WHITE, 1, cv2.LINE_AA)


def _jpeg(pixels: Pixels) -> bytes:
    settings = [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY, cv2.IMWRITE_JPEG_OPTIMIZE, 1]
    return cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), settings)[1].tobytes()


def draw_picture(frame: Frame, box: Box) -> bytes:
    """A JPEG of the box and its surroundings. Temperatures get a scale that suits this place."""
    left, top, right, bottom = _window(box, frame)
    zoom = min(WIDTH / (right - left), HEIGHT / (bottom - top))
    size = max(1, round(zoom * (right - left))), max(1, round(zoom * (bottom - top)))
    x1, y1, x2, y2 = ((np.array(box.xyxy) - [left, top] * 2) * zoom).round().astype(int).tolist()
    canvas = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    part = canvas[: size[1], : size[0]]
    if (thermal := frame.thermal) and thermal.measured:
        whole = cv2.resize(thermal.values, frame.size_wh)
        values = cv2.resize(whole[top:bottom, left:right], size, interpolation=cv2.INTER_CUBIC)
        coldest = float(np.percentile(values[::4, ::4], 2))
        peak = values[max(y1, 0) : y2 + 1, max(x1, 0) : x2 + 1].max(initial=coldest)
        high = float(np.ceil(peak)) + 1
        # Shadows on the ground would take up the scale, and leave none for 2 K on a module.
        span = min(high - coldest, SPAN_PER_KELVIN * (box.delta_t or np.inf))
        low = high - float(np.ceil(max(span, LEAST_KELVIN)))
        part[:] = in_colour(((values - low) * (255 / (high - low))).clip(0, 255).astype(np.uint8))
        _draw_scale(canvas, low, high)
    else:
        part[:] = resize(frame.pixels[top:bottom, left:right], size)
    # Outside the box, so that it hides nothing of the defect.
    for colour, thickness in (BLACK, 3), (OUTLINE, 1):
        cv2.rectangle(canvas, (x1 - 5, y1 - 5), (x2 + 5, y2 + 5), colour, thickness)
    return _jpeg(canvas)


def smaller(picture: bytes) -> bytes:
    """The picture in about half the bytes."""
    return _jpeg(resize(decode_image(picture), SMALL_WH))


def finding_pictures(inspection: Inspection, folder: Path) -> dict[str, bytes]:
    """By finding id. They are kept in `folder`, and so outlive the memory card."""
    mark_as_output(folder / PICTURES_FOLDER)

    def path_of(view: View) -> Path:
        key = f"{inspection.frames[view.frame].content_id} {view.box.xyxy}"
        return folder / PICTURES_FOLDER / f"{hashlib.sha256(key.encode()).hexdigest()[:20]}.jpg"

    def draw(views: list[View]) -> None:
        with suppress(InputError):
            for place, frame in reopen(inspection, [inspection.frames[v.frame] for v in views]):
                with atomic_file(path_of(views[place]), durable=False) as scratch:
                    scratch.write_bytes(draw_picture(frame, views[place].box))

    by_source = defaultdict(list)
    for finding in inspection.findings:
        for view in finding.views[:1]:
            if not path_of(view).exists():
                by_source[inspection.frames[view.frame].source].append(view)
    list(map_in_order(draw, by_source.values()))
    pictures = {}
    for finding in inspection.findings:
        # A review may make another view the best one after the source has gone.
        if path := next(filter(Path.exists, map(path_of, finding.views)), None):
            pictures[finding.id] = path.read_bytes()
    return pictures
