# Each head's last two convolutions train, in place of the paper's two fully connected layers.
strategy: freeze
trainable_layers: 2
