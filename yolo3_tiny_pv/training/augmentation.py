"""Training views: pieces of images, moved, scaled, flipped and re-exposed."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from yolo3_tiny_pv.boxes import Floats, Integers, Pixels, areas, intersect, sizes_wh
from yolo3_tiny_pv.imagery.decoding import resize, size_of
from yolo3_tiny_pv.inference.tiling import PADDING_GREY
from yolo3_tiny_pv.training.config import Augmentation

# A box that an edge cuts stays a target if this much of it is left.
LEAST_VISIBLE_SHARE = 0.2
LEAST_SIDE = 2.0
# In pixels, and in grey levels.
MOST_BLUR, MOST_NOISE = 1.6, 14


@dataclass(frozen=True)
class View:
    """Pixels at the network's scale, and their boxes."""

    pixels: Pixels
    xyxy: Floats
    class_ids: Integers


def _happens(rng: np.random.Generator, chance: float) -> bool:
    return chance > 0 and rng.random() < chance


def _exposure_curves(rng: np.random.Generator, settings: Augmentation) -> Pixels:
    """A look-up table: one for all channels, or [256, 1, 3] where they are tinted."""
    gain, gamma = np.exp(rng.uniform(-1, 1, 2) * [settings.gain, settings.gamma])
    curves = gain * np.linspace(0, 1, 256) ** gamma
    if settings.brightness:
        curves += rng.uniform(-1, 1) * settings.brightness
    if settings.tint:
        curves = curves[:, None, None] * np.exp(rng.uniform(-1, 1, 3) * settings.tint)
    return np.asarray((255 * curves).clip(0, 255).round(), np.uint8)


def _place(
    source: View, canvas: Pixels, region: Integers, rng: np.random.Generator, settings: Augmentation
) -> View:
    """Draw part of `source` into the xyxy `region` of `canvas`."""
    if _happens(rng, settings.turn):
        turned = np.asarray(cv2.transpose(source.pixels), np.uint8)
        source = View(turned, source.xyxy[:, [1, 0, 3, 2]], source.class_ids)
    room, source_wh = region[2:] - region[:2], np.array(size_of(source.pixels))
    zoom = np.exp(
        rng.uniform(-settings.scale, settings.scale)
        + rng.uniform(-settings.stretch, settings.stretch) * np.array([0.5, -0.5])
    )
    # The window is the part of the source that the region shows; it may reach outside the source.
    window_wh = room / zoom
    slack = source_wh - window_wh
    margin = settings.shift * window_wh * (room == canvas.shape[0])
    low, high = np.minimum(slack, 0) - margin, np.maximum(slack, 0) + margin
    if len(source.xyxy) and rng.random() < settings.focus:
        box = source.xyxy[rng.integers(len(source.xyxy))]
        low, high = np.sort([box[2:] - window_wh, box[:2]], axis=0).clip(low, high)
    corner = rng.uniform(low, high)

    start = corner.clip(0, source_wh - 1).astype(int)
    end = np.maximum(np.ceil(corner + window_wh).clip(0, source_wh).astype(int), start + 1)
    piece_wh = ((end - start) * zoom).round().clip(1, room).astype(int)
    at = region[:2] + ((start - corner) * zoom).clip(0, room - piece_wh).astype(int)
    piece = resize(source.pixels[start[1] : end[1], start[0] : end[0]], tuple(piece_wh.tolist()))
    whole_xyxy = (source.xyxy - np.tile(start, 2)) * np.tile(piece_wh / (end - start), 2)
    xyxy = intersect(whole_xyxy, np.array([0, 0, *piece_wh], float))
    kept = (areas(xyxy) >= LEAST_VISIBLE_SHARE * areas(whole_xyxy)) & (
        sizes_wh(xyxy).min(axis=1) >= LEAST_SIDE
    )
    for axis in 0, 1:
        if rng.random() < settings.flip:
            piece = np.asarray(cv2.flip(piece, 1 - axis))
            xyxy[:, [axis, axis + 2]] = piece_wh[axis] - xyxy[:, [axis + 2, axis]]
    if _happens(rng, settings.grey):
        piece = np.asarray(
            cv2.cvtColor(cv2.cvtColor(piece, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        )
    if _happens(rng, settings.blur):
        piece = np.asarray(cv2.GaussianBlur(piece, (0, 0), rng.uniform(0.4, MOST_BLUR)))
    if _happens(rng, settings.noise):
        level = rng.integers(2, MOST_NOISE)
        grain = rng.integers(0, 2 * level + 1, piece.shape[:2], np.uint8)
        grain_rgb = cv2.cvtColor(grain, cv2.COLOR_GRAY2RGB)
        piece = np.asarray(cv2.addWeighted(piece, 1, grain_rgb, 1, -float(level)))
    target = canvas[at[1] : at[1] + piece_wh[1], at[0] : at[0] + piece_wh[0]]
    cv2.LUT(piece, _exposure_curves(rng, settings), dst=target)
    return View(target, xyxy[kept] + np.tile(at, 2), source.class_ids[kept])


def _black_out(view: View, rng: np.random.Generator) -> View:
    """Darken a strip or a patch, as dead or broken cells do. Boxes that it hides are dropped."""
    size = len(view.pixels)
    is_strip = rng.random() < 0.6
    patch_wh = size * (
        np.array([rng.uniform(0.15, 0.6), 1]) if is_strip else rng.uniform(0.04, 0.3, 2)
    )
    corner = rng.uniform(-0.1 * size, 1.1 * size - patch_wh).clip(0, size - patch_wh)
    patch = np.concatenate([corner, corner + patch_wh]).round()
    x1, y1, x2, y2 = patch.astype(int).tolist()
    view.pixels[y1:y2, x1:x2] //= int(rng.choice([4, 16, 255]))
    kept = areas(intersect(view.xyxy, patch)) < areas(view.xyxy) / 2
    return View(view.pixels, view.xyxy[kept], view.class_ids[kept])


def compose_view(
    draw_source: Callable[[], View],
    canvas: Pixels,
    rng: np.random.Generator,
    settings: Augmentation,
) -> View:
    """Fill a square `canvas` with one source, or with a mosaic of four."""
    size = len(canvas)
    canvas[:] = PADDING_GREY
    regions = [[0, 0, size, size]]
    if rng.random() < settings.mosaic:
        x, y = rng.integers(size // 5, size - size // 5, 2).tolist()
        regions = [[0, 0, x, y], [x, 0, size, y], [0, y, x, size], [x, y, size, size]]
    parts = [_place(draw_source(), canvas, np.array(region), rng, settings) for region in regions]
    xyxy = np.concatenate([part.xyxy for part in parts])
    view = View(canvas, xyxy, np.concatenate([part.class_ids for part in parts]))
    return _black_out(view, rng) if _happens(rng, settings.blackout) else view
