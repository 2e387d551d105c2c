import json
import signal
import subprocess
import time
from dataclasses import astuple
from fractions import Fraction
from functools import partial

import av
import numpy as np
import pytest
import trustme

from yolo3_tiny_pv import Detector, InputError
from yolo3_tiny_pv.datasets.generated import generate_module
from yolo3_tiny_pv.evaluation.metrics import match_boxes
from yolo3_tiny_pv.imagery import stream, video
from yolo3_tiny_pv.imagery.decoding import read_image, resize
from yolo3_tiny_pv.imagery.sources import find_sources
from yolo3_tiny_pv.imagery.video import read_frames
from yolo3_tiny_pv.inference.footage import for_footage
from yolo3_tiny_pv.inference.reshaping import refit
from yolo3_tiny_pv.inspection.review.flight import InspectionReview

from support import (
    JPEG,
    PIXELS,
    PVDETECT,
    TRUTH,
    blotches,
    call,
    free_ports,
    read_records,
    write_files,
)
from video_support import (
    RATE,
    Camera,
    add_encoder,
    number_of,
    numbered,
    srt,
    write_video,
)

COUNTING = [numbered(number) for number in range(100)]
TRACK = srt(*(f"GPS(2.0,{41 + second / 1000},16) BAROMETER:30" for second in range(5)))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.MP4", {"bf": "2"}),
        ("a: 한국.mov", {"pixel_format": "yuv420p10le"}),
        ("a.mkv", {}),
        ("a.ts", {"bf": "2"}),
        ("a.avi", {"codec": "mjpeg", "pixel_format": "yuvj420p"}),
    ],
)
def test_every_frame_comes_in_order_and_can_be_read_again(tmp_path, name, options):
    path = write_video(tmp_path / name, COUNTING, **options)
    sources = find_sources([tmp_path])
    shots = list(sources)
    assert [number_of(shot.read()) for shot in shots] == list(range(100))
    assert (shots[7].name, shots[7].seconds) == (f"{name}#000007", pytest.approx(7 / RATE))
    assert sources.count == pytest.approx(100, abs=3)
    again = read_frames(str(path), {str(n): shots[n].seconds for n in (99, 0, 3, 77)})
    assert [(key, number_of(pixels)) for key, pixels in again] == [
        (str(n), n) for n in (0, 3, 77, 99)
    ]


def test_a_turned_video_is_upright(tmp_path):
    path = write_video(tmp_path / "a.mp4", [np.rot90(numbered(37)).copy()], rotation=-90)
    assert [number_of(shot.read()) for shot in find_sources([path])] == [37]


def test_frames_take_their_place_from_the_srt_beside_the_video(tmp_path):
    write_video(tmp_path / "DJI_0001.MP4", COUNTING)
    write_files(tmp_path, {"dji_0001.srt": TRACK, "DJI_0001.LRF": b"preview"})
    shots = list(find_sources(sorted(tmp_path.iterdir()), every=0.5))
    assert [shot.frame for shot in shots] == [0, 13, 25, 38, 50, 63, 75, 88]
    assert astuple(shots[1].fix.pose)[:3] == pytest.approx((41.00052, 2, 30), abs=1e-9)


def test_subtitles_inside_the_video_serve_too(tmp_path):
    with av.open(tmp_path / "a.mkv", "w") as container:
        picture, text = add_encoder(container, (192, 64)), container.add_mux_stream("subrip")
        packet = av.Packet(b"GPS (2.5, 41.5, 17), H 20.5m")
        packet.stream, packet.pts, packet.dts, packet.time_base = text, 0, 0, Fraction(1, 1000)
        container.mux(packet)
        container.mux(picture.encode(av.VideoFrame.from_ndarray(COUNTING[0], "rgb24")))
        container.mux(picture.encode())
    assert [astuple(shot.fix.pose)[:3] for shot in find_sources([tmp_path])] == [(41.5, 2.5, 20.5)]


def test_a_memory_card_of_photos_and_videos(tmp_path, model):
    card, out = tmp_path / "card", tmp_path / "out"
    write_video(card / "100MEDIA/a.mp4", [PIXELS] * 3)
    write_files(card, {"100MEDIA/a.srt": TRACK, "101MEDIA/b.jpg": JPEG})
    call("detect", card, "--model", model, "--out", out, "--annotate")
    records = read_records(out)
    assert list(records) == [*(f"100MEDIA/a.mp4#00000{n}" for n in range(3)), "101MEDIA/b.jpg"]
    record = records["100MEDIA/a.mp4#000002"]
    assert (record["frame"], record["seconds"], record["width"]) == (2, 0.08, len(PIXELS))
    assert record["drone"] == {"latitude": 41.00008, "longitude": 2, "height_m": 30}
    assert sorted(box["label"] for box in record["detections"]) == sorted(TRUTH.labels)
    assert read_image(out / "annotated/100MEDIA/a.mp4#000002.jpg").shape == PIXELS.shape


def test_the_longest_file_name_still_gets_its_picture(tmp_path, model):
    write_files(tmp_path, {f"in/{'a' * 251}.jpg": JPEG})
    call("detect", tmp_path / "in", "--model", model, "--out", tmp_path, "--annotate")
    assert len(list(tmp_path.glob("annotated/*.jpg"))) == 1


def test_broken_videos_are_reported_and_the_rest_is_read(tmp_path, model):
    card, out = tmp_path / "card", tmp_path / "out"
    whole = write_video(card / "whole.mp4", [PIXELS] * 2).read_bytes()
    indexed = write_video(tmp_path / "a.mp4", COUNTING[:40], muxing={"movflags": "faststart"})
    playlist = f"ffconcat version 1.0\nfile {'whole.mp4'}\n"
    write_files(card, {"empty.mp4": b"", "no-index.mp4": whole[:-900], "playlist.mp4": playlist})
    write_files(card, {"cut.mp4": indexed.read_bytes()[:-600], "whole.srt": srt("GPS(1,2,3.5)")})
    done = call("detect", card, "--model", model, "--out", out, status=1)
    records = read_records(out)
    for name in "empty.mp4", "no-index.mp4", "playlist.mp4":
        assert records[name]["error"] == video.NOT_A_VIDEO
    assert "of 40 frames" in records["cut.mp4"]["error"]
    assert "error" not in records["cut.mp4#000010"]
    assert records["whole.mp4#000001"]["detections"]
    assert "whole.mp4 has no positions" in done.stderr


def test_a_damaged_frame_is_never_clean(tmp_path):
    noise = np.random.default_rng(0).integers(0, 256, (3, 64, 192, 3), np.uint8)
    path = write_video(tmp_path / "a.mp4", list(noise), g="1")
    content = path.read_bytes()
    middle = len(content) // 2
    path.write_bytes(content[:middle] + bytes(2000) + content[middle + 2000 :])
    first, damaged, last = find_sources([path])
    assert first.read().shape == last.read().shape
    with pytest.raises(InputError, match="a damaged frame"):
        damaged.read()


def test_the_limit_on_a_frames_pixels(tmp_path, monkeypatch):
    monkeypatch.setattr(video, "MAX_FRAME_PIXELS", 10_000)
    (shot,) = find_sources([write_video(tmp_path / "a.mp4", COUNTING[:2])])
    with pytest.raises(InputError, match="limit of 10,000 pixels"):
        shot.read()


@pytest.mark.parametrize("size_wh", [(608, 608), (1024, 672)])
@pytest.mark.parametrize("shipped", ["generic", "generic-large"])
def test_the_refitted_graph_gives_the_square_ones_boxes(shipped, size_wh):
    square = Detector.load(shipped).backend()
    tile = np.full((608, 608, 3), 120, np.uint8)
    tile[200:392, 200:392] = PIXELS
    # Only the picture's place changes, by whole cells of the coarsest scale.
    (left, top), frame = np.subtract(size_wh, 608), np.full((*size_wh[::-1], 3), 120, np.uint8)
    frame[top:, left:] = tile
    results = (
        square.run([tile], 1e-4),
        square.altered(partial(refit, size_wh=size_wh)).run([frame], 1e-4),
    )
    expected, found = (result[0].candidates for result in results)
    for row in expected.scores.argsort()[-5:]:
        assert np.abs(found.xyxy - [left, top] * 2 - expected.xyxy[row]).max(axis=1).min() < 3


def test_footage_finds_what_photos_do_near_and_far(detector):
    rng = np.random.default_rng(3)
    modules = [generate_module(rng, len(PIXELS), defects=3) for _ in range(6)]
    far = np.vstack([np.hstack([pixels for pixels, _ in modules[n : n + 3]]) for n in (0, 3)])
    near, footage = resize(PIXELS, (576, 576)), for_footage(detector)
    for frame in far, near, near, far:
        photo, found = detector.find(frame), footage.find(frame)
        assert found.fit
        assert len(photo) >= 4
        assert (match_boxes(photo, found) >= 0).mean() >= 0.75
    assert footage._can_refit
    assert not footage.find(blotches(1, (576, 384))).fit


def test_a_slow_reader_gets_the_newest_frame_and_drops_are_counted(tmp_path):
    with Camera(tmp_path).on() as camera:
        sources, seen = find_sources([camera.url]), []

        def slow(shot):
            seen.append((number_of(shot.read()), shot.frame))
            arrived = sources.stream.received
            while sources.stream.received < arrived + 10:
                time.sleep(0.01)
            if len(seen) == 4:
                sources.stream.stop()

        list(sources.map(slow))
    shown, counted = np.array(seen).T
    assert np.diff(shown).min() >= 10
    assert np.diff(counted).tolist() == np.diff(shown).tolist()
    assert f"Dropped: {sources.stream.received - 4}." in sources.notes()[0]


def test_a_broken_stream_is_reconnected_and_at_last_given_up(tmp_path, monkeypatch):
    camera = Camera(tmp_path)
    sources = find_sources([camera.url])
    shots = iter(sources)
    with camera.on():
        next(shots).read()
    last_before = camera.sent + 5
    with camera.on():
        assert any(number_of(shot.read()) > last_before for shot in shots)
    monkeypatch.setattr(stream, "GIVE_UP_SECONDS", 0.5)
    list(shots)
    assert sources.stream.reconnections == 1
    assert "did not come back" in sources.notes()[1]


def test_ctrl_c_ends_a_stream_with_its_results_and_no_password(tmp_path):
    out = tmp_path / "out"
    with Camera(tmp_path).on() as camera:
        command = [*PVDETECT, "detect", camera.url, "--out", out, "--annotate", "--every", "0.2"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            lines = out / "detections.jsonl"
            while process.poll() is None and not (lines.exists() and lines.read_text()):
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            messages = process.communicate(timeout=60)[1]
        refused = call("detect", camera.url.replace("2@", "3@"), "--out", out, status=2)
    assert "Frames received" in messages
    record = json.loads(lines.read_text().splitlines()[0])
    assert record["image"].startswith(f"rtsp://127.0.0.1:{camera.port}/live#")
    assert (record["width"], record["height"]) == (192, 64)
    assert "401" in refused.stderr
    names = "".join(path.name for path in out.rglob("*.jpg"))
    assert "live" in names
    assert "hunter" not in messages + refused.stderr + lines.read_text() + names


def test_a_secure_stream_needs_a_trusted_certificate(tmp_path, monkeypatch):
    camera, authority = Camera(tmp_path), trustme.CA()
    url = camera.secure_url(authority)
    with camera.on(), authority.cert_pem.tempfile() as trusted:
        with pytest.raises(InputError, match="cannot read the stream"):
            list(find_sources([url], seconds=0.1))
        monkeypatch.setenv("SSL_CERT_FILE", trusted)
        assert list(find_sources([url], seconds=0.1))


def test_a_streams_findings_keep_their_frames_for_the_report_and_the_review(tmp_path):
    with Camera(tmp_path).on() as camera:
        options = "--seconds", 0.1, "--min-score", 0.001, "--out", tmp_path / "out"
        # Whether the model fits depends on which frame is caught.
        call("inspect", camera.url, *options, status=(0, 1))
    assert "data:image/jpeg" in (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert "hunter" not in (tmp_path / "out/inspection.json").read_text()
    assert InspectionReview(tmp_path / "out").open(0).size_wh == (192, 64)


def test_a_stream_that_is_not_there_fails_at_once(tmp_path):
    done = call(
        "detect", f"rtsp://127.0.0.1:{free_ports(1)[0]}/a", "--out", tmp_path / "o", status=2
    )
    assert "cannot read the stream: Connection refused" in done.stderr
    assert not (tmp_path / "o").exists()


def test_passwords_are_left_out_of_a_streams_name():
    url = "rtsp://me:p@ss/w?rd@camera:554/user=a&password=b&channel=1?token=c"
    assert stream.without_secrets(url) == "rtsp://camera:554/user=a&password=&channel=1"
