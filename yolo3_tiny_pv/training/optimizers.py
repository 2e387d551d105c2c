"""AdamW, with the hidden convolutions' updates orthogonalised as in Muon (Jordan et al., 2024)."""

import keras
from keras import ops

from yolo3_tiny_pv.models.coding import Tensor
from yolo3_tiny_pv.training.config import TrainConfig

# Muon's Newton-Schulz polynomial, which pushes every singular value towards 1.
NEWTON_SCHULZ = 3.4445, -4.7750, 2.0315
NEWTON_SCHULZ_STEPS = 5
MOMENTUM = 0.9
# The root mean square of a typical Adam update, so that one learning rate serves both rules.
UPDATE_RMS = 0.2


def orthogonalise(matrix: Tensor) -> Tensor:
    linear, cubic, quintic = NEWTON_SCHULZ
    matrix = matrix / (ops.sqrt(ops.sum(matrix * matrix)) + 1e-12)
    for _ in range(NEWTON_SCHULZ_STEPS):
        gram = ops.matmul(ops.transpose(matrix), matrix)
        matrix = linear * matrix + ops.matmul(
            matrix, cubic * gram + quintic * ops.matmul(gram, gram)
        )
    return matrix


class ConvMuon(keras.optimizers.AdamW):
    """Keras' own Muon leaves convolution kernels to AdamW."""

    def update_step(
        self, gradient: Tensor, variable: keras.Variable, learning_rate: Tensor
    ) -> None:
        index = self._get_variable_index(variable)
        if not self._trainable_variables[index].path.endswith("_conv/kernel"):
            super().update_step(gradient, variable, learning_rate)
            return
        momentum = self._momentums[index]
        self.assign(momentum, MOMENTUM * momentum + gradient)
        matrix = ops.reshape(gradient + MOMENTUM * momentum, (-1, variable.shape[-1]))
        update = orthogonalise(matrix) * (UPDATE_RMS * max(matrix.shape) ** 0.5)
        self.assign_sub(variable, learning_rate * ops.reshape(update, variable.shape))


def build_optimizer(config: TrainConfig, variables: list[keras.Variable]) -> keras.Optimizer:
    kind = ConvMuon if config.optimizer == "muon" else keras.optimizers.AdamW
    optimizer = kind(config.learning_rate, weight_decay=config.weight_decay, beta_2=0.99)
    optimizer.exclude_from_weight_decay(var_names=["bias", "gamma", "beta"])
    optimizer.build(variables)
    return optimizer
