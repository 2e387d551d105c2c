import json
import shutil
import subprocess
import threading
import urllib.error
import urllib.request
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from playwright.sync_api import expect

from yolo3_tiny_pv import InputError
from yolo3_tiny_pv.datasets.formats.voc import voc_text
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.imagery.decoding import read_image
from yolo3_tiny_pv.imagery.frame import Photo
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.inspection.decisions import Mark, pair
from yolo3_tiny_pv.inspection.generated.flight import Survey
from yolo3_tiny_pv.inspection.generated.plant import Plant
from yolo3_tiny_pv.inspection.records import Box, Inspection
from yolo3_tiny_pv.inspection.review.flight import InspectionReview
from yolo3_tiny_pv.inspection.review.folder import FolderReview
from yolo3_tiny_pv.inspection.review.server import MAX_BODY_BYTES, serving_review

from browser_support import checked_page, chromium
from support import CLEAN, JPEG, PIXELS, PVDETECT, TRUTH, call, encode, read_records, write_files
from video_support import number_of, numbered, write_video

MARKUP = '<img src=x onerror="alert(1)">'
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def flown(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flown")
    Survey(Plant.draw(3), 12, defects_per_frame=1).fly(folder)
    return folder


@pytest.fixture
def card(flown, tmp_path):
    """A memory card with its inspection in `out`."""
    card = shutil.copytree(flown, tmp_path / "card")
    call("inspect", card, "--out", card / "out")
    return card


@contextmanager
def reviewing(browser, review):
    with serving_review(review) as address, checked_page(browser) as page:
        page.goto(address)
        press(page)
        yield page


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("#saved")).to_have_text("All saved")


def write(page, key, text):
    page.keyboard.press(key)
    page.keyboard.insert_text(text)
    press(page, "Enter")


def drag(page, start, end):
    """Between two pixels of the picture."""
    to_screen = "([x, y]) => new DOMPoint(x, y).matrixTransform(stage.getScreenCTM()).toJSON()"
    for point, button in (start, page.mouse.down), (end, page.mouse.up):
        screen = page.evaluate(to_screen, point)
        page.mouse.move(screen["x"], screen["y"], steps=2)
        button()
    page.evaluate("new Promise(requestAnimationFrame)")
    press(page)


def findings_in(out):
    features = json.loads((out / "findings.geojson").read_text())["features"]
    return {one["properties"]["id"]: one["properties"] for one in features}


def labels_in(folder):
    data = load_dataset(folder)
    assert not data.problems
    return {
        sample.path.name: [(label, [*map(round, box)]) for label, _, box in sample.truth]
        for sample in data.samples
    }


def show_finding(page, review, finding):
    """Choose a finding's best view, and give its frame."""
    index = finding.views[0].frame
    page.click(f"[data-frame='{index}']")
    press(page)
    page.locator("#list li", has_text=finding.id).first.click()
    press(page)
    return review.frames[index]


def test_decisions_change_every_output_and_survive_a_rerun(browser, card):
    out = card / "out"
    before, review = findings_in(out), InspectionReview(out)
    cells = [f for f in Inspection.load(out).findings if f.label == "hot_cell" and f.views[1:]]
    rejected, relabelled, undone = cells[:3]
    with reviewing(browser, review) as page:
        show_finding(page, review, rejected)
        press(page, "r")
        assert list((out / "review-decisions").glob("*.json"))
        assert {"inherited": "rejected", "finding": rejected.id}.items() <= next(
            box
            for box in review.state(rejected.views[1].frame)["boxes"]
            if box.get("finding") == rejected.id
        ).items()
        show_finding(page, review, relabelled)
        write(page, "l", MARKUP)
        write(page, "t", "=1+1 " + MARKUP)
        expect(page.locator("#list [aria-current=true] b")).to_have_text(MARKUP)
        show_finding(page, review, undone)
        press(page, "r", "n", "z")
        expect(page.locator("#list [aria-current=true]")).to_contain_text(f"{undone.id} · Open")
        drag(page, [20, 20], [34, 32])
        expect(page.locator("#findings-progress")).to_have_text(
            f"2 of {len(before)} findings decided"
        )
    reviewed = findings_in(out)
    (drawn,) = reviewed.keys() - before.keys()
    assert before.keys() - reviewed.keys() == {rejected.id}
    assert reviewed[relabelled.id]["label"] == reviewed[drawn]["label"] == MARKUP
    assert reviewed[drawn]["delta_t"] is not None
    assert reviewed[undone.id] == before[undone.id]
    for name in "findings.csv", "findings.kml", "report.html":
        text = (out / name).read_text(encoding="utf-8")
        assert (drawn in text, rejected.id in text, "=1+1" in text) == (True, False, True)
    assert not load_dataset(out).samples

    (card / "100MEDIA").rename(card / "renamed")
    call("inspect", card, "--out", out)
    assert {k: v["label"] for k, v in findings_in(out).items()} == {
        k: v["label"] for k, v in reviewed.items()
    }


def test_from_inspect_through_review_to_finetune(browser, card, model, tmp_path):
    out, checked = card / "out", 10
    frames = Inspection.load(out).frames
    command = [*PVDETECT, "review", out]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            with checked_page(browser) as page:
                page.goto(process.stdout.readline().strip() + "#1")
                press(page)
                page.select_option("#filter", "all")
                press(page, *["Enter"] * (checked + 1), "p", "u")
        finally:
            process.terminate()  # A job in the background ignores Ctrl-C.
        assert f"checked in full: {checked} of 12" in process.communicate(timeout=120)[0]
    samples = load_dataset(out).samples
    assert {sample.path.parent for sample in samples} == {out / "labelled-frames"}
    for sample, frame in zip(samples, frames[:checked], strict=True):
        assert np.array_equal(read_image(sample.path), Photo(frame.source).neutral_pixels)
        np.testing.assert_allclose(
            sample.truth.xyxy.ravel(), np.ravel([b.xyxy for b in frame.boxes]), atol=0.01
        )

    options = "--epochs", 1, "--input-size", 128, "--out", tmp_path / "site"
    call("finetune", "--model", model, "--data", out, *options)
    assert "hot_cell" in ModelFolder.open(tmp_path / "site").info.classes
    # It has seen only grey drawings of the temperatures, and the card's JPEGs are in colour.
    call(
        "detect", samples[0].path, frames[0].source, "--model", tmp_path / "site", "--out", tmp_path
    )
    learnt, original = read_records(tmp_path).values()
    assert (original["fit"], original["detections"]) == (True, learnt["detections"])
    call("inspect", card, "--out", out)
    assert len(Inspection.load(out).frames) == 12


def test_a_plain_folder_is_labelled_by_keyboard_and_mouse(browser, detector, tmp_path):
    files = {"a.jpg": JPEG, "b.png": encode(CLEAN), f"c{MARKUP}.png": encode(PIXELS[::-1])}
    write_files(tmp_path, files)
    with reviewing(browser, FolderReview(tmp_path, ["dirt"], detector)) as page:
        expect(page.locator("#list li")).to_have_count(4)
        press(page, "r", "a")
        assert labels_in(tmp_path) == {}
        press(page, "Enter")
        assert len(labels_in(tmp_path)["a.jpg"]) == 3
        press(page, "Enter", "p")
        assert labels_in(tmp_path)["b.png"] == []

        press(page, "d", "ArrowRight", "ArrowRight", "Shift+ArrowDown")
        assert labels_in(tmp_path)["b.png"] == [("dirt", [92, 90, 104, 103])]
        drag(page, [98, 96], [48, 66])
        drag(page, [55.6, 74.6], [75.6, 84.6])
        write(page, "l", "Broken Grid")
        assert labels_in(tmp_path)["b.png"] == [("broken_grid", [42, 60, 74, 83])]
        press(page, "Delete")
        assert labels_in(tmp_path)["b.png"] == []
        press(page, "Control+z", "z", "z", "y")
        assert labels_in(tmp_path)["b.png"] == [("dirt", [42, 60, 74, 83])]
        press(page, "n", "a")
        expect(page.locator("#name")).to_contain_text(MARKUP)
    assert sorted(labels_in(tmp_path)) == ["a.jpg", "b.png"]
    again = FolderReview(tmp_path, [], detector)
    assert [box["verdict"] for box in again.state(2)["boxes"]].count("accepted") == 1
    assert [frame["complete"] for frame in again.overview()["frames"]] == [True, True, False]


def test_labels_that_were_there_are_edited_in_place_and_kept(tmp_path):
    theirs = voc_text("a.jpg", TRUTH).replace("<size>", "<owner>them</owner><size>")
    write_files(tmp_path, {"images/a.jpg": JPEG, "boxes/a.xml": theirs, "classes.txt": "dirt"})
    write_files(tmp_path, {"b.png": encode(CLEAN), "b.txt": "0 0.5 0.5 0.25 0.25"})
    write_files(tmp_path, {"c.png": encode(CLEAN[::-1]), "c.bmp": encode(PIXELS[::-1], "BMP")})
    review = FolderReview(tmp_path, [], None)
    assert [frame.name for frame in review.frames] == ["c.bmp", "c.png", "images/a.jpg"]
    assert [box["label"] for box in review.state(2)["boxes"]] == TRUTH.labels.tolist()
    for index in range(3):
        mark = Mark(label=f"class {index}", xyxy=(1, 2, 30, 40), verdict="accepted")
        review.save(index, 0, [mark], complete=True)
    labels = {name: boxes[0][0] for name, boxes in labels_in(tmp_path).items()}
    assert labels == {"b.png": "dirt", "c.bmp": "class 0", "c.png": "class 1", "a.jpg": "class 2"}
    assert (tmp_path / "review-decisions/originals/boxes/a.xml").read_text() == theirs


def test_a_videos_frames_become_labels(tmp_path):
    write_video(tmp_path / "a.mp4", [numbered(n) for n in range(80)])
    call("inspect", tmp_path / "a.mp4", "--every", 1, "--out", tmp_path / "out", status=1)
    review = InspectionReview(tmp_path / "out")
    review.save(3, 0, [Mark(label="x", xyxy=(5, 5, 20, 20), verdict="accepted")], complete=True)
    review.close()
    (sample,) = load_dataset(tmp_path / "out").samples
    assert number_of(read_image(sample.path)) == 75
    assert "data:image/jpeg" in (tmp_path / "out/report.html").read_text(encoding="utf-8")


def test_a_card_that_was_used_again_is_not_labelled(card):
    review = InspectionReview(card / "out")
    shutil.copyfile(review.frames[1].source, review.frames[0].source)
    for attempt in partial(review.state, 0), partial(review.save, 0, 0, [], True):
        with pytest.raises(InputError, match="another picture"):
            attempt()
    assert not load_dataset(card / "out").samples


def test_a_verdict_follows_its_defect_to_another_models_box():
    boxes = [Box(label="a", score=1, xyxy=(x, 0, x + 10, 10), model="") for x in (1, 4, 50)]
    near = Mark(label="a", xyxy=(4, 0, 14, 11), found=(4, 0, 14, 11), verdict="rejected")
    drawn = Mark(label="a", xyxy=(80, 0, 90, 10), verdict="accepted")
    assert pair(boxes, [drawn, near]) == [
        *zip(boxes, [None, near, None], strict=True),
        (None, drawn),
    ]


def put(address, content, **headers):
    body = content if isinstance(content, bytes) else json.dumps(content).encode()
    request = urllib.request.Request(address, body, headers, method="PUT")
    try:
        return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).status
    except urllib.error.HTTPError as error:
        return error.code


CHECKED = {"revision": 0, "complete": True, "marks": []}


def test_bad_requests_change_nothing(tmp_path):
    write_files(tmp_path, {"a.jpg": JPEG})
    mark = {"label": "a", "xyxy": [1, 1, 9, 9], "verdict": "accepted"}
    with serving_review(FolderReview(tmp_path, [], None)) as address:
        assert address.startswith("http://127.0.0.1:")
        frame = f"{address}frames/0"
        assert put(f"{address[:-1]}x/frames/0", CHECKED) == 403
        assert put(frame, CHECKED, Host="pv.example") == 403
        assert put(frame, CHECKED, Origin="http://pv.example") == 403
        assert put(frame, b"", **{"Content-Length": MAX_BODY_BYTES + 1}) == 413
        assert put(frame, b"[" * 9999) == put(f"{address}frames/1", CHECKED) == 400
        for fault in {"label": " "}, {"label": "a\0"}, {"xyxy": [500, 1, 600, 9]}, {"xyxy": [1]}:
            assert put(frame, CHECKED | {"marks": [mark | fault]}) == 400
        assert [path.name for path in tmp_path.iterdir()] == ["a.jpg"]
        assert put(frame, CHECKED | {"marks": [mark]}) == 200
        # A second page that has not seen this change cannot wipe it.
        assert put(frame, CHECKED) == 409
    assert labels_in(tmp_path) == {"a.jpg": [("a", [1, 1, 9, 9])]}


def test_another_web_page_cannot_drive_it_even_knowing_the_address(browser, tmp_path):
    write_files(tmp_path, {"images/a.jpg": JPEG, "site/index.html": "<p>Elsewhere"})
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")
    attempts = """async ([address, body]) => {
        const failed = (promise) => promise.then(() => false, () => true);
        const frame = document.body.appendChild(document.createElement("iframe"));
        await new Promise((done) => Object.assign(frame, {onload: done, src: address}));
        await failed(fetch(address + "frames/0", {method: "POST", mode: "no-cors", body}));
        return Promise.all([
            fetch(address + "frames/0", {method: "PUT", body}),
            fetch(address + "frames"),
            Object.assign(new Image(), {src: address + "frames/0/picture"}).decode(),
        ].map(failed));
    }"""
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), handler) as site,
        serving_review(FolderReview(tmp_path / "images", [], None)) as address,
        checked_page(browser) as page,
    ):
        threading.Thread(target=site.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{site.server_port}/")
        assert page.evaluate(attempts, [address, json.dumps(CHECKED)]) == [True] * 3
        assert page.frames[1].locator("#stage").count() == 0
        site.shutdown()
    assert labels_in(tmp_path / "images") == {}


def test_the_page_says_when_a_decision_was_not_saved(browser, tmp_path):
    write_files(tmp_path, {"a.jpg": JPEG})
    with checked_page(browser) as page:
        with serving_review(FolderReview(tmp_path, [], None)) as address:
            page.goto(address)
            press(page)
        page.keyboard.press("d")
        expect(page.locator("#message")).to_contain_text("Not saved")
        expect(page.locator("#list li")).to_have_count(0)
