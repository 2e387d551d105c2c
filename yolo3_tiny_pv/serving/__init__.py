"""TensorFlow Serving's protocol: an embedded server, and a client for either server."""

import os

# gRPC's own log repeats, on standard error, failures that are reported to the caller anyway.
os.environ.setdefault("GRPC_VERBOSITY", "NONE")

# First, so that this package's other imports from `tensorflow_serving` find their work done.
import yolo3_tiny_pv.serving.stubs  # noqa: F401
