"""Numbers as spreadsheets write them, with either decimal mark and with grouped thousands."""

import re
from collections.abc import Callable, Iterable

from yolo3_tiny_pv.datasets.formats.records import parse_number
from yolo3_tiny_pv.errors import InputError

# A thousand or one: only the table's other numbers can tell.
AMBIGUOUS = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
DECIMAL_MARK = re.compile(r"([.,])\d*(?:[eE][-+]?\d+)?$")
GROUPED = re.compile(r"-?[1-9]\d{0,2}([., '\u2019\u00a0\u202f])\d{3}(?:\1\d{3})*(?:[.,]\d*)?")


def number_reader(cells: Iterable[str], separator: str) -> Callable[[str, str], float]:
    """A function of a cell and its origin, which reads it as the rest of `cells` is written."""
    distinct = set(cells) - {"", "-1"}
    plain = [cell for cell in distinct if not AMBIGUOUS.fullmatch(cell)]
    marks = {found[1] for cell in plain if (found := DECIMAL_MARK.search(cell))}
    if not marks and separator == ",":
        marks = {"."} if any("." in cell for cell in distinct) else marks

    def read(cell: str, origin: str) -> float:
        # Where every number has three decimals, none is a thousand.
        if len(marks) != 1 and plain and AMBIGUOUS.fullmatch(cell):
            raise InputError(
                f"{origin}: '{cell}' could be {cell[:-4]}{cell[-3:]} or about {cell[:-4]}; "
                "save the numbers without thousands separators, or with other than 3 decimals"
            )
        if (grouped := GROUPED.fullmatch(cell)) and grouped[1] not in (marks or {".", ","}):
            cell = cell.replace(grouped[1], "")
        return parse_number(cell, origin)

    return read
