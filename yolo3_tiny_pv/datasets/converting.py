"""Writing labelled images in any of the label formats."""

import os
import shutil
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Literal

import yaml

from yolo3_tiny_pv.datasets.dataset import Sample, count_boxes
from yolo3_tiny_pv.datasets.formats.coco import coco_text
from yolo3_tiny_pv.datasets.formats.labelme import labelme_text
from yolo3_tiny_pv.datasets.formats.listing import name_key
from yolo3_tiny_pv.datasets.formats.table import table_text
from yolo3_tiny_pv.datasets.formats.voc import voc_text
from yolo3_tiny_pv.datasets.formats.yolo import yolo_text
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.files import atomic_folder, require_vacant

Format = Literal["voc", "yolo", "coco", "labelme", "csv"]


def _unique_names(samples: Sequence[Sample]) -> Iterator[str]:
    """Each image's own name, numbered where another has it. Label files go by the stem."""
    # A name from an old archive may not be UTF-8, and no label file could hold it.
    stems = [os.fsencode(sample.path.stem).decode(errors="replace") for sample in samples]
    taken = set(map(name_key, stems))
    numbers: dict[str, Iterator[int]] = {}
    for sample, stem in zip(samples, stems, strict=True):
        if (key := name_key(stem)) in numbers:
            stem += next(f"-{n}" for n in numbers[key] if f"{key}-{n}" not in taken)
        numbers.setdefault(key, count(2))
        yield stem + sample.path.suffix


def _label_files(truths: dict[str, Detections], to: Format, classes: list[str]) -> dict[str, str]:
    stems = {name: Path(name).stem for name in truths}
    match to:
        case "voc":
            return {f"{stems[name]}.xml": voc_text(name, one) for name, one in truths.items()}
        case "labelme":
            return {f"{stems[name]}.json": labelme_text(name, one) for name, one in truths.items()}
        case "yolo":
            return {f"labels/{stems[n]}.txt": yolo_text(one, classes) for n, one in truths.items()}
        case "coco":
            return {"annotations.json": coco_text(truths, classes)}
        case "csv":
            return {"labels.csv": table_text(truths)}


def _data_yaml(splits: Sequence[str], classes: list[str]) -> str:
    folders = {split or "train": f"{split}/images".lstrip("/") for split in sorted(splits)}
    content = folders | {"names": dict(enumerate(classes))}
    return yaml.safe_dump(content, allow_unicode=True, sort_keys=False)


def write_dataset(samples: Sequence[Sample], out: Path, to: Format = "voc") -> None:
    """Copy the images into a new folder, with a folder for each split, and write their labels."""
    require_vacant(out)
    classes = list(count_boxes(samples))
    splits: dict[str, dict[str, Sample]] = {}
    for sample, name in zip(samples, _unique_names(samples), strict=True):
        splits.setdefault(sample.split or "", {})[name] = sample
    with atomic_folder(out) as scratch:
        for split, named in splits.items():
            images = scratch / split / ("images" if to == "yolo" else "")
            images.mkdir(parents=True, exist_ok=True)
            for name, sample in named.items():
                shutil.copyfile(sample.path, images / name)
            truths = {name: sample.truth for name, sample in named.items()}
            for name, text in _label_files(truths, to, classes).items():
                (scratch / split / name).parent.mkdir(exist_ok=True)
                (scratch / split / name).write_bytes(text.encode())
        if to == "yolo":
            (scratch / "data.yaml").write_bytes(_data_yaml(list(splits), classes).encode())
