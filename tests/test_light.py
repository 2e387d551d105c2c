"""The light installation, made by hiding every library that it would not install."""

import json
import re
import sys
from importlib.metadata import packages_distributions, requires

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support import JPEG, ROOT, read_records, run, write_files

PROGRAM = """
import json, runpy, sys
sys.modules.update(dict.fromkeys(set(sys.argv[1].split()) - set(sys.modules)))
import yolo3_tiny_pv.imagery.video, yolo3_tiny_pv.inspection.review.server
for line in sys.argv[2:]:
    sys.argv = ["pvdetect", *line.split()]
    try:
        runpy.run_module("yolo3_tiny_pv", run_name="__main__")
    except SystemExit as stop:
        print("status", stop.code)
"""


def installed_by(names):
    found, waiting = set(), list(names)
    while waiting:
        if (name := canonicalize_name(waiting.pop())) not in found:
            found.add(name)
            needs = map(Requirement, requires(name) or ())
            waiting += [one.name for one in needs if not one.marker or one.marker.evaluate()]
    return found


def test_it_detects_and_inspects_and_says_what_the_rest_needs(generated, tmp_path):
    listed = re.findall(r"^\w\S*", (ROOT / "requirements-light.txt").read_text(), re.MULTILINE)
    present = installed_by(listed) | {"yolo3-tiny-pv"}
    hidden = [
        module
        for module, owners in packages_distributions().items()
        if present.isdisjoint(map(canonicalize_name, owners))
    ]
    assert {"tensorflow", "keras", "nncf", "grpc"} <= set(hidden)
    outline = {"type": "Polygon", "coordinates": [[[9, 48], [9.001, 48], [9, 48.001], [9, 48]]]}
    write_files(tmp_path, {"a.jpg": JPEG, "plant.geojson": json.dumps(outline)})
    (tmp_path / "set").symlink_to(generated / "unseen")
    working = "detect a.jpg --out found", "inspect a.jpg --out flight", "data check set"
    working += ("route plant.geojson --out a.kml",)
    lacking = "train --data set --out m", "finetune --data set --out m", "export --repository r"
    lacking += "serve --repository .", "evaluate --data set"
    words = " ".join(hidden), *working, *lacking
    done = run("-c", PROGRAM, *words, command=[sys.executable], cwd=tmp_path)
    statuses = re.findall(r"^status (\d)", done.stdout, re.MULTILINE)
    assert [status == "2" for status in statuses] == [False] * 4 + [True] * 5, done.stderr
    assert done.stderr.count("run: pip install yolo3-tiny-pv") == len(lacking)
    assert list(read_records(tmp_path / "found")) == ["a.jpg"]
    assert (tmp_path / "flight/report.html").exists()
