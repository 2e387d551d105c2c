"""Getting PV-Multi-Defect from its publisher."""

import hashlib
import http.client
import tarfile
import urllib.request
from pathlib import Path, PurePosixPath

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import atomic_folder, read_text, require_vacant

COMMIT = "2c4df0c1477032d6b0dd9372a517cdbfd6a09e09"
ARCHIVE_URL = f"https://github.com/CCNUZFW/PV-Multi-Defect/archive/{COMMIT}.tar.gz"
CHECKSUMS = Path(__file__).with_name("pv-multi-defect.sha256")
CREDIT = f"""\
PV-Multi-Defect, by Longlong Li, Zhifeng Wang and Tingting Zhang: "GBH-YOLOv5", Electronics
12(3):561, 2023, doi:10.3390/electronics12030561. From GitHub CCNUZFW/PV-Multi-Defect at
{COMMIT}. Its README gives CC BY 3.0 in the article's citation
and no separate licence for the data.
"""
TIMEOUT_SECONDS = 60
# The files are under 1 MB each and under 100 MB together.
MAX_MEMBER_BYTES = 16 << 20
MAX_ARCHIVE_BYTES = 2 << 30


def read_checksums(path: Path) -> dict[PurePosixPath, str]:
    """Lines of `HASH  split/Folder/file`, as `sha256sum` writes them."""
    pairs = (line.split(maxsplit=1) for line in read_text(path).splitlines())
    return {PurePosixPath(name): sha256 for sha256, name in pairs}


def _unpack(archive: tarfile.TarFile, checksums: dict[PurePosixPath, str], out: Path) -> None:
    # The archive has no splits, so a member is known by its folder and name. Only the list's
    # paths are written to, never a path from the archive.
    wanted = {path.parts[-2:]: path for path in checksums}
    for member in archive:
        if member.offset_data + member.size > MAX_ARCHIVE_BYTES:
            raise InputError(f"the archive is larger than the limit of {MAX_ARCHIVE_BYTES:,} bytes")
        key = PurePosixPath(member.name).parts[-2:]
        if key in wanted and member.isfile() and (file := archive.extractfile(member)):
            path, content = wanted.pop(key), file.read(MAX_MEMBER_BYTES)
            if hashlib.sha256(content).hexdigest() != checksums[path]:
                raise InputError(f"{member.name} does not match its SHA-256")
            (out / path).parent.mkdir(parents=True, exist_ok=True)
            (out / path).write_bytes(content)
    if wanted:
        raise InputError(f"the archive lacks {len(wanted)} files, such as {'/'.join(min(wanted))}")


def fetch_dataset(out: Path, url: str = ARCHIVE_URL, checksums: Path = CHECKSUMS) -> int:
    """Write the listed files and the credit to `out`, all or nothing. Returns how many files."""
    require_vacant(out)
    listed = read_checksums(checksums)
    with atomic_folder(out) as scratch:
        try:
            with (
                urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response,
                tarfile.open(fileobj=response, mode="r|gz") as archive,
            ):
                _unpack(archive, listed, scratch)
        except (OSError, ValueError, tarfile.TarError, http.client.HTTPException) as error:
            raise InputError(f"{url}: {error}. Nothing was written.") from None
        (scratch / "CREDIT.md").write_text(CREDIT, encoding="utf-8")
    return len(listed)
