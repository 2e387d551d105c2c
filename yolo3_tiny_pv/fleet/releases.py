"""The published models: the log that names the current one, and its files."""

import shutil
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from yolo3_tiny_pv.files import atomic_file, atomic_folder, sha256_of
from yolo3_tiny_pv.fleet.layout import MODELS, Shelf
from yolo3_tiny_pv.fleet.messages import Message, Part, Sha256
from yolo3_tiny_pv.fleet.store import Store
from yolo3_tiny_pv.inference.model_folder import HASHED_FILES, INFO_FILE, ModelFolder

PUBLISHED_FILES = {INFO_FILE, *HASHED_FILES}
KEY_LENGTH = 16
DOWNLOADS = ".downloads"


def key_of(model: ModelFolder) -> str:
    """Unlike a model's id, which is its weights', this covers its thresholds too."""
    return sha256_of(model.path / INFO_FILE)[:KEY_LENGTH]


class Version(Part):
    number: int
    files: dict[str, Sha256]

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        if set(self.files) != PUBLISHED_FILES:
            raise ValueError("these are not the files of a model")
        return self

    @property
    def key(self) -> str:
        return self.files[INFO_FILE][:KEY_LENGTH]


class Release(Message):
    """An entry of the cloud's log. The last one says all that a site needs."""

    # Drawn once for a store, to tell it from another at the same address.
    fleet: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    entry: int
    time: datetime
    action: Literal["published", "refused", "rolled back"]
    # How many versions were published or refused so far.
    versions: int
    current: Version
    # The keys of the models that were rolled back.
    withdrawn: list[str]
    # The reasons name sites, so they lie where only the cloud can read them.
    record: Sha256


def read_release(store: Store, number: int) -> Release:
    shelf = Shelf(store, MODELS)
    return Release.decode(shelf.entry(number), shelf.entry_key(number))


def latest_release(store: Store) -> Release | None:
    numbers = Shelf(store, MODELS).numbers()
    return read_release(store, numbers[-1]) if numbers else None


def upload_model(store: Store, model: ModelFolder, number: int) -> Version:
    paths = [*map(model.verified, HASHED_FILES), model.path / INFO_FILE]
    shelf = Shelf(store, MODELS)
    return Version(number=number, files={p.name: shelf.put_blob(p.read_bytes()) for p in paths})


def _assemble(sources: dict[str, Path], target: Path) -> ModelFolder:
    with atomic_folder(target) as scratch:
        for name, source in sources.items():
            shutil.copyfile(source, scratch / name)
        ModelFolder.open(scratch).parts()
    return ModelFolder.open(target)


def _is_whole(folder: Path, files: dict[str, str]) -> bool:
    return all((folder / n).is_file() and sha256_of(folder / n) == sha for n, sha in files.items())


def keep_model(model: ModelFolder, models: Path) -> ModelFolder:
    """A checked copy in `models/KEY`."""
    return _assemble({name: model.path / name for name in PUBLISHED_FILES}, models / key_of(model))


def download_model(store: Store, version: Version, models: Path) -> ModelFolder:
    """Fetch into `models/KEY`, unless it is there. A broken link loses one file's progress."""
    target, downloads = models / version.key, models / DOWNLOADS / version.key
    if _is_whole(target, version.files):
        return ModelFolder.open(target)
    for name, sha256 in version.files.items():
        if not _is_whole(downloads, {name: sha256}):
            with atomic_file(downloads / name) as scratch:
                scratch.write_bytes(Shelf(store, MODELS).blob(sha256))
    model = _assemble({name: downloads / name for name in version.files}, target)
    shutil.rmtree(downloads)
    return model
