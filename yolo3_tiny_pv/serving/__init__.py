"""TensorFlow Serving's protocol: an embedded server, and a client for either server."""

import os

# Sets TensorFlow's environment before the stubs import it.
import yolo3_tiny_pv.models  # noqa: F401

# gRPC's own log repeats, on standard error, failures that are reported to the caller anyway.
os.environ.setdefault("GRPC_VERBOSITY", "NONE")
