"""Adapt the cloud's model to this site. Takes the options of `pvdetect finetune`."""

from yolo3_tiny_pv.cli.app import main

if __name__ == "__main__":
    main("finetune")
