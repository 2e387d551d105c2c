"""How soon input past each limit is refused, by a whole process under a 2 GB cap on memory."""

import json
import struct
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer

from benchmarks.processes import measure
from benchmarks.timing import print_row
from yolo3_tiny_pv.imagery.decoding import encode_image

MEMORY_CAP = 2_000_000_000
BMP = encode_image(np.zeros((8, 8, 3), np.uint8), ".bmp")
DETECT, CHECK = "detect a.bmp --out out", "data check ."
TRAIN, ROUTE = "train --config a.yaml --data . --out out", "route a.kmz --out out.kml"
HEADER, CORNERS = "filename,class,xmin,ymin,xmax,ymax\n", "1,1,5,5"
VOC_BOX = "<object><name>a</name><bndbox><xmin>1</xmin></bndbox></object>"
SHAPE = {"label": "a", "points": [[1, 1], [5, 5]]}
COCO = {"images": [{"id": 1, "file_name": "a.bmp"}], "categories": [{"id": 1, "name": "a"}]}
COCO_BOX = {"image_id": 1, "category_id": 1, "bbox": [1, 1, 4, 4]}
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


class Case(NamedTuple):
    title: str
    command: str
    # Text, bytes, the size of a file of zeros, or a function that writes the file.
    files: Mapping[str, str | bytes | int | Callable[[Path], None]]
    # As the message must name it.
    limit: str

    def write(self, folder: Path) -> None:
        for name, content in {"a.bmp": BMP, **self.files}.items():
            with (folder / name).open("wb") as file:
                if isinstance(content, int):
                    file.truncate(content)
                elif isinstance(content, str | bytes):
                    file.write(content.encode() if isinstance(content, str) else content)
                else:
                    content(folder / name)


def _swollen_kmz(path: Path) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("doc.kml", "<kml/>")
        archive.infolist()[0].file_size = 2_000_000_000


CASES = [
    Case(
        "Pixels",
        DETECT,
        {"a.bmp": BMP[:18] + struct.pack("<2i", 10**5, 10**5) + BMP[26:]},
        "170,000,000 pixels",
    ),
    Case("Image file", DETECT, {"a.bmp": 2**30 + 1}, "1,073,741,824 bytes"),
    Case("COCO file", CHECK, {"a.json": 2**28 + 1}, "268,435,456 bytes"),
    Case("CSV file", CHECK, {"a.csv": 2**28 + 1}, "268,435,456 bytes"),
    Case("VOC file", CHECK, {"a.xml": 2**23 + 1}, "8,388,608 bytes"),
    Case("YOLO file", CHECK, {"a.txt": 2**23 + 1}, "8,388,608 bytes"),
    Case(
        "Boxes, VOC", CHECK, {"a.xml": f"<annotation>{VOC_BOX * 10**4}</annotation>"}, "5,000 boxes"
    ),
    Case("Boxes, YOLO", CHECK, {"a.txt": "0 .5 .5 .1 .1\n" * 10**5}, "5,000 boxes"),
    Case("Boxes, CSV", CHECK, {"a.csv": HEADER + f"a.bmp,a,{CORNERS}\n" * 10**5}, "5,000 boxes"),
    Case(
        "Boxes, COCO",
        CHECK,
        {"a.json": json.dumps(COCO | {"annotations": [COCO_BOX] * 10**4})},
        "5,000 boxes",
    ),
    Case(
        "Boxes, LabelMe", CHECK, {"a.json": json.dumps({"shapes": [SHAPE] * 10**4})}, "5,000 boxes"
    ),
    Case(
        "Classes",
        CHECK,
        {"a.csv": HEADER + "".join(f"a.bmp,c{n},{CORNERS}\n" for n in range(1001))},
        "1,000 classes",
    ),
    Case("Class name", CHECK, {"a.csv": f"{HEADER}a.bmp,{'a' * 201},{CORNERS}"}, "200 letters"),
    Case("JSON nesting", CHECK, {"a.json": "[" * 10**6}, "200 levels"),
    Case("YAML file", TRAIN, {"a.yaml": 2**18 + 1}, "262,144 bytes"),
    Case("YAML nesting", TRAIN, {"a.yaml": "[" * 10**5}, "32 levels"),
    Case("YAML aliases", TRAIN, {"a.yaml": ALIASES}, "16 aliases"),
    Case("Unpacked KMZ", ROUTE, {"a.kmz": _swollen_kmz}, "bytes"),
]


def main() -> None:
    print_row("Past the limit on", "Seconds", "Peak MB", "Limit named")
    print("|---" * 4 + "|")
    for case in CASES:
        with tempfile.TemporaryDirectory() as folder:
            case.write(Path(folder))
            run = measure(*case.command.split(), cwd=Path(folder), memory_cap=MEMORY_CAP)
        is_named = run.status == 2 and case.limit in run.said and "Traceback" not in run.said
        print_row(case.title, run.seconds, round(run.peak_mb), "yes" if is_named else run.said)


if __name__ == "__main__":
    typer.run(main)
