"""Running a network in Keras, behind the same `Detector` as the int8 graph."""

from collections.abc import Callable, Iterable

import keras

from yolo3_tiny_pv.boxes import Floats, Pixels
from yolo3_tiny_pv.inference.candidates import TileResult, read_outputs
from yolo3_tiny_pv.inference.model_folder import WEIGHTS_FILE, ModelFolder, ModelInfo
from yolo3_tiny_pv.models.networks import build_network
from yolo3_tiny_pv.models.predictor import build_predictor
from yolo3_tiny_pv.training.plan import anchor_grid


def float_predictor(info: ModelInfo) -> keras.Model:
    network = build_network(info.network, info.input_size, len(info.classes))
    return build_predictor(network, anchor_grid(info))


def load_predictor(model: ModelFolder) -> keras.Model:
    """A model folder's weights as a float32 Keras model; `build_predictor` gives its outputs."""
    predictor = float_predictor(model.info)
    predictor.load_weights(model.verified(WEIGHTS_FILE))
    return predictor


def _thread_safe(predictor: keras.Model) -> Callable[[Pixels], dict[str, Floats]]:
    if keras.backend.backend() != "jax":
        predictor.make_predict_function()  # Else it is built on first use, by every thread at once.
        return lambda images: predictor.predict_on_batch(images)

    import jax

    # Under JAX, `predict_on_batch` gives up the weights' buffers for the length of a call.
    call = jax.jit(lambda *arguments: predictor.stateless_call(*arguments)[0])
    variables = predictor.trainable_variables, predictor.non_trainable_variables

    def predict(images: Pixels) -> dict[str, Floats]:
        outputs = call(*([variable.value for variable in kind] for kind in variables), images)
        return dict(jax.device_get(outputs))

    return predict


class KerasBackend:
    def __init__(self, predictor: keras.Model) -> None:
        self._predict = _thread_safe(predictor)

    def run(self, tiles: Iterable[Pixels], min_score: float) -> list[TileResult]:
        outputs = (self._predict(tile[None]) for tile in tiles)
        return [
            read_outputs(out["boxes"], out["logits"], out["novelty"], min_score) for out in outputs
        ]
