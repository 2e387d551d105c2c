"""Find defects in pictures of solar modules."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from yolo3_tiny_pv.errors import ImageryWarning, InputError, ServerError

if TYPE_CHECKING:
    from yolo3_tiny_pv.detections import Detections
    from yolo3_tiny_pv.inference.detector import Detector

__all__ = ["Detections", "Detector", "ImageryWarning", "InputError", "ServerError"]
__version__ = "0.3.0"

# Imported on first use, so that `pvdetect --help` loads neither NumPy nor OpenVINO.
_HOMES = {"Detections": "detections", "Detector": "inference.detector"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
