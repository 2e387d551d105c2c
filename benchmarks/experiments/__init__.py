"""The paper's experiments. docs/experiments.md gives their commands and results."""
