"""The review page's server. Only this computer reaches it, and only with its secret address."""

import json
import secrets
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Annotated

import uvicorn
from pydantic import BaseModel, Field, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.decoding import encode_image
from yolo3_tiny_pv.inspection.decisions import MOST_MARKS, Mark
from yolo3_tiny_pv.inspection.rendering import asset, render
from yolo3_tiny_pv.inspection.review.session import Json, Review, StaleError

HOST = "127.0.0.1"
MAX_BODY_BYTES = 4 << 20
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src 'self' data:; "
        "connect-src 'self'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
SCRIPTS = "zoom.js", "review-store.js", "review-view.js", "review.js"


class Change(BaseModel):
    revision: int
    complete: bool
    marks: Annotated[list[Mark], Field(max_length=MOST_MARKS)]


def _json(content: Json) -> Response:
    # ASCII escapes carry even a file name that is not valid Unicode.
    headers = {"Cache-Control": "no-store"}
    return Response(json.dumps(content), headers=headers, media_type="application/json")


def _index(review: Review, request: Request) -> int:
    if (index := int(request.path_params["index"])) >= len(review.frames):
        raise InputError("no such frame")
    return index


def _picture(review: Review, request: Request, _: bytes) -> Response:
    frame = review.open(_index(review, request))
    headers = {"Cache-Control": "private, max-age=600"}
    return Response(encode_image(frame.neutral_pixels), headers=headers, media_type="image/jpeg")


def _frame(review: Review, request: Request, body: bytes) -> Response:
    index = _index(review, request)
    if request.method != "PUT":
        return _json(review.state(index))
    try:
        change = Change.model_validate_json(body)
    except ValidationError as error:
        raise InputError.from_validation("", error) from None
    return _json(review.save(index, change.revision, change.marks, change.complete))


Handler = Callable[[Review, Request, bytes], Response]
HANDLERS: dict[str, Handler] = {
    "": lambda *_: HTMLResponse(render("review.html", style=asset("review.css"))),
    "review.js": lambda *_: Response(asset(*SCRIPTS), media_type="text/javascript"),
    "frames": lambda review, *_: _json(review.overview()),
    "frames/{index:int}": _frame,
    "frames/{index:int}/picture": _picture,
}


def _refusal(request: Request, port: int, secret: str) -> Response | None:
    host, headers = request.headers.get("host"), request.headers
    # A web page can point its own name at 127.0.0.1, but the browser then sends that name.
    if (
        host not in (f"{HOST}:{port}", f"localhost:{port}")
        or headers.get("origin", f"http://{host}") != f"http://{host}"
        or not secrets.compare_digest(request.path_params["secret"].encode(), secret.encode())
    ):
        return PlainTextResponse("Open the address that `pvdetect review` printed.", 403)
    if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
        return PlainTextResponse(f"a request's limit is {MAX_BODY_BYTES:,} bytes", 413)
    return None


def _build_app(review: Review, port: int, secret: str) -> Starlette:
    def route(path: str, handler: Handler) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                response = _refusal(request, port, secret) or await run_in_threadpool(
                    handler, review, request, await request.body()
                )
            except (InputError, OSError) as error:
                message = str(error).encode(errors="backslashreplace")
                response = PlainTextResponse(message, 409 if isinstance(error, StaleError) else 400)
            response.headers.update(HEADERS)
            return response

        methods = ["GET", "PUT"] if handler is _frame else ["GET"]
        return Route(f"/{{secret}}/{path}", endpoint, methods=methods)

    return Starlette(routes=[route(path, handler) for path, handler in HANDLERS.items()])


@contextmanager
def serving_review(review: Review, port: int = 0) -> Iterator[str]:
    """Yield the page's address. At the end, the review's outputs are brought up to date."""
    with ExitStack() as stack:
        stack.callback(review.close)
        try:
            listener = stack.enter_context(socket.create_server((HOST, port)))
        except OSError:
            raise InputError(f"cannot listen on port {port}: it is in use") from None
        # Without it a reply's body waits 40 ms behind its header.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port, secret = listener.getsockname()[1], secrets.token_urlsafe(16)
        app = _build_app(review, port, secret)
        server = uvicorn.Server(
            uvicorn.Config(app, lifespan="off", log_config=None, access_log=False)
        )
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)
        yield f"http://{HOST}:{port}/{secret}/"
