"""Noticing the images that arrive in a folder, once they have stopped growing."""

import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from yolo3_tiny_pv.files import SYSTEM_FOLDERS, stamp_of
from yolo3_tiny_pv.imagery.decoding import IMAGE_SUFFIXES
from yolo3_tiny_pv.imagery.finding import is_output_folder

ENDINGS = tuple(IMAGE_SUFFIXES)
QUIET_SECONDS = 0.25
# Folders' dates show new files at once, also on shares and memory cards, which send no events.
# They miss a file that is overwritten, so all files are looked at in this share of the time.
FULL_SCAN_SHARE = 0.05


class Arrival(NamedTuple):
    path: Path
    stamp: str
    quiet_seconds: float


def _is_worth_entering(path: Path) -> bool:
    is_loop = path.is_symlink() and any(os.path.samefile(path, up) for up in path.parents)
    return not is_loop and not is_output_folder(path)


class Watcher:
    """Paths are strings here: making `Path`s would be most of a large folder's scan."""

    def __init__(self, root: Path, done: dict[str, str]) -> None:
        self._root, self._done = str(root), done
        self._waiting: dict[str, tuple[str, float]] = {}
        self._folders: dict[str, int] = {}
        self._full_scan_due = 0.0

    @property
    def is_idle(self) -> bool:
        return not self._waiting

    def finish(self, arrival: Arrival) -> None:
        self._done[str(arrival.path)] = arrival.stamp
        self._waiting.pop(str(arrival.path), None)

    def _list(self, folder: str, in_full: bool) -> Iterator[str]:
        try:
            self._folders[folder] = os.stat(folder).st_mtime_ns
            children = list(os.scandir(folder))
        except OSError:
            self._folders.pop(folder, None)
            return
        for child in children:
            if child.name[0] == "." or child.name in SYSTEM_FOLDERS:
                continue
            if child.is_dir():
                if child.path not in self._folders and _is_worth_entering(Path(child)):
                    yield from self._list(child.path, in_full)
            elif (in_full or child.path not in self._done) and child.name.lower().endswith(ENDINGS):
                yield child.path

    def _changed_folders(self) -> Iterator[str]:
        for folder, stamp in list((self._folders or {self._root: -1}).items()):
            try:
                if os.stat(folder).st_mtime_ns != stamp:
                    yield folder
            except OSError:
                self._folders.pop(folder, None)

    def poll(self) -> list[Arrival]:
        """The files that are new or changed and have been quiet. They come until `finish`."""
        start = time.monotonic()
        if in_full := start >= self._full_scan_due:
            self._folders.clear()
        paths = {path for one in self._changed_folders() for path in self._list(one, in_full)}
        arrivals = []
        for path in paths | self._waiting.keys():
            try:
                stamp = stamp_of(path)
            except OSError:
                stamp = None
            if stamp is None or stamp == self._done.get(path):
                self._waiting.pop(path, None)
            elif path not in self._waiting or self._waiting[path][0] != stamp:
                self._waiting[path] = stamp, time.monotonic()
            elif (quiet := start - self._waiting[path][1]) >= QUIET_SECONDS:
                arrivals.append(Arrival(Path(path), stamp, quiet))
        if in_full:
            self._full_scan_due = start + (time.monotonic() - start) / FULL_SCAN_SHARE
        return sorted(arrivals)
