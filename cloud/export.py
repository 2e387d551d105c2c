"""Export a model for TensorFlow Serving. Takes the options of `pvdetect export`."""

from yolo3_tiny_pv.cli.app import main

if __name__ == "__main__":
    main("export")
