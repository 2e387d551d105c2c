"""Predict calls to either server, with deadlines and retries."""

import os
import time
from pathlib import Path
from typing import Any, cast
from urllib.parse import urlsplit

import grpc
from numpy.typing import NDArray
from tensorflow_serving.apis.predict_pb2 import PredictRequest
from tensorflow_serving.apis.prediction_service_pb2_grpc import PredictionServiceStub

from yolo3_tiny_pv.errors import InputError, ServerError
from yolo3_tiny_pv.inference.repository import DEFAULT_NAME
from yolo3_tiny_pv.serving.protocol import (
    SERVED_MODELS_KEY,
    Arrays,
    Code,
    check_token,
    is_loopback,
    join_address,
    read_tensor,
    write_tensor,
)

DEFAULT_PORT = 8500
# The waits before each retry: long enough together for a full queue or a dropped link to pass.
RETRY_SECONDS = 0.05, 0.15, 0.4, 0.8, 1.6
RETRIED = Code.UNAVAILABLE, Code.RESOURCE_EXHAUSTED


class VersionGoneError(ServerError):
    """The server has moved on from the version that a call named."""


class Connection:
    """`address` is `[grpcs://]HOST[:PORT][/NAME]`."""

    def __init__(self, address: str, token: str | None, ca_cert: Path | None, timeout: float):
        try:
            url = urlsplit(address if "://" in address else f"grpc://{address}")
            if url.scheme not in ("grpc", "grpcs") or not url.hostname:
                raise ValueError
            self._target = join_address(url.hostname, url.port or DEFAULT_PORT)
        except ValueError:
            raise InputError(f"'{address}': expected HOST:PORT or grpcs://HOST:PORT/NAME") from None
        self._named = url.path.strip("/")
        self._name, self._timeout = self._named or DEFAULT_NAME, timeout
        self._headers = []
        if token := token or os.environ.get("PVDETECT_TOKEN"):
            check_token(token)
            self._headers.append(("authorization", f"Bearer {token}"))
        options = [
            ("grpc.enable_http_proxy", int(not is_loopback(url.hostname))),
            ("grpc.initial_reconnect_backoff_ms", 100),
            ("grpc.max_reconnect_backoff_ms", 1000),
            # Otherwise a new connection inherits an older one's failure, and its wait.
            ("grpc.use_local_subchannel_pool", 1),
            # A name with several addresses stands for replicas.
            ("grpc.lb_policy_name", "round_robin"),
        ]
        if url.scheme == "grpcs" or ca_cert:
            roots = grpc.ssl_channel_credentials(ca_cert.read_bytes() if ca_cert else None)
            channel = grpc.secure_channel(f"dns:///{self._target}", roots, options)
        else:
            channel = grpc.insecure_channel(f"dns:///{self._target}", options)
        self._stub = PredictionServiceStub(channel)

    def predict(
        self, signature: str, key: str, value: NDArray[Any], version: int | None = None
    ) -> tuple[int, Arrays]:
        """The version that answered, and its outputs."""
        request = PredictRequest()
        request.model_spec.signature_name = signature
        if version is not None:
            request.model_spec.version.value = version
        write_tensor(request.inputs[key], value)
        waits = list(RETRY_SECONDS)
        while True:
            request.model_spec.name = self._name
            try:
                response = self._stub.Predict(request, self._timeout, self._headers)
            except grpc.RpcError as error:
                call = cast(grpc.Call, error)
                if call.code() == Code.NOT_FOUND and version is not None:
                    raise VersionGoneError(f"{self._target}: {call.details()}") from None
                if not waits or not (call.code() in RETRIED or self._take_only_model(call)):
                    raise ServerError(f"{self._target}: {self._explain(call)}") from None
                time.sleep(waits.pop(0))
            else:
                outputs = {name: read_tensor(tensor) for name, tensor in response.outputs.items()}
                return response.model_spec.version.value, outputs

    def _take_only_model(self, call: grpc.Call) -> bool:
        """An address without a name means the embedded server's model, if it has just one."""
        served = _served_models(call)
        if self._named or len(served) != 1:
            return False
        self._name = self._named = served[0]
        return True

    def _explain(self, call: grpc.Call) -> str:
        details = " ".join((call.details() or "").split())
        match call.code():
            case Code.UNAVAILABLE:
                return f"the server is not available ({details.rsplit(': ', 1)[-1]})"
            case Code.DEADLINE_EXCEEDED:
                return f"no answer within {self._timeout:g} s"
            case Code.UNAUTHENTICATED:
                return f"{details}; set PVDETECT_TOKEN"
            case Code.NOT_FOUND:
                names = " or ".join(_served_models(call)) or "NAME"
                return f"it serves no model '{self._name}'; end the address with /{names}"
        return f"{call.code().name}: {details}"


def _served_models(call: grpc.Call) -> list[str]:
    names = dict(call.trailing_metadata() or ()).get(SERVED_MODELS_KEY, "")
    return list(filter(None, str(names).split(",")))
