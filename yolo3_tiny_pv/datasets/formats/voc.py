"""Pascal VOC: one XML file an image."""

import codecs
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from yolo3_tiny_pv.datasets.formats.listing import Listing
from yolo3_tiny_pv.datasets.formats.records import (
    MAX_LABEL_FILE_BYTES,
    LabelledBox,
    Record,
    box_around,
    check_box_count,
    parse_number,
)
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import read_bytes

CORNERS = "xmin", "ymin", "xmax", "ymax"


def _read_box(element: ElementTree.Element, origin: str) -> LabelledBox:
    label, *corners = (
        (element.findtext(tag) or "").strip()
        for tag in ("name", *(f"bndbox/{corner}" for corner in CORNERS))
    )
    if not label or not all(corners):
        raise InputError(f"{origin}: needs a <name> and a <bndbox> with {', '.join(CORNERS)}")
    return box_around(label, [parse_number(text, origin) for text in corners], origin)


def _read_file(path: Path, listing: Listing) -> Iterator[Record]:
    try:
        content = read_bytes(path, MAX_LABEL_FILE_BYTES).removeprefix(codecs.BOM_UTF8).strip()
        root = ElementTree.fromstring(content or "<annotation/>")
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise InputError(f"{path}: not valid XML: {error}") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
    if root.tag == "annotation" and (image := listing.image_of(path, root.findtext("filename"))):
        objects = root.findall("object")
        check_box_count(len(objects), path)
        boxes = [_read_box(item, f"{path}, object {n}") for n, item in enumerate(objects, 1)]
        yield Record(image, path, boxes)


def read_voc(listing: Listing) -> Iterator[Record]:
    for path in listing.with_suffix(".xml"):
        with listing.collecting_faults():
            yield from _read_file(path, listing)


def voc_text(image_name: str, truth: Detections) -> str:
    def add(parent: ElementTree.Element, **children: object) -> ElementTree.Element:
        for tag, value in children.items():
            ElementTree.SubElement(parent, tag).text = str(value)
        return parent

    root = add(ElementTree.Element("annotation"), filename=image_name)
    width, height = truth.size_wh
    add(ElementTree.SubElement(root, "size"), width=width, height=height, depth=3)
    for label, _, xyxy in truth:
        item = add(ElementTree.SubElement(root, "object"), name=label, difficult=0)
        corners = {tag: f"{value:.7g}" for tag, value in zip(CORNERS, xyxy, strict=True)}
        add(ElementTree.SubElement(item, "bndbox"), **corners)
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode") + "\n"
