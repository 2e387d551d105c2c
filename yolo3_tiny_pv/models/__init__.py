"""The Keras networks, their anchors and their box coding."""

import os
import sys

# TensorFlow reads these once, on import. It turns oneDNN on by itself only on some Intel CPUs.
if "tensorflow" not in sys.modules:
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "1")
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
