"""OpenVINO, with its model converter left until it is used. That is most of its import time."""

import sys
from importlib import import_module
from typing import Any, cast

CONVERTER = "openvino.tools.ovc"


def _late(name: str) -> Any:
    if name != "convert_model":
        raise AttributeError(f"module 'openvino' has no attribute {name!r}")
    return import_module(CONVERTER).convert_model


def _import() -> Any:
    if "openvino" in sys.modules:
        return import_module("openvino")
    # OpenVINO goes on without its converter if that cannot be imported.
    cast(dict[str, Any], sys.modules)[CONVERTER] = None
    try:
        module = import_module("openvino")
    finally:
        del sys.modules[CONVERTER]
    vars(module).setdefault("__getattr__", _late)
    return module


ov = _import()
