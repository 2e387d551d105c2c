"""Where things lie in the store: under each owner, blobs named by hash and a numbered log."""

import hashlib
import re
from dataclasses import dataclass

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.fleet.store import Store

# Sites read the first and write their own part of the second. The third is the cloud's alone.
MODELS, SITES, CLOUD = "models", "sites", "cloud"
SITE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")
MOST_BLOB_BYTES, MOST_ENTRY_BYTES = 1 << 30, 1 << 24
_ENTRY_NAME = re.compile(r"[0-9]{12}\.json")


def _entry_name(number: int) -> str:
    return f"{number:012}.json"


@dataclass(frozen=True)
class Shelf:
    """One owner's part of the store. An entry is written after the blobs that it names."""

    store: Store
    prefix: str

    @classmethod
    def of_site(cls, store: Store, site: str) -> "Shelf":
        return cls(store, f"{SITES}/{site}")

    def put_blob(self, content: bytes) -> str:
        sha256 = hashlib.sha256(content).hexdigest()
        self.store.write(f"{self.prefix}/blobs/{sha256}", content)
        return sha256

    def blob(self, sha256: str) -> bytes:
        """One that is missing or does not match its hash raises `InputError`."""
        key = f"{self.prefix}/blobs/{sha256}"
        try:
            content = self.store.read(key, MOST_BLOB_BYTES)
        except FileNotFoundError:
            raise InputError(f"{key}: missing from the store") from None
        if hashlib.sha256(content).hexdigest() != sha256:
            raise InputError(f"{key}: does not match its hash")
        return content

    def numbers(self, after: int = 0) -> list[int]:
        names = self.store.names(f"{self.prefix}/log", _entry_name(after) if after > 0 else "")
        return [int(name.removesuffix(".json")) for name in names if _ENTRY_NAME.fullmatch(name)]

    def entry_key(self, number: int) -> str:
        return f"{self.prefix}/log/{_entry_name(number)}"

    def entry(self, number: int) -> bytes:
        return self.store.read(self.entry_key(number), MOST_ENTRY_BYTES)

    def append(self, number: int, content: bytes) -> bool:
        """False if another entry has that number. A repeat, after a lost answer, is harmless."""
        return self.store.create(self.entry_key(number), content) or self.entry(number) == content

    @property
    def status_key(self) -> str:
        return f"{self.prefix}/status.json"
