import re

from yolo3_tiny_pv.inference.model_folder import ModelFolder

from support import call, read_records


def test_the_demo_runs_the_loop_and_keeps_an_earlier_run(tmp_path, quick_training, monkeypatch):
    monkeypatch.setattr("yolo3_tiny_pv.cli.demo.SIZE", 128)
    (tmp_path / "demo").mkdir()
    said = call("demo", "--minutes", 0.06, cwd=tmp_path).stdout
    assert "generated" in said
    assert list((tmp_path / "demo").iterdir()) == []
    out = tmp_path / "demo-2"
    assert len(list((out / "detections/annotated").glob("*.jpg"))) == 24
    assert len(read_records(out / "detections")) == 24
    assert (out / "evaluation/precision_recall.png").exists()

    # So short a run depends on the machine's speed, so the scores themselves are not checked.
    assert re.search(r"version 1.*; mAP50 on \d+ held-out images: .* tuned, .* in use", said)
    assert re.search("Version 2 is (published|refused)", said)
    rows = re.findall(r"^(north|south) +(before|after) +[\d.]+ +(\S.*)$", said, re.MULTILINE)
    assert len(rows) == 4
    assert all(ModelFolder.open(path).parts() for *_, path in rows)
    assert ModelFolder.open(rows[1][2]).id == ModelFolder.open(out / "model").id
