"""What the format readers share: the folder's listing, and the records that they return."""

import math
import os
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from yolo3_tiny_pv.datasets.dataset import Problem
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import walk_files
from yolo3_tiny_pv.imagery.decoding import is_image_name
from yolo3_tiny_pv.imagery.finding import is_output_folder

SPLIT_NAMES = {
    "train": "train",
    "training": "train",
    "val": "val",
    "valid": "val",
    "validation": "val",
    "test": "test",
    "testing": "test",
}


class LabelledBox(NamedTuple):
    label: str
    xyxy: tuple[float, ...]
    # The file, and the line or object, for messages.
    origin: str


@dataclass
class Record:
    """One image's labels, as a file states them."""

    image: Path
    source: Path
    boxes: list[LabelledBox] = field(default_factory=list)
    # Whether coordinates are fractions of the image's size.
    relative: bool = False
    split: str | None = None


def parse_number(text: object, origin: str) -> float:
    try:
        number = float(str(text).replace(",", "."))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise InputError(f"{origin}: '{str(text)[:40]}' is not a number")
    return number


def split_named_in(path: Path) -> str | None:
    """The split that a relative path names: `valid/a.jpg` and `instances_val2017` give `val`."""
    for part in path.parts:
        for word in part.lower().replace("-", "_").split("_"):
            if split := SPLIT_NAMES.get(word.rstrip("0123456789")):
                return split
    return None


def _name_key(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip()).casefold()


class Listing:
    """The files below a data set's folder, and the problems met while reading them."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files = list(walk_files(root, skip=is_output_folder))
        self.images = [path for path in self.files if is_image_name(path)]
        self.problems: list[Problem] = []
        self._by_stem = defaultdict(list)
        for image in self.images:
            self._by_stem[_name_key(image.stem)].append(image)

    def with_suffix(self, *suffixes: str) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() in suffixes]

    def has_image(self, stem: str) -> bool:
        return _name_key(stem) in self._by_stem

    @contextmanager
    def collecting_faults(self) -> Iterator[None]:
        """Note a broken label and go on, so that one check lists them all."""
        try:
            yield
        except InputError as error:
            self.problems.append(Problem(str(error), fatal=True))

    def find_image(self, name: str, label_file: Path) -> Path | None:
        """The image that a label file means by `name`, which may be a path from another machine.

        Among images of that name, the one whose folders agree best with the name's and with the
        label file's wins. A missing image is noted as a problem.
        """
        named = PureWindowsPath(name.strip())
        stem = named.stem if is_image_name(Path(named.name)) else named.name
        named_parts = [_name_key(part) for part in reversed(named.parts)]
        label_folders = label_file.relative_to(self.root).parent / label_file.stem

        def agreement(image: Path) -> tuple[int, int, bool, int, int]:
            folders = image.relative_to(self.root).parent
            parts = [_name_key(part) for part in reversed(image.parts)]
            return (
                len(os.path.commonprefix([parts[1:], named_parts[1:]])),
                len(set(folders.parts) & set(label_folders.parts)),
                split_named_in(folders) == split_named_in(label_folders),
                parts[0] == named_parts[0],
                -len(folders.parts),
            )

        images = self._by_stem.get(_name_key(stem), [])
        if not images:
            self.problems.append(Problem(f"{label_file}: its image '{named.name}' is missing"))
            return None
        if len(images) > 1:
            images = sorted(images, key=agreement, reverse=True)
            if agreement(images[0]) == agreement(images[1]):
                raise InputError(f"{label_file}: '{name}' could be {images[0]} or {images[1]}")
        return images[0]
