"""From a Keras predictor to the fast path's int8 graph."""

import contextlib
import io
import logging
from pathlib import Path

# Imported first: it turns off the telemetry of the two libraries below.
from yolo3_tiny_pv.inference.runtime import OUTPUTS

# isort: split
import keras
import nncf
import openvino as ov
import tensorflow as tf
from nncf.quantization.range_estimator import RangeEstimatorParametersSet

from yolo3_tiny_pv.boxes import Pixels

# Coordinates, the imagery check and means over views stay in float32, as does all that follows.
FLOAT_LAYERS = "/decoder", "/novelty", "/unmirror"
# NNCF's default takes the mean of the images' peaks, which clips the rarer defects.
RANGE = RangeEstimatorParametersSet.MINMAX


def _float_part(graph: ov.Model) -> nncf.Scope:
    """Conversion renames some of a layer's nodes, so these are found by what feeds them."""
    names = set()
    for node in graph.get_ordered_ops():
        name, inputs = node.get_friendly_name(), node.input_values()
        if inputs and (
            node.get_type_name() == "ReduceMean"
            or any(layer in name for layer in FLOAT_LAYERS)
            or any(value.get_node().get_friendly_name() in names for value in inputs)
        ):
            names.add(name)
    return nncf.Scope(names=sorted(names), validate=False)


def write_int8_graph(predictor: keras.Model, calibration: Pixels, path: Path) -> None:
    """Write `path` and its `.bin`. `calibration` holds tiles like the ones it will see."""

    def run(tile: tf.Tensor) -> list[tf.Tensor]:
        outputs = predictor(tile)
        return [outputs[name] for name in OUTPUTS]

    tile = tf.TensorSpec((1, *calibration.shape[1:]), tf.uint8, "tile")
    graph = ov.convert_model(tf.function(run).get_concrete_function(tile))
    for output, name in zip(graph.outputs, OUTPUTS, strict=True):
        output.set_names({name})
    nncf.set_log_level(logging.ERROR)
    with contextlib.redirect_stdout(io.StringIO()):  # NNCF's progress bars
        graph = nncf.quantize(
            graph,
            nncf.Dataset(list(calibration[:, None])),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(calibration),
            ignored_scope=_float_part(graph),
            # Without VNNI a CPU adds pairs of products in 16 bits, which 8-bit weights overflow.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.ENABLE,
                activations_range_estimator_params=RANGE,
            ),
        )
    ov.save_model(graph, path, compress_to_fp16=False)
