"""TensorFlow Serving's REST calls, with health and Prometheus endpoints."""

import asyncio
import zlib
from typing import Any, cast

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from tensorflow_serving.apis.get_model_metadata_pb2 import SignatureDefMap
from tensorflow_serving.apis.model_pb2 import ModelSpec

from yolo3_tiny_pv.inference.repository import DEFAULT_SIGNATURE
from yolo3_tiny_pv.serving.config import ServerConfig
from yolo3_tiny_pv.serving.protocol import Code, RequestError, invalid, is_loopback
from yolo3_tiny_pv.serving.rest_bodies import PredictBody
from yolo3_tiny_pv.serving.service import Service

HTTP_STATUS = {
    Code.INVALID_ARGUMENT: 400,
    Code.FAILED_PRECONDITION: 400,
    Code.UNAUTHENTICATED: 401,
    Code.PERMISSION_DENIED: 403,
    Code.NOT_FOUND: 404,
    Code.RESOURCE_EXHAUSTED: 413,
    Code.UNAVAILABLE: 503,
    Code.DEADLINE_EXCEEDED: 504,
}
MODEL_PATHS = "/{name}", "/{name}/versions/{version}", "/{name}/labels/{label}"


def _as_json(message: Message) -> dict[str, Any]:
    return MessageToDict(
        message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True
    )


def _authorized(request: Request) -> Service:
    service = cast(Service, request.app.state.service)
    service.authorize(request.headers.get("authorization", ""))
    protected = service.config.token or service.config.tls_cert
    # A web page can point its own name at 127.0.0.1, but the browser then sends that name.
    if not protected and not is_loopback(request.url.hostname or ""):
        raise RequestError(Code.PERMISSION_DENIED, "this server answers only as localhost")
    return service


def _spec(request: Request) -> ModelSpec:
    place = request.path_params
    try:
        version = {"value": int(place["version"])} if "version" in place else None
        return ModelSpec(name=place["name"], version=version, version_label=place.get("label"))
    except ValueError:
        raise invalid("a version is a whole number") from None


def _too_large(config: ServerConfig) -> RequestError:
    message = f"the request is over the limit of {config.max_request_mb} MB"
    return RequestError(Code.RESOURCE_EXHAUSTED, message)


def _unpacked(content: bytearray, config: ServerConfig) -> bytes | bytearray:
    """TensorFlow Serving takes gzip. No JSON starts as that does."""
    if not content.startswith(b"\x1f\x8b"):
        return content
    try:
        plain = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(
            content, config.max_request_bytes + 1
        )
    except zlib.error:
        raise invalid("the request is not valid gzip") from None
    if len(plain) > config.max_request_bytes:
        raise _too_large(config)
    return plain


async def _read_body(request: Request, service: Service) -> bytearray:
    body, config = bytearray(), service.config
    if int(request.headers.get("content-length", 0)) > config.max_request_bytes:
        raise _too_large(config)
    try:
        # A stalled upload must not keep its place in the queue.
        async with asyncio.timeout(config.timeout_seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > config.max_request_bytes:
                    raise _too_large(config)
    except (TimeoutError, ClientDisconnect):
        raise RequestError(Code.DEADLINE_EXCEEDED, "the request did not arrive in time") from None
    return body


def _answer(service: Service, spec: ModelSpec, content: bytearray) -> Response:
    model, body = service.model(spec), PredictBody.parse(_unpacked(content, service.config))
    signature = body.signature_name or DEFAULT_SIGNATURE
    name, dtype, _ = model.input_of(signature)
    inputs, seconds = body.arrays(name, dtype), service.config.timeout_seconds
    return JSONResponse(body.answer(service.predict(model, signature, inputs, seconds)))


async def _predict(request: Request) -> Response:
    service = _authorized(request)
    with service.admit("rest"):
        body = await _read_body(request, service)
        return await run_in_threadpool(_answer, service, _spec(request), body)


async def _status(request: Request) -> Response:
    return JSONResponse(_as_json(_authorized(request).status(_spec(request))))


async def _metadata(request: Request) -> Response:
    service, spec = _authorized(request), _spec(request)
    model = service.model(spec)
    spec.version.value = model.version
    signatures = _as_json(SignatureDefMap(signature_def=model.signatures))
    return JSONResponse({"model_spec": _as_json(spec), "metadata": {"signature_def": signatures}})


async def _metrics(request: Request) -> Response:
    return Response(generate_latest(_authorized(request).registry), media_type=CONTENT_TYPE_LATEST)


async def _alive(_: Request) -> Response:
    return JSONResponse({"status": "alive"})


async def _ready(request: Request) -> Response:
    if not request.app.state.service.catalogue.served_names():
        raise RequestError(Code.UNAVAILABLE, "no model is loaded")
    return JSONResponse({"status": "ready"})


async def _refuse(_: Request, error: Any) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    return JSONResponse({"error": str(error)}, HTTP_STATUS[error.code])


def build_rest_app(service: Service) -> Starlette:
    calls = (":predict", _predict, "POST"), ("/metadata", _metadata, "GET"), ("", _status, "GET")
    routes = [
        Route(f"/v1/models{path}{ending}", endpoint, methods=[method])
        for ending, endpoint, method in calls
        for path in MODEL_PATHS
    ]
    routes += [Route("/healthz", _alive), Route("/readyz", _ready)]
    routes += [Route(path, _metrics) for path in ("/metrics", "/monitoring/prometheus/metrics")]
    app = Starlette(
        routes=routes, exception_handlers={RequestError: _refuse, HTTPException: _refuse}
    )
    app.state.service = service
    return app
