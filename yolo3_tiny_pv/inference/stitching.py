"""One box for each defect, from tiles that each saw all or part of it."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from yolo3_tiny_pv.boxes import Floats, Integers, areas, intersect, pairwise_iou, sizes_wh
from yolo3_tiny_pv.inference.candidates import Candidates

# A box this near a seam is taken to be cut by it: pixels, plus a share of its own length.
CUT_PIXELS, CUT_SHARE = 4, 0.04
# The IoU, inside the strip that two tiles share, that makes two boxes one defect: when neither,
# one or both are cut. The two halves of a slanting crack share little more than a corner.
LEAST_AGREEMENT = np.array([0.4, 0.25, 0.05])
# A piece with less than this share of the best piece's score has no say in the box.
LEAST_SCORE_SHARE = 0.2
INWARDS = np.array([1, 1, -1, -1])


def _is_cut(xyxy: Floats, windows: Floats, frame: Floats) -> NDArray[np.bool_]:
    """Whether a box reaches a side of its window that is not also the frame's."""
    margins = CUT_PIXELS + CUT_SHARE * np.tile(sizes_wh(xyxy), 2)
    return np.asarray((((xyxy - windows) * INWARDS < margins) & (windows != frame)).any(axis=-1))


def _links(
    pieces: Candidates, rows_of_tile: Sequence[Integers], windows: Floats, cut: NDArray[np.bool_]
) -> Iterator[tuple[float, int, int]]:
    """The strength and the rows of each pair of pieces that may be one defect."""
    occupied = np.flatnonzero([len(rows) for rows in rows_of_tile])
    for position, tile in enumerate(occupied):
        later = occupied[position + 1 :]
        strips = intersect(windows[tile], windows[later])
        touching = areas(strips) > 0
        for other, strip in zip(later[touching], strips[touching], strict=True):
            first, second = rows_of_tile[int(tile)], rows_of_tile[int(other)]
            iou = pairwise_iou(*(intersect(pieces.xyxy[rows], strip) for rows in (first, second)))
            enough = iou >= LEAST_AGREEMENT[cut[first, None].astype(int) + cut[second]]
            same_class = pieces.class_ids[first, None] == pieces.class_ids[second]
            for i, j in np.argwhere(enough & same_class):
                strength = iou[i, j] * pieces.scores[first[i]] * pieces.scores[second[j]]
                yield float(strength), int(first[i]), int(second[j])


def _group(links: Iterator[tuple[float, int, int]], tile_of: list[int]) -> list[list[int]]:
    """Join the strongest links first. Two boxes of one tile are two defects, and never join."""
    group_of = [{tile: row} for row, tile in enumerate(tile_of)]
    for _, first, second in sorted(links, reverse=True):
        if group_of[first].keys().isdisjoint(group_of[second]):
            group_of[first].update(group_of[second])
            for row in group_of[second].values():
                group_of[row] = group_of[first]
    return [list(group.values()) for group in {id(group): group for group in group_of}.values()]


def stitch(tiles: Sequence[Candidates], windows_xyxy: Integers) -> Candidates:
    """Merge each tile's suppressed boxes, which are given in the frame's pixels."""
    pieces, windows = Candidates.join(tiles), windows_xyxy.astype(np.float32)
    counts = [len(tile.scores) for tile in tiles]
    tile_of = np.repeat(np.arange(len(tiles)), counts)
    rows_of_tile = np.split(np.arange(len(tile_of)), np.cumsum(counts)[:-1])
    frame = np.concatenate([windows[0, :2], windows[-1, 2:]])
    cut = _is_cut(pieces.xyxy, windows[tile_of], frame)

    xyxy, scores, kept = pieces.xyxy.copy(), pieces.scores.copy(), []
    for group in _group(_links(pieces, rows_of_tile, windows, cut), tile_of.tolist()):
        rows = np.array(group)
        rows = rows[pieces.scores[rows] >= LEAST_SCORE_SHARE * pieces.scores[rows].max()]
        row, whole = rows[0], rows[~cut[rows]]
        if len(whole):
            xyxy[row] = pieces.scores[whole] @ pieces.xyxy[whole] / pieces.scores[whole].sum()
            scores[row] = pieces.scores[whole].mean()
        else:
            parts = pieces.xyxy[rows]
            xyxy[row] = *parts[:, :2].min(axis=0), *parts[:, 2:].max(axis=0)
            scores[row] = np.average(pieces.scores[rows], weights=areas(parts))
            if not _is_cut(xyxy[row], windows, frame).all():
                # Another tile saw all of this place, and did not agree.
                scores[row] *= LEAST_SCORE_SHARE
        kept.append(row)
    return Candidates(xyxy, scores, pieces.class_ids).select(np.array(kept, np.intp))
