"""The store: named objects, in a folder or an S3 bucket."""

import os
from pathlib import Path
from typing import Protocol
from urllib.parse import urlsplit
from urllib.request import url2pathname

from filelock import FileLock

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import atomic_file

LOCK_SECONDS = 60


class Store(Protocol):
    """Keys have forward slashes. A store that is out of reach raises `OSError`."""

    url: str

    def read(self, key: str, most_bytes: int) -> bytes:
        """A missing object raises `FileNotFoundError`, and a larger one `InputError`."""

    def write(self, key: str, content: bytes) -> None:
        """Readers see all of it or none."""

    def create(self, key: str, content: bytes) -> bool:
        """`write` unless the key is taken. Of several writers, exactly one gets True."""

    def names(self, folder: str, after: str = "") -> list[str]:
        """The objects in a folder whose names sort after `after`, in order."""

    def folders(self, folder: str) -> list[str]: ...


def check_size(key: str, size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise InputError(f"{key}: larger than the limit of {most_bytes:,} bytes")


class FolderStore:
    def __init__(self, root: Path) -> None:
        self._root = Path(os.path.abspath(root))
        self.url = str(self._root)

    def read(self, key: str, most_bytes: int) -> bytes:
        check_size(key, (self._root / key).stat().st_size, most_bytes)
        return (self._root / key).read_bytes()

    def write(self, key: str, content: bytes) -> None:
        with atomic_file(self._root / key) as scratch:
            scratch.write_bytes(content)

    def create(self, key: str, content: bytes) -> bool:
        # A hard link would need no lock, but memory sticks and many shares have none.
        path = self._root / key
        with FileLock(path.with_name(".lock"), timeout=LOCK_SECONDS):
            is_free = not path.exists()
            if is_free:
                self.write(key, content)
        return is_free

    def _children(self, folder: str, of_folders: bool) -> list[str]:
        try:
            children = list(os.scandir(self._root / folder))
        except FileNotFoundError:
            return []
        return sorted(c.name for c in children if c.name[0] != "." and c.is_dir() == of_folders)

    def names(self, folder: str, after: str = "") -> list[str]:
        return [name for name in self._children(folder, of_folders=False) if name > after]

    def folders(self, folder: str) -> list[str]:
        return self._children(folder, of_folders=True)


def full_url(url: str) -> str:
    """`s3://BUCKET[/PREFIX]`, or a folder's absolute path."""
    parts = urlsplit(url)
    if parts.scheme == "s3" and parts.netloc and "@" not in parts.netloc:
        return f"s3://{parts.netloc}{parts.path}".rstrip("/")
    if parts.scheme == "file":
        return os.path.abspath(url2pathname(parts.netloc.removeprefix("localhost") + parts.path))
    if "://" in url or not url:
        raise InputError("a store is a folder or s3://BUCKET[/PREFIX], with no password in it")
    if os.path.isfile(path := os.path.abspath(os.path.expanduser(url))):
        raise InputError(f"{url}: a file, not a folder")
    return path


def open_store(url: str) -> Store:
    url = full_url(url)
    if url.startswith("s3://"):
        from yolo3_tiny_pv.fleet.bucket import BucketStore

        return BucketStore(url)
    return FolderStore(Path(url))
