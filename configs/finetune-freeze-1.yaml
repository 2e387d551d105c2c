# Each head's last convolution trains, in place of the paper's last fully connected layer.
strategy: freeze
trainable_layers: 1
