"""The paper's experiments. docs/experiments.md gives their commands and results."""

# Before Keras is imported: without its settings TensorFlow trains at half the speed.
import yolo3_tiny_pv.models  # noqa: F401
