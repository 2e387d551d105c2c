"""What the server and the client share: failures, tensors and addresses."""

import ipaddress
import math
import re
from typing import Any

import grpc
import numpy as np
from numpy.typing import NDArray

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.serving.stubs import DataType, TensorProto

Arrays = dict[str, NDArray[Any]]
Code = grpc.StatusCode
# The embedded server lists its models under this key when it is asked for another.
SERVED_MODELS_KEY = "served-models"
# A few listed values may stand for a whole tensor, so the shape is bounded before it is filled.
MAX_LISTED_VALUES = 64_000_000
# The types in the signatures: each one's name in the protocol, and the field for listed values.
TYPES = {
    np.dtype(object): ("DT_STRING", "string_val"),
    np.dtype(np.float32): ("DT_FLOAT", "float_val"),
    np.dtype(np.int32): ("DT_INT32", "int_val"),
    np.dtype(np.uint8): ("DT_UINT8", "int_val"),
    np.dtype(bool): ("DT_BOOL", "bool_val"),
}
DTYPES = {DataType.Value(name): dtype for dtype, (name, _) in TYPES.items()}


class RequestError(Exception):
    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code


def invalid(message: str) -> RequestError:
    return RequestError(Code.INVALID_ARGUMENT, message)


def read_tensor(tensor: TensorProto) -> NDArray[Any]:
    """Reads `tensor_content` or the typed fields, whichever the sender used."""
    shape = [dimension.size for dimension in tensor.tensor_shape.dim]
    if (dtype := DTYPES.get(tensor.dtype)) is None:
        raise invalid("a tensor's type must be one of its signature's: string or uint8")
    try:
        if min(shape, default=0) < 0:
            raise ValueError("a size is negative")
        if dtype.kind != "O" and (content := tensor.tensor_content):
            return np.frombuffer(content, dtype).reshape(shape)
        if math.prod(shape) > MAX_LISTED_VALUES:
            raise ValueError(f"more than the limit of {MAX_LISTED_VALUES:,} values")
        values = np.array(getattr(tensor, TYPES[dtype][1])[:], dtype)
        if dtype.kind != "O" and (missing := math.prod(shape) - len(values)) > 0:
            # The last value stands for the rest, and none at all for zeros.
            values = np.pad(values, (0, missing), "edge" if len(values) else "constant")
        return values.reshape(shape)
    except (ValueError, OverflowError) as error:
        raise invalid(f"not a valid tensor of shape {shape[:8]}: {error}") from None


def write_tensor(tensor: TensorProto, array: NDArray[Any], typed_fields: bool = False) -> None:
    """Fill `tensor` in place, which spares a tile one more copy."""
    tensor.dtype, field = TYPES[array.dtype]
    for size in array.shape:
        tensor.tensor_shape.dim.add(size=size)
    if typed_fields or array.dtype == object:
        getattr(tensor, field).extend(array.ravel().tolist())
    else:
        tensor.tensor_content = array.tobytes()


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def join_address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def check_token(token: str) -> None:
    if not re.fullmatch("[!-~]+", token):
        raise InputError("the token must be printable ASCII without spaces")
