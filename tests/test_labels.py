"""Every label format, as people and their tools write it, gives the same data set."""

import json

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from yolo3_tiny_pv import InputError
from yolo3_tiny_pv.datasets.dataset import count_boxes, fingerprint
from yolo3_tiny_pv.datasets.loading import load_dataset

from support import blotches, encode, real_data, write_files

A, B = encode(blotches(0)), encode(blotches(1))
IMAGES = {"a.png": A, "b.png": B}
EXPECTED = {"a": [("crack", [20, 10, 60, 50]), ("hot_spot", [100, 50, 200, 100])], "b": []}


def voc(*objects, head=""):
    box = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>"
    body = (
        f"<object><name>{n}</name><bndbox>{box.format(*b)}</bndbox></object>" for n, b in objects
    )
    return f"<annotation>{head}{''.join(body)}</annotation>"


def coco(folder="", **changes):
    document = {
        "images": [
            {"id": 7, "file_name": f"{folder}a.png"},
            {"id": 3, "file_name": f"{folder}b.png"},
        ],
        "categories": [
            {"id": 0, "name": "all"},
            {"id": 9, "name": "crack"},
            {"id": 4, "name": "hot_spot"},
        ],
        "annotations": [
            {"image_id": 7, "category_id": 9, "bbox": [20, 10, 40, 40]},
            {"image_id": 7, "category_id": 4, "bbox": [100, 50, 100, 50]},
        ],
    }
    return json.dumps(document | changes)


def labelme(*shapes, image="a.png"):
    keys = "label", "shape_type", "points", "group_id"
    rows = [dict(zip(keys, shape, strict=False)) for shape in shapes]
    return json.dumps({"shapes": rows, "imagePath": image, "imageData": "AAAA"})


HOT_SPOT = "hot_spot", "rectangle", [[200, 100], [100, 50]]
LABELME = {
    "a.json": labelme(("crack", "rectangle", [[20, 10], [60, 50]]), HOT_SPOT),
    "b.json": labelme(image="b.png"),
}
VOC = {"a.xml": voc(*EXPECTED["a"]), "b.xml": voc()}
YOLO_ROWS = "0 0.2 0.3 0.2 0.4\n1 0.75 0.75 0.5 0.5\n"
YOLO = {"a.txt": YOLO_ROWS, "b.txt": "", "classes.txt": "crack\nhot_spot\n"}
HEADER = "filename,class,xmin,ymin,xmax,ymax\n"
TABLE = HEADER + "a.png,crack,20,10,60,50\na.png,hot_spot,100,50,200,100\nb.png,,,,,\n"
STALE = r"<filename>b.png</filename><path>C:\x\b.png</path><size><width>0</width></size>"

FLAT = {
    "voc": VOC,
    "voc with a stale header": VOC | {"a.xml": voc(*EXPECTED["a"], head=STALE)},
    "voc, empty file": VOC | {"b.xml": "\r\n"},
    "voc, reversed and outside": VOC
    | {"a.xml": voc(("crack", [60, 50, 20, 10]), ("hot_spot", [100, 50, 201, 101]))},
    "voc, a box twice": VOC | {"a.xml": voc(*EXPECTED["a"] * 2)},
    "yolo": YOLO,
    "yolo from Notepad": YOLO | {"a.txt": "\ufeff" + YOLO_ROWS.replace("\n", "\r\n\r\n")},
    "yolo polygon": YOLO | {"a.txt": "0 .1 .1 .3 .2 .2 .5\n1 0.75 0.75 0.5 0.5"},
    "coco": {"_annotations.coco.json": coco()},
    "coco from another machine": {"labels.json": coco("D:\\flight\\")},
    "csv": {"labels.csv": TABLE},
    "csv with -1": {"labels.csv": TABLE.replace(",,,,,", ",no_defect,-1,-1,-1,-1")},
    "csv with a title": {"labels.csv": f"Plant 4\n\n{TABLE}\n,,,,,\n"},
    "csv from a German spreadsheet": {
        "labels.csv": "\ufeffYMax;XMax;Y Min;X Min;Label;Image\r\n50,0;60,0;10;20;crack;a.png\r\n"
        "100;200;50;100;hot_spot;A.PNG\r\n;;;;;b.png\r\n"
    },
    "csv with units and totals": {
        "labels.csv": "sep=\t\nFile\tClass\tx1 (px)\ty1 (px)\tx2 (px)\ty2 (px)\n"
        + "\t\tpx\tpx\tpx\tpx\n"
        + TABLE.removeprefix(HEADER).replace(",", "\t")
        + "Total\t\t120\t60\t260\t150\n"
    },
    "csv from R": {"labels.csv": TABLE.replace(",,,,,", ",NA,NA,NA,NA,NA")},
    "csv of two joined files": {"labels.csv": TABLE.replace("b.png", HEADER + "b.png")},
    "csv with sizes": {
        "labels.csv": "label_name,bbox_x,bbox_y,bbox_width,bbox_height,image_name,image_width\n"
        "crack,20,10,40,40,a.png,200\nhot_spot,100,50,100,50,a.png,200\n,,,,,b.png,200\n"
    },
    "csv with thousands": {"labels.csv": TABLE.replace(",200,", ',"1,200.0",')},
    "labelme": LABELME,
    "labelme, circle and stale path": LABELME
    | {
        "a.json": labelme(("crack", "circle", [[40, 30], [52, 46]]), HOT_SPOT, image="..\\x\\b.png")
    },
    "labelme, two polygons of one object": LABELME
    | {
        "a.json": labelme(
            ("crack", "polygon", [[20, 10], [30, 12], [25, 20]], 0),
            ("crack", "linestrip", [[50, 40], [60, 50]], 0),
            HOT_SPOT,
        )
    },
    "voc named after the whole file": {"a.png.xml": VOC["a.xml"], "b.png.xml": voc()},
    "yolo with commas": YOLO | {"a.txt": YOLO_ROWS.replace(" ", ",")},
    "yolo beside another program's settings": YOLO | {"compose.yaml": "a: [\n---"},
    "two formats that agree": VOC | YOLO,
    "beside other files": VOC
    | {
        "README.txt": "hello",
        "notes.csv": "a,b\n1,2",
        "meta.json": "{}",
        "detections.csv": "image,status,label,score,x1,y1,x2,y2\nb.png,defect,crack,0.9,1,1,9,9",
    },
}
NESTED = {
    "voc devkit": {f"JPEGImages/{n}": c for n, c in IMAGES.items()}
    | {f"Annotations/{n}": c for n, c in VOC.items()},
    "roboflow": {
        "data.yaml": "train: ../train/images\nval: ../valid/images\nnames: [crack, hot_spot]",
        "train/images/a.png": A,
        "train/labels/a.txt": YOLO_ROWS,
        "valid/images/b.png": B,
        "valid/labels/b.txt": "",
    },
}


def boxes_of(sample):
    return [(label, np.round(box, 2).tolist()) for label, _, box in sample.truth]


@pytest.mark.parametrize("case", [*FLAT, *NESTED])
def test_every_form_gives_the_same_data_set(tmp_path, case):
    dataset = load_dataset(write_files(tmp_path / "case", NESTED.get(case) or IMAGES | FLAT[case]))
    assert dataset.problems == []
    assert {sample.path.stem: boxes_of(sample) for sample in dataset.samples} == EXPECTED
    assert [sample.truth.size_wh for sample in dataset.samples] == [(200, 100)] * 2
    plain = load_dataset(write_files(tmp_path / "plain", IMAGES | VOC))
    assert fingerprint(dataset.samples) == fingerprint(plain.samples)


@pytest.mark.parametrize(
    "files",
    [
        {
            "data.yaml": "names: {0: crack, 1: hot_spot}",
            "images/train/x.png": A,
            "images/val/x.png": B,
            "labels/train/x.txt": YOLO_ROWS,
            "labels/val/x.txt": "",
        },
        {
            "train2017/x.png": A,
            "val2017/x.png": B,
            "annotations/instances_train2017.json": coco(images=[{"id": 7, "file_name": "x.png"}]),
            "annotations/instances_val2017.json": coco(
                images=[{"id": 7, "file_name": "x.png"}], annotations=[]
            ),
        },
        {"train/x.png": A, "train/x.xml": VOC["a.xml"], "valid/x.png": B, "valid/x.xml": voc()},
    ],
)
def test_one_name_in_two_splits_keeps_its_own_labels(tmp_path, files):
    dataset = load_dataset(write_files(tmp_path, files))
    assert {s.split: boxes_of(s) for s in dataset.samples} == {"train": EXPECTED["a"], "val": []}


def test_spellings_of_a_class_are_one_class(tmp_path):
    names = ["hot_spot", "Hot Spot", "hotspot"]
    labels = {"a.xml": voc(*((name, [n, 2, 50, 50]) for n, name in enumerate(names)))}
    assert count_boxes(load_dataset(write_files(tmp_path, IMAGES | labels)).samples) == {
        "hot_spot": 3
    }


def test_grades_and_names_that_yaml_would_convert_stay_classes_of_their_own(tmp_path):
    names = ["A+", "A", "A-", "no", "010"]
    rows = "".join(f"{n} .5 .5 .{n + 1} .2\n" for n in range(5))
    files = IMAGES | {"a.txt": rows, "data.yaml": f"Names: [{', '.join(names)}]"}
    assert load_dataset(write_files(tmp_path, files)).samples[0].truth.labels.tolist() == names


@pytest.mark.parametrize("layout", ["beside", "apart", "table"])
def test_many_memory_cards_with_the_same_names_keep_their_own_labels(tmp_path, layout):
    files, table = {"classes.txt": "crack"}, HEADER
    for n in range(1, 13):
        files[f"images/{n}/DJI_0001.png"] = A
        table += f"{n}/DJI_0001.png,crack,{n},1,50,50\n"
        folder = {"beside": "images", "apart": "Annotations"}.get(layout)
        files |= {f"{folder}/{n}/DJI_0001.xml": voc(("crack", [n, 1, 50, 50]))} if folder else {}
    files |= {"labels.csv": table} if layout == "table" else {}
    samples = load_dataset(write_files(tmp_path, files)).samples
    assert [int(s.path.parent.name) - s.truth.xyxy[0, 0] for s in samples] == [0] * 12


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        (YOLO | {"a.txt": "\n0 40 30 40 40"}, r"a\.txt, line 2: .*not pixels"),
        (YOLO | {"a.txt": "2 .2 .2 .1 .1"}, r"a\.txt, line 1: class 2 is not among the 2"),
        (YOLO | {"a.txt": "0 .2 .2 .1"}, r"a\.txt, line 1: expected a class and 4 numbers"),
        (YOLO | {"a.txt": "0 .2 .2 .1 nan"}, r"a\.txt, line 1: 'nan' is not a number"),
        ({"a.txt": YOLO_ROWS}, r"a\.txt: no data\.yaml or classes\.txt"),
        ({"a.xml": VOC["a.xml"][:-20]}, r"a\.xml: not valid XML"),
        ({"a.xml": voc(("crack", [1, 2, "", 4]))}, r"a\.xml, object 1: needs"),
        ({"l.json": coco(categories=[])}, r"l\.json, annotation 1: .*not listed"),
        ({"l.json": coco()[:-9]}, r"l\.json: not valid JSON"),
        ({"l.csv": HEADER + "a.png,crack,1,2,x,4"}, r"l\.csv, line 2: 'x' is not a number"),
        ({"l.csv": HEADER + "a.png,crack,.1,.2,.3,.4"}, r"l\.csv, line 2: .*must be pixels"),
        ({"l.csv": HEADER + "a.png,crack,1,5,2,5,30,40"}, r"l\.csv, line 2: more cells"),
        ({"l.csv": "filename,xmin,ymin,xmax,ymax\n"}, r"l\.csv: .*no column for class"),
        ({"l.csv": TABLE.encode("utf-16")}, r"l\.csv: not UTF-8"),
        (
            {"l.csv": HEADER + 'a.png,crack,1,2,"1,200",4'},
            "line 2: '1,200' could be 1200 or about 1",
        ),
        ({"l.csv": "image,label,x,y,w,h\n"}, r"l\.csv: x and y could be a corner or the centre"),
        ({"l.csv": "class," + HEADER}, r"l\.csv: .*two columns for class"),
        ({"a.json": labelme(("crack", "circle", [[1, 2]]))}, r"a\.json, shape 1: a circle needs"),
        ({"a.json": labelme((" ", "line", [[1, 2], [5, 6]]))}, "shape 1: a box has no class"),
        ({"a.json": LABELME["a.json"][:8]}, r"a\.json: not valid JSON"),
        (VOC | YOLO | {"a.txt": "0 .5 .5 .1 .1"}, "label it differently"),
        ({}, "no images with Pascal VOC"),
    ],
)
def test_a_broken_label_is_an_error_that_names_its_place(tmp_path, labels, message):
    with pytest.raises(InputError, match=message):
        load_dataset(write_files(tmp_path, IMAGES | labels)).require_usable()


def test_what_cannot_be_used_is_left_out_and_reported(tmp_path):
    files = IMAGES | {"a.xml": voc(("crack", [5, 5, 5, 9]), *EXPECTED["a"])}
    files |= {"gone.xml": voc(), "cut.png": A[:99], "cut.xml": voc()}
    dataset = load_dataset(write_files(tmp_path, files))
    dataset.require_usable()
    assert [boxes_of(sample) for sample in dataset.samples] == [EXPECTED["a"]]
    assert dataset.unlabelled == [tmp_path / "b.png"]
    for problem, text in zip(
        dataset.problems, ["'gone' is missing", "damaged", "no area"], strict=True
    ):
        assert text in problem.message


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(["voc", "yolo", "coco", "csv", "labelme"]),
    st.integers(0, 400),
    st.text('0-9.,;e"<\n ', max_size=4),
)
def test_a_mistyped_file_gives_problems_or_boxes_inside_the_image(tmp_path, case, place, typed):
    name, text = next(iter(FLAT[case].items()))
    place %= len(text)
    files = IMAGES | FLAT[case] | {name: text[:place] + typed + text[place + 1 :]}
    dataset = load_dataset(write_files(tmp_path / case, files))
    for _, _, (x1, y1, x2, y2) in (box for sample in dataset.samples for box in sample.truth):
        assert 0 <= x1 < x2 <= 200
        assert 0 <= y1 < y2 <= 100


@pytest.mark.parametrize(
    ("folder", "images", "label", "boxes"),
    [("pv-multi-defect/val", 157, "scratch", 219), ("rgb-site", 152, "Dusty", 61)],
)
def test_published_data_sets_load(folder, images, label, boxes):
    dataset = load_dataset(real_data(folder))
    assert (len(dataset.samples), count_boxes(dataset.samples)[label]) == (images, boxes)
    assert dataset.problems == []


def test_rows_of_minus_one_in_published_data_are_clean_frames():
    samples = load_dataset(real_data("thermal-site/draw-1")).samples
    assert list(count_boxes(samples)) == ["hotspot"]
    assert sum(not len(sample.truth) for sample in samples) == 5
