"""The files below a data set's folder, and which image a label file means."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from yolo3_tiny_pv.datasets.dataset import Problem
from yolo3_tiny_pv.datasets.formats.records import split_named_in
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import walk_files
from yolo3_tiny_pv.imagery.decoding import is_image_name
from yolo3_tiny_pv.imagery.finding import is_output_folder

# These say what a folder holds, not which flight or split it is.
CONTAINERS = {"..", "annotations", "images", "jpegimages", "labels"}
# Each memory card starts at DJI_0001. Past this many images of one name, not all are compared.
FEW_NAMESAKES = 8


def name_key(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip()).casefold()


def _place(folders: Iterable[str]) -> tuple[str, ...]:
    return tuple(key for key in map(name_key, folders) if key not in CONTAINERS)


class Listing:
    """Also collects the problems that are met while the files are read."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files = list(walk_files(root, skip=is_output_folder))
        self.images = [path for path in self.files if is_image_name(path)]
        self.problems: list[Problem] = []
        self._by_stem, self._by_place = defaultdict(list), defaultdict(list)
        for image in self.images:
            stem = name_key(image.stem)
            self._by_stem[stem].append(image)
            self._by_place[stem, _place(self.folders_of(image))].append(image)

    def folders_of(self, path: Path) -> tuple[str, ...]:
        return path.parts[len(self.root.parts) : -1]

    def with_suffix(self, *suffixes: str) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() in suffixes]

    def has_image(self, stem: str) -> bool:
        return name_key(stem) in self._by_stem

    @contextmanager
    def collecting_faults(self) -> Iterator[None]:
        """Note a broken label and go on, so that one check lists them all."""
        try:
            yield
        except InputError as error:
            self.problems.append(Problem(str(error), fatal=True))

    def image_of(self, label_file: Path, stated: str | None = None) -> Path | None:
        """The image of a file that labels just one. A stated name goes stale when files are
        renamed, so the label file's own name comes first."""
        stem, named = label_file.stem, PureWindowsPath(stated or "")
        if not self.has_image(stem):
            return self.find_image(stated or stem, label_file)
        name = named.name if name_key(named.stem) == name_key(stem) else stem
        return self._choose(stem, PureWindowsPath(name), label_file)

    def find_image(self, name: str, label_file: Path) -> Path | None:
        """The image that a label file means by `name`, which may be a path from another machine.

        A missing image is noted as a problem.
        """
        named = PureWindowsPath(name.strip())
        stem = named.stem if is_image_name(Path(named.name)) else named.name
        if self.has_image(stem):
            return self._choose(stem, named, label_file)
        self.problems.append(Problem(f"{label_file}: its image '{named.name[:200]}' is missing"))
        return None

    def _choose(self, stem: str, named: PureWindowsPath, label_file: Path) -> Path:
        """The image whose folders agree best with the name's and with the label file's."""
        images = self._by_stem[name_key(stem)]
        if len(images) > FEW_NAMESAKES:
            folders = (*self.folders_of(label_file), *named.parts[:-1])
            places = (_place(folders[start:]) for start in range(len(folders) or 1))
            nearby = (self._by_place.get((name_key(stem), place)) for place in places)
            images = next(filter(None, nearby), images)
        if len(images) == 1:
            return images[0]
        named_parts = [name_key(part) for part in reversed(named.parts)]
        label_folders = Path(*self.folders_of(label_file), label_file.stem)

        def agreement(image: Path) -> tuple[int, int, bool, int, int]:
            folders = Path(*self.folders_of(image))
            parts = [name_key(part) for part in reversed(image.parts)]
            return (
                len(os.path.commonprefix([parts[1:], named_parts[1:]])),
                len(set(folders.parts) & set(label_folders.parts)),
                split_named_in(folders) == split_named_in(label_folders),
                parts[:1] == named_parts[:1],
                -len(folders.parts),
            )

        best, second, *_ = sorted(images, key=agreement, reverse=True)
        if agreement(best) == agreement(second):
            raise InputError(f"{label_file}: '{named}' could be {best} or {second}")
        return best
