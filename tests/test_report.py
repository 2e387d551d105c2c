import re
import shutil
from datetime import datetime

import numpy as np
import pytest
from playwright.sync_api import expect

from yolo3_tiny_pv.imagery.decoding import decode_image
from yolo3_tiny_pv.imagery.frame import Photo
from yolo3_tiny_pv.imagery.pose import Pose
from yolo3_tiny_pv.inspection.generated.writing import radiometric_jpeg
from yolo3_tiny_pv.inspection.geo import LocalPlane
from yolo3_tiny_pv.inspection.options import Options, Site
from yolo3_tiny_pv.inspection.pictures import finding_pictures
from yolo3_tiny_pv.inspection.records import (
    BY_TEMPERATURE,
    Box,
    Earlier,
    Finding,
    FrameRecord,
    Inspection,
    View,
)
from yolo3_tiny_pv.inspection.report import write_report

from browser_support import checked_page, chromium

MARKUP = '</script></title>"><img src=x onerror=alert(1)>'
PLANE = LocalPlane(8, 48)
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def inspection_of(folder, count):
    """Findings F1, F2... each a metre further east and 0.3 K warmer, in a frame of 100 by 40 m."""
    celsius = np.full((512, 640), 30, np.float32)
    celsius[100:110, 500:510] = 42
    (folder / "card").mkdir()
    (folder / "card/a.jpg").write_bytes(radiometric_jpeg(celsius, Pose(48, 8)))
    photo = Photo(folder / "card/a.jpg")
    frame = FrameRecord(
        name="a.jpg",
        source=photo.source,
        content_id=photo.content_id,
        size_wh=photo.size_wh,
        footprint=PLANE.to_degrees([(0, 0), (100, 0), (100, 40), (0, 40)]).tolist(),
        judged_by=[BY_TEMPERATURE],
    )

    def box(number):
        """Each is a little larger, so that no two pictures are the same."""
        xyxy = 500, 100, 509 + number, 110
        return Box(label="hot_cell", score=1, xyxy=xyxy, model=BY_TEMPERATURE)

    findings = [
        Finding(
            id=f"F{number}",
            label="hot_cell" if number % 2 else "hot_module",
            score=1,
            model=BY_TEMPERATURE,
            position=PLANE.to_degrees((number, 30)).tolist(),
            delta_t=0.3 * number,
            severity=Options().thresholds.severity(0.3 * number),
            views=[View(frame=0, box=box(number))],
        )
        for number in range(1, count + 1)
    ]
    return Inspection(created=datetime(2025, 6, 1), frames=[frame], findings=findings)


def test_the_report_opens_alone_and_offline_sorts_filters_and_prints(
    browser, tmp_path, monkeypatch
):
    monkeypatch.setattr("yolo3_tiny_pv.inspection.report.MOST_BUILT_CARDS", 10)
    monkeypatch.setattr("yolo3_tiny_pv.inspection.report.MOST_FULL_PICTURES", 60)
    inspection = inspection_of(tmp_path, 70)
    inspection.findings[4].delta_t, inspection.findings[4].severity = None, "not measured"
    inspection.findings[4].position = None
    inspection.frames.append(FrameRecord(name="cut.jpg", source="", problem="truncated"))
    gone = Finding(id="E9", label="hot_cell", score=1, model="", status="gone")
    inspection.findings.append(gone)
    inspection.earlier = Earlier(source="", findings=[])
    alone = shutil.copy(write_report(inspection, tmp_path / "out"), tmp_path / "sent.html")
    with checked_page(browser, offline=True) as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url[:5]))
        page.goto(alone.as_uri())
        summary = page.inner_text("#summary")
        assert "70 findings in 1 frame. The hottest, F70 (hot module), is 21.0" in summary
        assert re.search(r"4\s+High.*33\s+Medium.*32\s+Low.*4,000 m²", summary, re.DOTALL)
        assert "1 frame of 2 could not be used" in summary
        expect(page.locator("#frames")).to_contain_text("cut.jpg")
        expect(page.locator("#signature")).to_contain_text("Signature")

        def listed():
            return page.locator("#list td:first-child:visible").all_inner_texts()

        assert listed() == [f"F{number}" for number in range(70, 20, -1)]
        page.click("#list th:has-text('Id')")
        assert listed()[:11] == ["E9", *(f"F{number}" for number in range(1, 11))]
        page.click("#list th:has-text('ΔT')")
        page.click("#list th:has-text('ΔT')")
        assert listed()[:5] == ["F1", "F2", "F3", "F4", "F6"]
        assert page.locator(".card:visible h3").first.inner_text().startswith("F1 ·")

        # A print has all the findings and their pictures, though the screen shows 50.
        page.emulate_media(media="print")
        printed = page.pdf()
        assert (len(listed()), page.locator(".card img:visible").count()) == (71, 70)
        widths = page.evaluate("[...document.images].map((image) => image.naturalWidth)")
        assert sorted(widths) == [208] * 10 + [320] * 60
        assert printed.count(b"/Type /Page\n") >= 8
        assert printed.count(b"/DCTDecode") == 70
        page.emulate_media(media="screen")

        page.select_option("#grade", "high")
        page.fill("#search", "module")
        assert listed() == ["F68", "F70"]
        area, marker = (page.locator(name).bounding_box() for name in (".covered", "#marker-0"))
        x, y = marker["x"] + marker["width"] / 2, marker["y"] + marker["height"] / 2
        place = (x - area["x"]) / area["width"], (y - area["y"]) / area["height"]
        assert place == pytest.approx((0.7, 0.25), abs=0.01)
        page.click("#list td >> text=F70")
        expect(page.locator("#detail")).to_contain_text("+21.0")
        page.click("#locate")
        expect(page.locator("#scale")).to_have_text("10 m")
    assert set(requests) <= {"file:", "data:"}


@pytest.mark.parametrize("built_cards", [0, 1])
def test_markup_stays_text(browser, tmp_path, monkeypatch, built_cards):
    monkeypatch.setattr("yolo3_tiny_pv.inspection.report.MOST_BUILT_CARDS", built_cards)
    inspection = inspection_of(tmp_path, 1)
    texts = "plant", "inspector", "camera", "cloud_cover", "soiling", "notes"
    inspection.options = Options(site=Site(**dict.fromkeys(texts, MARKUP)))
    for name in "id", "label", "row", "module", "note", "earlier_id":
        setattr(inspection.findings[0], name, MARKUP)
    inspection.frames[0].name, inspection.frames[0].judged_by = MARKUP, [MARKUP]
    inspection.frames.append(FrameRecord(name=MARKUP + "\udcff", source="", problem=MARKUP))
    with checked_page(browser) as page:
        page.goto(write_report(inspection, tmp_path / "out").as_uri())
        page.click("#list td button")
        assert page.title().startswith(MARKUP)
        assert page.locator("img[src=x]").count() == 0
        assert page.locator("script").count() == 1
        for part in "header", "#names", "#list", "#detail", "#frames", "#conditions", "#signature":
            expect(page.locator(part)).to_contain_text(MARKUP)


def test_a_picture_shows_its_defect_and_outlives_the_card(tmp_path):
    inspection = inspection_of(tmp_path, 1)
    pictures = finding_pictures(inspection, tmp_path / "out")
    brightness = decode_image(pictures["F1"]).mean(axis=2)
    assert brightness[115:125, 155:165].min() > brightness[20:90, 20:280].max() + 100
    shutil.rmtree(tmp_path / "card")
    assert finding_pictures(inspection, tmp_path / "out") == pictures
    report = write_report(inspection, tmp_path / "elsewhere").read_text(encoding="utf-8")
    assert "The source file is no longer there" in report


@pytest.mark.parametrize(
    ("problem", "said"), [(None, "No defect was found"), ("blurred", "says nothing of the plant")]
)
def test_no_findings_is_told_apart_from_nothing_inspected(tmp_path, problem, said):
    inspection = inspection_of(tmp_path, 0)
    inspection.frames[0].problem = problem
    report = write_report(inspection, tmp_path / "out").read_text(encoding="utf-8")
    assert said in report
    assert ('id="map"' in report) == (problem is None)
