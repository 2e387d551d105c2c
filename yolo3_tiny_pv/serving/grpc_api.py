"""PredictionService and ModelService, through the official stubs."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import grpc
from tensorflow_serving.apis import model_service_pb2_grpc, prediction_service_pb2_grpc
from tensorflow_serving.apis.get_model_metadata_pb2 import GetModelMetadataResponse, SignatureDefMap
from tensorflow_serving.apis.predict_pb2 import PredictResponse

from yolo3_tiny_pv.inference.repository import DEFAULT_SIGNATURE, TILES_SIGNATURE
from yolo3_tiny_pv.serving.protocol import (
    SERVED_MODELS_KEY,
    Code,
    RequestError,
    invalid,
    read_tensor,
    write_tensor,
)
from yolo3_tiny_pv.serving.service import Service

# Threads beyond the queue's length, which refuse calls and answer status calls while it is full.
SPARE_THREADS = 8


class _Servicer(
    prediction_service_pb2_grpc.PredictionServiceServicer,
    model_service_pb2_grpc.ModelServiceServicer,
):
    def __init__(self, service: Service) -> None:
        self._service = service

    @contextmanager
    def _answering(self, context: grpc.ServicerContext) -> Iterator[None]:
        try:
            headers = dict(context.invocation_metadata())
            self._service.authorize(str(headers.get("authorization", "")))
            yield
        except RequestError as error:
            if error.code == Code.NOT_FOUND:
                names = ",".join(self._service.catalogue.served_names())
                context.set_trailing_metadata(((SERVED_MODELS_KEY, names),))
            context.abort(error.code, str(error))

    def Predict(self, request: Any, context: grpc.ServicerContext) -> PredictResponse:
        service, spec = self._service, request.model_spec
        with self._answering(context), service.admit("grpc"):
            model, signature = service.model(spec), spec.signature_name or DEFAULT_SIGNATURE
            name, *_ = model.input_of(signature)
            known = model.signatures[signature].outputs
            wanted = list(request.output_filter or known)
            if len(set(wanted) & set(known)) < len(wanted):
                raise invalid(f"output_filter may name each of {', '.join(sorted(known))} once")
            inputs = {k: read_tensor(v) if k == name else v for k, v in request.inputs.items()}
            limits = context.time_remaining(), service.config.timeout_seconds
            seconds = min(limit for limit in limits if limit is not None)
            outputs = service.predict(model, signature, inputs, seconds)
            response = PredictResponse()
            response.model_spec.name, response.model_spec.signature_name = spec.name, signature
            response.model_spec.version.value = model.version
            for key in wanted:
                # Typed fields are TensorFlow Serving's default, and all that some clients read.
                write_tensor(response.outputs[key], outputs[key], signature != TILES_SIGNATURE)
            return response

    def GetModelMetadata(
        self, request: Any, context: grpc.ServicerContext
    ) -> GetModelMetadataResponse:
        with self._answering(context):
            if set(request.metadata_field) != {"signature_def"}:
                raise invalid("metadata_field must be ['signature_def']")
            model = self._service.model(request.model_spec)
            spec = {"name": request.model_spec.name, "version": {"value": model.version}}
            response = GetModelMetadataResponse(model_spec=spec)
            response.metadata["signature_def"].Pack(SignatureDefMap(signature_def=model.signatures))
            return response

    def GetModelStatus(self, request: Any, context: grpc.ServicerContext) -> Any:
        with self._answering(context):
            return self._service.status(request.model_spec)


def build_grpc_server(service: Service) -> grpc.Server:
    threads = service.config.max_queue + SPARE_THREADS
    options = [
        ("grpc.max_receive_message_length", service.config.max_request_bytes),
        # By default a second server would share the port, and get half of the calls.
        ("grpc.so_reuseport", 0),
    ]
    server = grpc.server(ThreadPoolExecutor(threads), None, None, options, threads)
    servicer = _Servicer(service)
    prediction_service_pb2_grpc.add_PredictionServiceServicer_to_server(servicer, server)
    model_service_pb2_grpc.add_ModelServiceServicer_to_server(servicer, server)
    return server
