"""What the JSON formats share."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from yolo3_tiny_pv.datasets.formats.listing import Listing
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import parse_json, read_text


class Entry(BaseModel):
    model_config = ConfigDict(
        coerce_numbers_to_str=True, allow_inf_nan=False, str_strip_whitespace=True
    )

    @classmethod
    def checked(cls, content: Any, path: Path) -> Self:
        try:
            return cls.model_validate(content)
        except ValidationError as error:
            raise InputError.from_validation(path, error) from None


def documents_with(key: str, listing: Listing) -> Iterator[tuple[Path, dict[str, Any]]]:
    """The JSON files that have `key` at their top. Others are not labels of this format."""
    for path in listing.with_suffix(".json"):
        with listing.collecting_faults():
            text = read_text(path).strip()
            # A truncated file may have lost the key, and must still be reported.
            if text and (f'"{key}"' in text or not text.endswith(("}", "]"))):
                content = parse_json(text, path)
                if isinstance(content, dict) and key in content:
                    yield path, content
