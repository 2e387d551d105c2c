"""Image files in, upright RGB arrays out."""

import numpy as np

# glibc hands freed frames back to the system, and faulting their pages in again takes longer than
# decoding them. Once it has seen a block freed, it keeps any up to that size (at most 32 MiB).
np.empty(31 << 20, np.uint8)
