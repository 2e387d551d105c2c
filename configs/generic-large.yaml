# The shipped model for accuracy: `generic`'s training, packaged to detect on four mirror images.
#   pvdetect train --data data/pv-multi-defect/train --config configs/generic-large.yaml --out large
network: slim-x4
epochs: 150
