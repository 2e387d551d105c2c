"""The SavedModel's signatures. TensorFlow Serving runs no Python, so these are TensorFlow ops."""

from functools import partial

import keras
import tensorflow as tf

from yolo3_tiny_pv.inference import repository as contract
from yolo3_tiny_pv.inference.candidates import (
    FAINT_SCORE,
    MAX_CANDIDATES,
    SCORING_MIN_SCORE,
    VOTING_IOU,
    candidate_score,
)
from yolo3_tiny_pv.inference.model_folder import ModelInfo
from yolo3_tiny_pv.inference.tiling import (
    LEAVE_ALONE_RATIO,
    PADDING_GREY,
    SAME_SCALE_RATIO,
    pass_scales,
)

Tensors = dict[str, tf.Tensor]


def _whole_frame_tile(encoded: tf.Tensor, size: int) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    """The padded tile, and the width and height of the source and of its part of the tile."""
    # This op reads PNG too, and unlike `decode_image` it can use libjpeg's accurate transform.
    pixels = tf.io.decode_jpeg(encoded, channels=3, dct_method="INTEGER_ACCURATE")
    source_hw = tf.cast(tf.shape(pixels)[:2], tf.float32)
    scale = size / tf.reduce_max(source_hw)
    scale = tf.where((scale >= 1) & (scale <= LEAVE_ALONE_RATIO), 1.0, scale)
    scaled_hw = tf.maximum(tf.round(source_hw * scale), 1)
    resize = partial(tf.image.resize, pixels, tf.cast(scaled_hw, tf.int32))
    scaled = tf.cond(scale <= 0.5, lambda: resize(antialias=True), lambda: resize())
    tile = tf.image.pad_to_bounding_box(scaled - PADDING_GREY, 0, 0, size, size) + PADDING_GREY
    return tf.saturate_cast(tf.round(tile), tf.uint8), source_hw[::-1], scaled_hw[::-1]


def _candidates(outputs: Tensors, min_score: float) -> Tensors:
    """Each tile's best candidates first, as many as the fullest tile has."""
    class_count = outputs["logits"].shape[-1]
    scores = tf.sigmoid(tf.reshape(outputs["logits"], (tf.shape(outputs["logits"])[0], -1)))
    count = tf.minimum(
        tf.math.count_nonzero(scores >= min_score, 1, dtype=tf.int32), MAX_CANDIDATES
    )
    scores, picked = tf.math.top_k(scores, tf.maximum(tf.reduce_max(count), 1))
    centres, sizes = tf.split(
        tf.gather(outputs["boxes"], picked // class_count, batch_dims=1), 2, -1
    )
    return {
        "boxes": tf.concat([centres - sizes / 2, centres + sizes / 2], -1),
        "scores": scores,
        "class_ids": picked % class_count,
        "count": count,
        "novelty": outputs["novelty"],
    }


def _pairwise_iou(first: tf.Tensor, second: tf.Tensor) -> tf.Tensor:
    def area(starts: tf.Tensor, ends: tf.Tensor) -> tf.Tensor:
        return tf.reduce_prod(tf.nn.relu(ends - starts), -1)

    first, second = tf.split(first[:, None], 2, -1), tf.split(second[None], 2, -1)
    shared = area(tf.maximum(first[0], second[0]), tf.minimum(first[1], second[1]))
    return shared / (area(*first) + area(*second) - shared)


def _finish(tile: Tensors, info: ModelInfo, thresholds: list[float]) -> Tensors:
    """Suppress, vote and threshold as `Detector` does. Rows are padded to MAX_CANDIDATES."""
    limits = tf.tile(tile["scaled_wh"], [2])
    boxes = tf.clip_by_value(tile["boxes"][: tile["count"]], 0, limits)
    visible = tf.where(tf.reduce_min(boxes[:, 2:] - boxes[:, :2], 1) >= 1)[:, 0]
    boxes, scores, class_ids = (
        tf.gather(column, visible) for column in (boxes, tile["scores"], tile["class_ids"])
    )
    # Moved apart by class, boxes of different classes never meet.
    apart = boxes + tf.cast(class_ids * info.input_size, tf.float32)[:, None]
    kept = tf.image.non_max_suppression(apart, scores, MAX_CANDIDATES, info.nms_iou)
    kept = kept[tf.gather(scores >= tf.gather(thresholds, class_ids), kept)]
    voters = tf.where(scores >= FAINT_SCORE)[:, 0]
    agree = _pairwise_iou(tf.gather(apart, kept), tf.gather(apart, voters)) >= VOTING_IOU
    weights = tf.cast(agree, tf.float32) * tf.gather(scores, voters) ** 2
    voted = tf.math.divide_no_nan(
        weights @ tf.gather(boxes, voters), tf.reduce_sum(weights, 1, keepdims=True)
    )
    boxes, scores, class_ids = (tf.gather(column, kept) for column in (boxes, scores, class_ids))
    boxes = tf.where(scores[:, None] >= FAINT_SCORE, voted, boxes)
    padding = [0, MAX_CANDIDATES - tf.size(kept)]
    return {
        "boxes": tf.pad(boxes / limits * tf.tile(tile["source_wh"], [2]), [padding, [0, 0]]),
        "scores": tf.pad(scores, [padding]),
        "class_ids": tf.pad(class_ids, [padding], constant_values=len(info.classes)),
        "count": tf.size(kept),
    }


def build_archive(
    predictor: keras.Model, info: ModelInfo, model_json: bytes
) -> keras.export.ExportArchive:
    """Every output has the batch first, so that the server can batch requests."""
    size = info.input_size
    tiles_spec = tf.TensorSpec((None, size, size, 3), tf.uint8, "tiles")
    predict = tf.function(lambda tiles: predictor(tiles), input_signature=[tiles_spec])
    trained_on_tiles = len(pass_scales(info.imagery.median_size_wh, size, info.scale)) > 1

    def detect(image_bytes: tf.Tensor, thresholds: list[float]) -> Tensors:
        tiles, source_wh, scaled_wh = tf.map_fn(
            lambda encoded: _whole_frame_tile(encoded, size),
            image_bytes,
            fn_output_signature=(tf.uint8, tf.float32, tf.float32),
        )
        found = _candidates(predict(tiles), candidate_score(min(thresholds)))
        done = tf.map_fn(
            lambda tile: _finish(tile, info, thresholds),
            found | {"source_wh": source_wh, "scaled_wh": scaled_wh},
            fn_output_signature={"boxes": tf.float32, "scores": tf.float32}
            | {"class_ids": tf.int32, "count": tf.int32},
        )
        fit = found["novelty"] <= info.imagery.novelty_limit
        if trained_on_tiles:
            # This graph does not tile, so it cannot see the small defects that the model is for.
            fit &= tf.reduce_max(source_wh, 1) * info.scale <= size * SAME_SCALE_RATIO
        rows = tf.maximum(tf.reduce_max(done["count"]), 1)
        return {
            "boxes": tf.ensure_shape(done["boxes"][:, :rows], (None, None, 4)),
            "scores": done["scores"][:, :rows],
            "labels": tf.gather([*info.classes, ""], done["class_ids"][:, :rows]),
            "count": done["count"],
            "fit": fit,
        }

    archive = keras.export.ExportArchive()
    archive.track(predictor)
    for signature, thresholds in (
        (contract.DEFAULT_SIGNATURE, [info.score_thresholds[name] for name in info.classes]),
        (contract.SCORING_SIGNATURE, [SCORING_MIN_SCORE] * len(info.classes)),
    ):
        images = tf.TensorSpec((None,), tf.string, "image_bytes")
        archive.add_endpoint(signature, partial(detect, thresholds=thresholds), [images])
    archive.add_endpoint(
        contract.TILES_SIGNATURE,
        lambda tiles: _candidates(predict(tiles), SCORING_MIN_SCORE),
        [tiles_spec],
    )
    # A batching server refuses a call with no input.
    archive.add_endpoint(
        contract.METADATA_SIGNATURE,
        lambda request: {"model_json": tf.fill(tf.shape(request), model_json)},
        [tf.TensorSpec((None,), tf.string, "request")],
    )
    return archive
