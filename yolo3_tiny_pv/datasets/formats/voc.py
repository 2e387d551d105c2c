"""Pascal VOC: one XML file an image."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from yolo3_tiny_pv.datasets.formats.records import LabelledBox, Listing, Record, parse_number
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.errors import InputError

CORNERS = "xmin", "ymin", "xmax", "ymax"


def _read_box(element: ElementTree.Element, origin: str) -> LabelledBox:
    label, *corners = (
        (element.findtext(tag) or "").strip()
        for tag in ("name", *(f"bndbox/{corner}" for corner in CORNERS))
    )
    if not label or not all(corners):
        raise InputError(f"{origin}: needs a <name> and a <bndbox> with {', '.join(CORNERS)}")
    return LabelledBox(label, tuple(parse_number(text, origin) for text in corners), origin)


def _read_file(path: Path, listing: Listing) -> Iterator[Record]:
    content = path.read_bytes().strip()
    try:
        root = ElementTree.fromstring(content or "<annotation/>")
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise InputError(f"{path}: not valid XML: {error}") from None
    if root.tag != "annotation":
        return
    # <filename> goes stale when files are renamed, so the label file's own name comes first.
    name = path.stem if listing.has_image(path.stem) else root.findtext("filename") or path.stem
    if image := listing.find_image(name, path):
        objects = enumerate(root.findall("object"), 1)
        yield Record(image, path, [_read_box(item, f"{path}, object {n}") for n, item in objects])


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
