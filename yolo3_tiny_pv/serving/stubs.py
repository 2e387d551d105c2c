"""The official protobuf stubs, without starting TensorFlow.

They lie inside the `tensorflow` package, whose `__init__` takes seconds and 400 MB, and they need
nothing from it. So they are imported under a bare package, which is then taken away again.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec, module_from_spec


@contextmanager
def _bare_tensorflow() -> Iterator[None]:
    if "tensorflow" in sys.modules or not (spec := find_spec("tensorflow")):
        yield
        return
    sys.modules["tensorflow"] = module_from_spec(spec)
    try:
        yield
    finally:
        for name in [name for name in sys.modules if name.partition(".")[0] == "tensorflow"]:
            del sys.modules[name]


with _bare_tensorflow():
    from tensorflow.core.framework.tensor_pb2 import TensorProto
    from tensorflow.core.framework.types_pb2 import DataType
    from tensorflow.core.protobuf.error_codes_pb2 import DATA_LOSS
    from tensorflow.core.protobuf.meta_graph_pb2 import SignatureDef
    from tensorflow.core.protobuf.saved_model_pb2 import SavedModel
    from tensorflow_serving.apis import model_service_pb2_grpc, prediction_service_pb2_grpc  # noqa: F401

__all__ = [
    "DATA_LOSS",
    "DataType",
    "SavedModel",
    "SignatureDef",
    "TensorProto",
]
