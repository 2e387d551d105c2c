"""`pvdetect serve`."""

import os
import signal
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from yolo3_tiny_pv.cli import console


def serve(
    repository: Annotated[Path, typer.Option(help="The folder that `export` writes to.")],
    port: Annotated[int | None, typer.Option(help="For gRPC.", show_default="8500")] = None,
    rest_port: Annotated[int | None, typer.Option(help="For REST.", show_default="8501")] = None,
    host: Annotated[
        str | None,
        typer.Option(
            help="Beyond loopback, needs TLS or PVDETECT_TOKEN.", show_default="127.0.0.1"
        ),
    ] = None,
    tls_cert: Annotated[Path | None, typer.Option(help="A PEM certificate chain.")] = None,
    tls_key: Annotated[Path | None, typer.Option(help="Its PEM private key.")] = None,
    max_request_mb: Annotated[
        int | None, typer.Option(help="Larger requests are refused.", show_default="64")
    ] = None,
    max_queue: Annotated[
        int | None, typer.Option(help="Requests that may wait or run.", show_default="64")
    ] = None,
    timeout_seconds: Annotated[
        float | None, typer.Option(help="The most time for a request.", show_default="30")
    ] = None,
) -> None:
    """Answer TensorFlow Serving's gRPC and REST calls on the fast path."""
    from yolo3_tiny_pv.serving.config import ServerConfig
    from yolo3_tiny_pv.serving.server import running_server

    config = ServerConfig.load(
        host=host,
        port=port,
        rest_port=rest_port,
        token=os.environ.get("PVDETECT_TOKEN") or None,
        tls_cert=tls_cert,
        tls_key=tls_key,
        max_request_mb=max_request_mb,
        max_queue=max_queue,
        timeout_seconds=timeout_seconds,
    )
    console.show_log()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), running_server(repository, config) as addresses:
        console.say(f"Listening: gRPC on {addresses.grpc}, REST on {addresses.rest}")
        while True:
            time.sleep(1)
