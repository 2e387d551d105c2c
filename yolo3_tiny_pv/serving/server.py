"""Starting and stopping the embedded server."""

import socket
import ssl
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import grpc
import uvicorn

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.inference.repository import SAVED_MODEL_FILE, versions_in
from yolo3_tiny_pv.serving.catalogue import Catalogue
from yolo3_tiny_pv.serving.config import ServerConfig
from yolo3_tiny_pv.serving.grpc_api import build_grpc_server
from yolo3_tiny_pv.serving.protocol import join_address
from yolo3_tiny_pv.serving.rest_api import build_rest_app
from yolo3_tiny_pv.serving.service import Service

POLL_SECONDS = 1.0
# Calls that have begun get this long to finish.
GRACE_SECONDS = 10


class Addresses(NamedTuple):
    grpc: str
    rest: str


def _cannot_listen(address: str) -> InputError:
    return InputError(f"cannot listen on {address}: the port is in use, or the address is not ours")


def _start_rest(service: Service, stack: ExitStack) -> int:
    config = service.config
    settings = uvicorn.Config(
        build_rest_app(service),
        lifespan="off",
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=GRACE_SECONDS,
        ssl_certfile=config.tls_cert,
        ssl_keyfile=config.tls_key,
    )
    try:
        settings.load()
        family = socket.AF_INET6 if ":" in config.host else socket.AF_INET
        listener = socket.create_server((config.host, config.rest_port), family=family)
    except ssl.SSLError:
        raise InputError(
            f"{config.tls_cert}, {config.tls_key}: not a PEM certificate and its key"
        ) from None
    except OSError:
        raise _cannot_listen(join_address(config.host, config.rest_port)) from None
    # Connections inherit this. Without it a reply's body waits 40 ms behind its header.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    server = uvicorn.Server(settings)
    thread = threading.Thread(target=server.run, args=([stack.enter_context(listener)],))
    port = int(listener.getsockname()[1])
    thread.start()
    stack.callback(thread.join)
    stack.callback(setattr, server, "should_exit", True)
    return port


def _start_grpc(service: Service, stack: ExitStack) -> int:
    config, server = service.config, build_grpc_server(service)
    address = join_address(config.host, config.port)
    try:
        if config.tls_cert and config.tls_key:
            pair = config.tls_key.read_bytes(), config.tls_cert.read_bytes()
            port = server.add_secure_port(address, grpc.ssl_server_credentials([pair]))
        else:
            port = server.add_insecure_port(address)
    except RuntimeError:
        raise _cannot_listen(address) from None
    server.start()
    stack.callback(lambda: server.stop(GRACE_SECONDS).wait())
    return port


@contextmanager
def running_server(repository: Path, config: ServerConfig) -> Iterator[Addresses]:
    """Serve `repository` while the block runs. A port of 0 takes any free one."""
    if not repository.is_dir():
        raise InputError(f"{repository}: no such folder; `pvdetect export` writes one")
    if any(
        (p / SAVED_MODEL_FILE).exists() for p in (repository, *versions_in(repository).values())
    ):
        raise InputError(f"{repository}: lies inside a repository; give DIR, not DIR/NAME/VERSION")
    service, stopping = Service(Catalogue(repository), config), threading.Event()
    service.refresh()

    def poll() -> None:
        while not stopping.wait(POLL_SECONDS):
            service.refresh()

    with ExitStack() as stack:
        rest_port, grpc_port = _start_rest(service, stack), _start_grpc(service, stack)
        poller = threading.Thread(target=poll)
        poller.start()
        stack.callback(poller.join)
        stack.callback(stopping.set)
        yield Addresses(join_address(config.host, grpc_port), join_address(config.host, rest_port))
