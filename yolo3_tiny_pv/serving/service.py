"""The calls that gRPC and REST share, with their limits and metrics."""

import hmac
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram
from tensorflow_serving.apis.get_model_status_pb2 import GetModelStatusResponse, ModelVersionStatus
from tensorflow_serving.apis.model_pb2 import ModelSpec

from yolo3_tiny_pv.machine import worker_count
from yolo3_tiny_pv.serving.catalogue import Catalogue, Entry
from yolo3_tiny_pv.serving.config import ServerConfig
from yolo3_tiny_pv.serving.protocol import Arrays, Code, RequestError, invalid
from yolo3_tiny_pv.serving.served_model import ServedModel
from yolo3_tiny_pv.serving.stubs import DATA_LOSS

BUCKET_SECONDS = 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5


class Service:
    def __init__(self, catalogue: Catalogue, config: ServerConfig) -> None:
        self.catalogue, self.config = catalogue, config
        self._cores = threading.Semaphore(worker_count())
        self._admitted, self._counting = 0, threading.Lock()
        registry = self.registry = CollectorRegistry()
        self._requests = Counter(
            "pvdetect_requests", "Predict calls", ["protocol", "status"], registry=registry
        )
        self._seconds = Histogram(
            "pvdetect_request_seconds", "Time of a call", buckets=BUCKET_SECONDS, registry=registry
        )
        self._versions = Gauge("pvdetect_version", "Version served", ["model"], registry=registry)
        queue = Gauge("pvdetect_queue", "Calls waiting or running", registry=registry)
        queue.set_function(lambda: self._admitted)

    def refresh(self) -> None:
        self.catalogue.refresh()
        for name, entry in self.catalogue.entries.items():
            self._versions.labels(name).set(entry.served.version if entry.served else 0)

    def authorize(self, header: str) -> None:
        token = self.config.token
        if token and not hmac.compare_digest(
            header.encode(), f"Bearer {token.get_secret_value()}".encode()
        ):
            raise RequestError(Code.UNAUTHENTICATED, "the token is missing or wrong")

    @contextmanager
    def admit(self, protocol: str) -> Iterator[None]:
        """Count a Predict call, or refuse it at once if the queue is full."""
        status, start = Code.INTERNAL, time.monotonic()
        with self._counting:
            self._admitted = position = self._admitted + 1
        try:
            if position > self.config.max_queue:
                message = f"the queue is at its limit of {self.config.max_queue} requests"
                raise RequestError(Code.UNAVAILABLE, message)
            yield
            status = Code.OK
        except RequestError as error:
            status = error.code
            raise
        finally:
            with self._counting:
                self._admitted -= 1
            self._requests.labels(protocol, status.name).inc()
            self._seconds.observe(time.monotonic() - start)

    def _entry(self, spec: ModelSpec) -> Entry:
        if not spec.name:
            raise invalid("the request names no model")
        if spec.name not in self.catalogue.entries:
            raise RequestError(Code.NOT_FOUND, f"no model named {spec.name[:100]!r}")
        if spec.HasField("version_label"):
            raise invalid("no such version label; this server has none")
        return self.catalogue.entries[spec.name]

    def model(self, spec: ModelSpec) -> ServedModel:
        served = self._entry(spec).served
        if not served or (spec.HasField("version") and spec.version.value != served.version):
            serving = f"version {served.version} only" if served else "no version"
            raise RequestError(Code.NOT_FOUND, f"{spec.name} is serving {serving}")
        return served

    def status(self, spec: ModelSpec) -> GetModelStatusResponse:
        entry = self._entry(spec)
        rows = [
            ModelVersionStatus(
                version=version,
                state=ModelVersionStatus.END,
                status={"error_code": DATA_LOSS, "error_message": failure.cause},
            )
            for version, failure in entry.failures.items()
        ]
        if entry.served:
            version = entry.served.version
            rows.append(ModelVersionStatus(version=version, state="AVAILABLE", status={}))
        rows = [r for r in rows if not spec.HasField("version") or r.version == spec.version.value]
        if not rows:
            raise RequestError(Code.NOT_FOUND, f"{spec.name} has no such version")
        return GetModelStatusResponse(model_version_status=rows)

    def predict(self, model: ServedModel, signature: str, inputs: Arrays, seconds: float) -> Arrays:
        deadline = time.monotonic() + seconds
        too_late = RequestError(Code.DEADLINE_EXCEEDED, "the deadline passed")

        def before_each() -> bool:
            if time.monotonic() > deadline:
                raise too_late
            return self._admitted > 1

        # Waiting requests hold only their bytes; at most one image a core is decoded.
        if not self._cores.acquire(timeout=max(seconds, 0)):
            raise too_late
        try:
            return model.predict(signature, inputs, before_each)
        finally:
            self._cores.release()
