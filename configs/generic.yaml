# The shipped model: the defaults, for a fixed number of epochs.
#   pvdetect data fetch
#   pvdetect train --data data/pv-multi-defect/train --config configs/generic.yaml --out generic
epochs: 150
