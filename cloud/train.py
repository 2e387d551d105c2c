"""Train the generic model. Takes the options of `pvdetect train`."""

from yolo3_tiny_pv.cli.app import main

if __name__ == "__main__":
    main("train")
