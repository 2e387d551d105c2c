"""Running a trained model. Nothing here imports TensorFlow."""

import sys
from typing import Any, cast

# OpenVINO and NNCF report usage through this package from the moment they are imported. When it
# cannot be imported they use silent stubs, and the user's own consent file is left alone.
cast(dict[str, Any], sys.modules).setdefault("openvino_telemetry", None)
