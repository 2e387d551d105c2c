# The larger shipped model.
#   pvdetect train --data data/pv-multi-defect/train --config configs/generic-large.yaml --out large
network: wide
epochs: 110
batch_size: 16
learning_rate: 0.007
