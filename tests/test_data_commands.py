import functools
import hashlib
import http.server
import json
import shutil
import tarfile
import threading
from pathlib import Path

import numpy as np
import pytest

from yolo3_tiny_pv import InputError
from yolo3_tiny_pv.datasets.dataset import Sample, fingerprint
from yolo3_tiny_pv.datasets.fetching import CHECKSUMS, fetch_dataset, read_checksums
from yolo3_tiny_pv.datasets.generated import generate_dataset
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.datasets.splits import hold_out
from yolo3_tiny_pv.files import sha256_of
from yolo3_tiny_pv.imagery.decoding import read_image, resize

from support import ROOT, call, encode, found, real_data, write_files


@pytest.fixture
def with_copies(tmp_path):
    """20 generated images, of which the first has four copies."""
    root = tmp_path / "set"
    generate_dataset(root, 20, 128)
    first = root / "generated-00000.jpg"
    pixels = read_image(first)
    copies = {
        "bytes": first.read_bytes(),
        "resaved": encode(pixels, "JPEG", quality=90),
        "turned": encode(np.rot90(pixels)),
        "enlarged": encode(resize(pixels, (256, 256))),
    }
    for name, content in copies.items():
        write_files(root, {f"{name}/same.jpg": content})
        shutil.copy(first.with_suffix(".xml"), root / name / "same.xml")
    return root


def test_check_reports_counts_sizes_duplicates_and_problems(with_copies):
    report = json.loads(call("data", "check", with_copies, "--json").stdout)
    assert (report["images"], report["clean_images"], report["formats"]) == (24, 2, ["Pascal VOC"])
    labels = "".join(path.read_text() for path in with_copies.rglob("*.xml"))
    assert report["boxes"]["crack"] == labels.count("<name>crack")
    assert report["box_sizes"]["broken_grid"]["median_wh"][0] == 19
    assert [len(group) for group in report["duplicates"]] == [5]

    (with_copies / "generated-00003.xml").write_text("<annotation>")
    assert (
        "generated-00003.xml: not valid XML" in call("data", "check", with_copies, status=1).stdout
    )


@pytest.mark.parametrize("seed", range(3))
def test_split_keeps_copies_together_and_loses_nothing(with_copies, tmp_path, seed):
    out = tmp_path / "split"
    call("data", "split", with_copies, "--out", out, "--val", 0.3, "--test", 0.2, "--seed", seed)
    samples = load_dataset(out).samples
    assert fingerprint(samples) == fingerprint(load_dataset(with_copies).samples)
    placed = [split for _, split in {(sample.group, sample.split) for sample in samples}]
    assert [placed.count(split) for split in ("train", "val", "test")] == [10, 6, 4]
    assert (
        "not an empty folder" in call("data", "split", with_copies, "--out", out, status=2).stderr
    )


def samples_of(labels):
    return [
        Sample(Path(str(n)), found((label, 1, [0, 0, 9, 9])), str(n), str(n))
        for n, label in enumerate(labels)
    ]


def test_an_image_keeps_its_side_of_the_hold_out_as_the_data_grows():
    samples = samples_of(["crack"] * 2000)
    held_early, held_late = hold_out(samples[:300], 0.1)[1], hold_out(samples, 0.1)[1]
    assert held_early == [sample for sample in samples[:300] if sample in held_late]
    assert 160 < len(held_late) < 240


def test_a_tiny_set_holds_something_out_but_never_a_whole_class():
    training, held = hold_out(samples_of(["a", "b", "c", "c"]), 0.01)
    assert [sample.truth.labels[0] for sample in training + held] == ["a", "b", "c", "c"]
    assert len(held) == 1
    with pytest.raises(InputError, match="too few labelled images"):
        hold_out(samples_of(["a"]), 0.1)


@pytest.fixture
def mirror(tmp_path):
    """An archive laid out like the publisher's behind a local server: its URL and checksum list."""
    files = {"JPEGImages/1.jpg": "one", "Annotations/1.xml": "two", "JPEGImages/2.jpg": "unlisted"}
    with tarfile.open(tmp_path / "set.tar.gz", "w:gz") as archive:
        archive.add(write_files(tmp_path / "source", files), "PV-Multi-Defect-commit")
    lines = [f"{hashlib.sha256(text.encode()).hexdigest()}  val/{n}\n" for n, text in files.items()]
    write_files(tmp_path, {"list": "".join(lines[:2])})
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/set.tar.gz", tmp_path / "list"
        server.shutdown()


def test_fetch_writes_the_listed_files_and_the_credit(mirror, tmp_path):
    out = tmp_path / "out"
    assert fetch_dataset(out, *mirror) == 2
    written = sorted(path.relative_to(out).as_posix() for path in out.rglob("*.*"))
    assert written == ["CREDIT.md", "val/Annotations/1.xml", "val/JPEGImages/1.jpg"]
    assert (out / "val/JPEGImages/1.jpg").read_text() == "one"
    assert "Longlong Li" in (out / "CREDIT.md").read_text()


@pytest.mark.parametrize(
    ("file", "damage", "message"),
    [
        ("list", lambda content: b"0" * 64 + content[64:], "does not match its SHA-256"),
        ("list", lambda content: content + b"00  val/JPEGImages/3.jpg", "lacks 1 files"),
        ("set.tar.gz", lambda content: content[:120], "Nothing was written"),
    ],
)
def test_a_bad_download_leaves_nothing(mirror, tmp_path, file, damage, message):
    (tmp_path / file).write_bytes(damage((tmp_path / file).read_bytes()))
    with pytest.raises(InputError, match=message):
        fetch_dataset(tmp_path / "data" / "out", *mirror)
    assert list((tmp_path / "data").iterdir()) == []


def test_the_fetch_command_names_a_missing_archive(mirror, tmp_path):
    done = call("data", "fetch", "--url", mirror[0] + "x", "--out", tmp_path / "out", status=2)
    assert "404" in done.stderr


@pytest.mark.parametrize("split", ["train", "val"])
def test_the_split_lists_agree_with_the_checksum_list(split):
    listed = [p.name for p in read_checksums(CHECKSUMS) if p.parts[:2] == (split, "JPEGImages")]
    assert (ROOT / f"data/splits/pv-multi-defect-{split}.txt").read_text().split() == listed


def test_the_checksum_list_matches_the_published_files():
    root, listed = real_data("pv-multi-defect"), read_checksums(CHECKSUMS)
    assert {path: sha256_of(root / path) for path in listed} == listed
