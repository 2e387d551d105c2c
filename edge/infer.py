"""Find defects, locally or with --server. Takes the options of `pvdetect detect`."""

from yolo3_tiny_pv.cli.app import main

if __name__ == "__main__":
    main("detect")
