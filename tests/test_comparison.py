import numpy as np
import pytest

from yolo3_tiny_pv.evaluation.comparison import compare_scores
from yolo3_tiny_pv.evaluation.metrics import score_detections

from support import found

BOX, ELSEWHERE = [0, 0, 10, 10], [50, 50, 60, 60]


def scores(hits):
    images = [found(("a", 0.9, BOX)) if hit else found(("a", 0.1, ELSEWHERE)) for hit in hits]
    return score_detections(images, [found(("a", 1, BOX))] * len(hits))


@pytest.mark.parametrize("seed", range(10))
def test_a_resampled_map_is_the_librarys_on_repeated_images(seed):
    rng = np.random.default_rng(seed)

    def image(count):
        boxes = ([x, 0, x + 10, 10] for x in rng.permutation(4)[:count] * 20)
        return found(*((rng.choice(["a", "b"]), rng.random(), box) for box in boxes))

    pairs = [(image(rng.integers(4)), image(2)) for _ in range(12)]
    repeats = rng.multinomial(12, [1 / 12] * 12)
    repeated = [pair for pair, times in zip(pairs, repeats, strict=True) for _ in range(times)]
    expected = score_detections(*zip(*repeated, strict=True)).map50
    resampled = score_detections(*zip(*pairs, strict=True)).resampled_map50(repeats)
    assert resampled == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("new", "old", "verdict"),
    [
        ([1] * 20, [1, 0] * 10, "better"),
        ([1, 0] * 10, [1] * 20, "worse"),
        ([1, 0] * 10, [0, 1] * 9 + [0, 0], "no clear difference"),
        ([1] * 4, [0] * 4, "too few images to be sure"),
    ],
)
def test_the_verdict_follows_the_interval(new, old, verdict):
    result = compare_scores(scores(new), scores(old), list(map(str, range(len(new)))))
    low, high = result["gain_interval"]
    assert low <= result["mAP50"] - result["parent_mAP50"] <= high
    assert result["verdict"] == verdict


def test_copies_of_one_image_count_once():
    result = compare_scores(scores([1] * 9), scores([0] * 9), ["same"] * 9)
    assert (result["images_with_boxes"], result["verdict"]) == (1, "too few images to be sure")
