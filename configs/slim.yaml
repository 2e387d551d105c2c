# The defaults, written out. docs/train.md explains each setting.
network: slim
input_size: 608
batch_size: 8
optimizer: muon
learning_rate: 0.005
weight_decay: 0.2
precision: auto
augmentation:
  mosaic: 0.6
  plain_ending: 0.15
  focus: 0.7
  flip: 0.5
  turn: 0.0
  scale: 0.25
  stretch: 0.2
  shift: 0.1
  gamma: 0.3
  gain: 0.0
  brightness: 0.0
  tint: 0.0
  grey: 0.0
holdout: 0.1
nms_iou: 0.4
cache_mb: 1500
seed: 0
