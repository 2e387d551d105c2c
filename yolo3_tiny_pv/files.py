"""Walking, hashing and atomic writing."""

import hashlib
import io
import os
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from yolo3_tiny_pv.errors import InputError

SYSTEM_FOLDERS = {"__MACOSX", "$RECYCLE.BIN", "System Volume Information", "@eaDir"}
# Room for a COCO file of a million boxes.
MAX_TEXT_BYTES = 256 << 20
# pydantic's parser has this limit.
MAX_JSON_DEPTH = 200
FORMULA_STARTS = "=", "+", "-", "@", "\t", "\r"


def walk_files(root: Path, skip: Callable[[Path], bool] = lambda _: False) -> Iterator[Path]:
    """Yield the visible files below `root` in name order, leaving out folders that `skip` picks."""

    def refuse(error: OSError) -> None:
        raise error

    visited = set()
    for folder, subfolders, names in os.walk(root, onerror=refuse, followlinks=True):
        visited.add(os.path.realpath(folder))
        subfolders[:] = sorted(
            name
            for name in subfolders
            if not name.startswith(".")
            and name not in SYSTEM_FOLDERS
            and os.path.realpath(Path(folder, name)) not in visited
            and not skip(Path(folder, name))
        )
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))


def read_bytes(path: str | Path, limit: int) -> bytes:
    """A failure is an `InputError` with the cause alone, to which the caller adds the name."""
    try:
        with open(path, "rb") as file:
            if os.fstat(file.fileno()).st_size > limit:
                raise InputError(f"larger than the limit of {limit:,} bytes")
            return file.read()
    except OSError as error:
        raise InputError(error.strerror) from None


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    """UTF-8, with any kind of line ending. A failure is an `InputError` that names the file."""
    try:
        return io.TextIOWrapper(io.BytesIO(read_bytes(path, limit)), "utf-8-sig").read()
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None


def parse_json(text: str | bytes | bytearray, source: object) -> Any:
    try:
        return from_json(text)
    except ValueError as error:
        limit = f"nested past the limit of {MAX_JSON_DEPTH} levels"
        cause = str(error).replace("recursion limit exceeded", limit)
        raise InputError(f"{source}: not valid JSON: {cause}") from None


def as_cell(text: str) -> str:
    """Keep a spreadsheet from running a file or class name as a formula."""
    return f"'{text}" if text.lstrip("'").startswith(FORMULA_STARTS) else text


def from_cell(cell: str) -> str:
    return cell.removeprefix("'") if cell.lstrip("'").startswith(FORMULA_STARTS) else cell


def stamp_of(path: str | Path) -> str:
    """Changes whenever the file does, even if a copy keeps its size and its date."""
    status = os.stat(path)
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _hidden_sibling(path: Path) -> Path:
    # The name keeps its ending, by which Keras and matplotlib choose a format.
    return path.with_name(f".{uuid.uuid4().hex[:8]}-{path.name[-60:]}")


def _flush_to_disk(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def atomic_file(path: Path, durable: bool = True) -> Iterator[Path]:
    """Yield a scratch path that replaces `path` if the block ends without an error."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = _hidden_sibling(path)
    try:
        yield scratch
        if durable:
            _flush_to_disk(scratch)
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def require_replaceable(folder: Path) -> None:
    """A mount point cannot be renamed, and a shell would be left in a deleted folder."""
    if os.path.ismount(folder.resolve()) or folder.resolve() == Path.cwd():
        raise InputError(f"{folder}: is the current folder or a drive; name a new folder inside it")


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """Yield a scratch folder that replaces `path` if the block ends without an error."""
    require_replaceable(path)
    path = path.resolve()
    scratch, replaced = _hidden_sibling(path), _hidden_sibling(path)
    scratch.mkdir(parents=True)
    try:
        yield scratch
        for file in walk_files(scratch):
            _flush_to_disk(file)
        if path.exists():
            path.rename(replaced)
        scratch.rename(path)
        shutil.rmtree(replaced, ignore_errors=True)
    finally:
        if replaced.exists() and not path.exists():
            replaced.rename(path)
        shutil.rmtree(scratch, ignore_errors=True)


def write_text(path: Path, text: str) -> None:
    with atomic_file(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")


def require_vacant(path: Path) -> None:
    if path.exists() and not (path.is_dir() and not any(path.iterdir())):
        raise InputError(f"{path}: exists and is not an empty folder; choose another")
