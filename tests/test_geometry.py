"""Box coding, anchors, targets, tiles and stitching."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from yolo3_tiny_pv.boxes import areas, cxcywh_to_xyxy, intersect, pairwise_iou, xyxy_to_cxcywh
from yolo3_tiny_pv.inference.candidates import Candidates, suppress, vote
from yolo3_tiny_pv.inference.stitching import stitch
from yolo3_tiny_pv.inference.tiling import pass_scales, tile_windows
from yolo3_tiny_pv.models.anchors import AnchorGrid, cluster_anchors
from yolo3_tiny_pv.models.coding import decode_boxes, encode_boxes
from yolo3_tiny_pv.training.augmentation import View, compose_view
from yolo3_tiny_pv.training.config import Augmentation
from yolo3_tiny_pv.training.loss import iou_and_giou
from yolo3_tiny_pv.training.targets import build_targets

ANCHORS = [(3, 17), (5, 27), (7, 38), (9, 43), (10, 16), (13, 52), (32, 38), (62, 87), (397, 413)]
GRID = AnchorGrid(608, (8, 16, 32), ANCHORS)
place, side = st.floats(0, 608), st.floats(1, 608)
cxcywh_boxes = st.tuples(place, place, side, side).map(lambda box: np.array([box], np.float32))


@given(cxcywh_boxes, st.integers(0, len(GRID.priors) - 1))
def test_box_encoding_round_trips_from_any_prior(box, row):
    offsets = encode_boxes(box, GRID.priors[[row]])
    np.testing.assert_allclose(decode_boxes(offsets, GRID.priors[[row]]), box, atol=0.01)
    np.testing.assert_allclose(decode_boxes(offsets, GRID.priors, np.array([row])), box, atol=0.01)
    np.testing.assert_allclose(xyxy_to_cxcywh(cxcywh_to_xyxy(box)), box, atol=0.01)


def test_the_worked_example_of_decoding():
    box = decode_boxes(np.array([[0.5, 0, np.log(2), 0]]), np.float32([[100, 100, 16, 32, 8]]))
    np.testing.assert_allclose(box, [[104, 100, 32, 32]], rtol=1e-6)


@given(cxcywh_boxes, cxcywh_boxes)
def test_the_loss_and_the_metrics_agree_on_iou(first, second):
    iou, giou = map(np.asarray, iou_and_giou(first, second))
    expected = pairwise_iou(cxcywh_to_xyxy(first), cxcywh_to_xyxy(second))[0]
    np.testing.assert_allclose(iou, expected, atol=1e-3)
    assert -1 <= giou[0] <= iou[0] + 1e-3


def test_k_means_finds_the_shapes_and_orders_them_thinnest_first():
    shapes = np.array([(100, 100), (30, 30), (8, 200)], float)
    np.testing.assert_allclose(
        cluster_anchors(shapes.repeat(20, axis=0), 3), shapes[::-1], rtol=0.05
    )
    assert len(set(cluster_anchors(shapes[:1], 9))) == 9


@pytest.mark.parametrize("count", [0, 1, 300])
def test_every_box_becomes_a_target(count):
    corners = np.array([(30 * (n % 20), 40 * (n // 20)) for n in range(count)]).reshape(-1, 2)
    xyxy = np.hstack([corners, corners + 20]).astype(float)
    targets = build_targets([(xyxy[:0], np.zeros(0, int)), (xyxy, np.arange(count))], GRID)
    used = targets["weight"] > 0
    assert set(targets["class_id"][used]) == set(range(count))
    assert (targets["image"][used] == 1).all()
    decoded = np.asarray(decode_boxes(targets["offsets"], GRID.priors, targets["prior"]))[used]
    np.testing.assert_allclose(cxcywh_to_xyxy(decoded), xyxy[targets["class_id"][used]], atol=0.01)


@given(st.integers(0, 10**6), st.integers(70, 400), st.integers(70, 400))
def test_augmented_boxes_stay_on_their_pixels(seed, width, height):
    pixels = np.zeros((height, width, 3), np.uint8)
    pixels[20:60, 10:40] = 255
    source = View(pixels, np.array([[10.0, 20, 40, 60]]), np.array([0]))
    canvas, rng = np.empty((128, 128, 3), np.uint8), np.random.default_rng(seed)
    view = compose_view(lambda: source, canvas, rng, Augmentation(mosaic=0.5, turn=0.5, gamma=0))
    for x1, y1, x2, y2 in view.xyxy.round().astype(int):
        assert 0 <= x1 < x2 <= 128
        assert 0 <= y1 < y2 <= 128
        assert (canvas[y1 + 1 : y2 - 1, x1 + 1 : x2 - 1] > 200).all()


@given(st.integers(1, 5000), st.integers(1, 5000), st.sampled_from([416, 608]))
def test_tiles_cover_the_frame_and_overlap(width, height, size):
    windows = tile_windows((width, height), size)
    for axis, length in enumerate((width, height)):
        starts, ends = np.unique(windows[:, [axis, axis + 2]], axis=0).T
        assert (starts[0], ends[-1]) == (0, length)
        assert (ends - starts == min(size, length)).all()
        assert (ends[:-1] - starts[1:] >= size // 6).all()


@pytest.mark.parametrize(
    ("size_wh", "scales"),
    [((600, 600), [1]), ((640, 512), [0.95]), ((2432, 2048), [0.25, 1]), ((304, 304), [2, 1])],
)
def test_a_frame_is_seen_whole_and_at_the_trained_scale(size_wh, scales):
    assert pass_scales(size_wh, 608, 1.0) == scales


def candidates(boxes, scores=0.9, class_ids=0):
    xyxy = np.array(boxes, np.float32).reshape(-1, 4)
    return Candidates(xyxy, np.full(len(xyxy), scores, np.float32), np.full(len(xyxy), class_ids))


WINDOWS = tile_windows((2448, 2048), 608)


def seen_by_each_tile(boxes):
    pieces = (intersect(np.array(boxes, float).reshape(-1, 4), window) for window in WINDOWS)
    return [candidates(piece[areas(piece) > 0]) for piece in pieces]


@given(st.integers(0, 2000), st.integers(0, 1000), st.integers(8, 440), st.integers(8, 1000))
def test_a_box_across_any_seams_is_stitched_into_one(x, y, width, height):
    box = [x, y, x + width, y + height]
    stitched = stitch(seen_by_each_tile([box]), WINDOWS)
    strong = stitched.select(stitched.scores > 0.5)
    np.testing.assert_allclose(strong.xyxy, [box], atol=0.01)


@given(st.integers(400, 650), st.integers(400, 650))
def test_two_touching_boxes_on_a_seam_stay_two(x, y):
    boxes = [[x, y, x + 40, y + 40], [x + 40, y, x + 80, y + 40]]
    stitched = stitch(seen_by_each_tile(boxes), WINDOWS)
    strong = stitched.xyxy[stitched.scores > 0.5]
    np.testing.assert_allclose(sorted(strong.tolist()), boxes, atol=0.01)


def test_the_halves_of_a_slanting_crack_are_one_box():
    halves = [candidates([300, 100, 608, 254]), candidates([500, 200, 900, 400])]
    stitched = stitch(halves, np.array([[0, 0, 608, 608], [500, 0, 1108, 608]]))
    assert stitched.xyxy.tolist() == [[300, 100, 900, 400]]


def test_nothing_stitches_to_nothing():
    assert stitch(seen_by_each_tile([]), WINDOWS).xyxy.shape == (0, 4)


def test_suppression_keeps_one_box_a_class_and_voting_averages_it():
    found = candidates([[0, 0, 10, 10], [2, 0, 12, 10], [0, 0, 10, 10]], [0.8, 0.4, 0.5], [0, 0, 1])
    kept = vote(suppress(found, 0.4), found)
    assert kept.class_ids.tolist() == [0, 1]
    np.testing.assert_allclose(kept.xyxy, [[0.4, 0, 10.4, 10], [0, 0, 10, 10]], atol=1e-5)
