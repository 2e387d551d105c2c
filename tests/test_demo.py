from support import read_records, run


def test_the_demo_leaves_pictures_and_keeps_an_earlier_run(tmp_path):
    (tmp_path / "demo").mkdir()
    done = run("demo", "--minutes", 0.25, cwd=tmp_path)
    assert "generated" in done.stdout
    assert list((tmp_path / "demo").iterdir()) == []
    out = tmp_path / "demo-2"
    assert len(list((out / "detections/annotated").glob("*.jpg"))) == 24
    assert len(read_records(out / "detections")) == 24
    assert (out / "evaluation/precision_recall.png").exists()
