"""What the server and the client share: failures, tensors and addresses."""

import ipaddress
import math
import re
from typing import Any

import grpc
import numpy as np
import tensorflow as tf
from numpy.typing import NDArray
from tensorflow.core.framework.tensor_pb2 import TensorProto

from yolo3_tiny_pv.errors import InputError

Arrays = dict[str, NDArray[Any]]
Code = grpc.StatusCode
# The embedded server lists its models under this key when it is asked for another.
SERVED_MODELS_KEY = "served-models"
# A few listed values may stand for a whole tensor, so the shape is bounded before it is filled.
MAX_LISTED_VALUES = 64_000_000


class RequestError(Exception):
    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code


def invalid(message: str) -> RequestError:
    return RequestError(Code.INVALID_ARGUMENT, message)


def read_tensor(tensor: TensorProto) -> NDArray[Any]:
    """Reads `tensor_content` or the typed fields, whichever the sender used."""
    shape = [dimension.size for dimension in tensor.tensor_shape.dim]
    try:
        if tensor.dtype == tf.string.as_datatype_enum:
            return np.array(list(tensor.string_val), object).reshape(shape)
        if content := tensor.tensor_content:
            return np.frombuffer(content, tf.as_dtype(tensor.dtype).as_numpy_dtype).reshape(shape)
        if math.prod(shape) > MAX_LISTED_VALUES:
            raise ValueError(f"more than the limit of {MAX_LISTED_VALUES:,} values")
        return np.asarray(tf.make_ndarray(tensor))
    except (TypeError, ValueError, KeyError, OverflowError) as error:
        raise invalid(f"not a valid tensor of shape {shape}: {error}") from None


def write_tensor(tensor: TensorProto, array: NDArray[Any], typed_fields: bool = False) -> None:
    """Fill `tensor` in place, which spares a tile one more copy."""
    tensor.dtype = tf.as_dtype(array.dtype).as_datatype_enum
    for size in array.shape:
        tensor.tensor_shape.dim.add(size=size)
    if typed_fields or array.dtype == object:
        field = {"O": "string_val", "f": "float_val", "i": "int_val", "b": "bool_val"}
        getattr(tensor, field[array.dtype.kind]).extend(array.ravel().tolist())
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
