"""From labelled images to a model folder."""

# Sets TensorFlow's environment before any module here imports it.
import yolo3_tiny_pv.models  # noqa: F401
