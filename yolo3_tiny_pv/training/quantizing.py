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

# Coordinates and the imagery check stay in float32.
FLOAT_LAYERS = nncf.Scope(patterns=[".*/decoder.*", ".*/novelty.*"], types=["ReduceMean"])


# NNCF's default takes the mean of the images' peaks, which clips the rarer defects.
RANGE = RangeEstimatorParametersSet.MINMAX


def average_in_int8(graph: ov.Model) -> None:
    """Give each channel mean the int8 copy of its map that the next layer reads.

    Else the convolution before it must write float32, which costs 6% of `slim`'s time.
    """
    for node in graph.get_ordered_ops():
        if node.get_type_name() == "ReduceMean":
            readers = (port.get_node() for port in node.input_value(0).get_target_inputs())
            if copies := [one for one in readers if one.get_type_name() == "FakeQuantize"]:
                first = min(copies, key=lambda copy: copy.get_friendly_name())
                node.input(0).replace_source_output(first.output(0))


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
            ignored_scope=FLOAT_LAYERS,
            # Without VNNI a CPU adds pairs of products in 16 bits, which 8-bit weights overflow.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.ENABLE,
                activations_range_estimator_params=RANGE,
            ),
        )
    average_in_int8(graph)
    ov.save_model(graph, path, compress_to_fp16=False)
