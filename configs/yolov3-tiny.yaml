# One of the paper's two baselines, with the paper's settings and anchors from the training boxes.
network: yolov3-tiny
input_size: 608
batch_size: 4
learning_rate: 0.001
epochs: 500
nms_iou: 0.6
optimizer: adamw
