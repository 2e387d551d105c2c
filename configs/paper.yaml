# The paper's network and settings. docs/networks.md lists what the paper leaves open.
network: paper
input_size: 608
batch_size: 4
learning_rate: 0.001
epochs: 500
nms_iou: 0.6
anchors:
  # 76x76 cells
  - [3, 17]
  - [5, 27]
  - [7, 38]
  # 38x38 cells
  - [9, 43]
  - [10, 16]
  - [13, 52]
  # 19x19 cells
  - [32, 38]
  - [62, 87]
  - [397, 413]
# Not stated in the paper.
optimizer: adamw
