"""Typed settings, and the YAML files that override them."""

import difflib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.yaml_files import read_yaml_mapping

# `0,005` and `2,5`, but not `1,500`, which could be either.
DECIMAL_COMMA = re.compile(r"(?!-?[1-9]\d{0,2},\d{3}$)-?\d+,\d+")


def _key(text: object) -> str:
    return re.sub("[-_ ]", "", str(text)).lower()


def _kinds(annotation: Any) -> list[Any]:
    """The types and the fixed choices that a field takes."""
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [annotation, *(kind for part in get_args(annotation) for kind in _kinds(part))]


def _as_meant(value: Any, annotation: Any) -> Any:
    for kind in _kinds(annotation):
        if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, Settings):
            return kind.respelled(value)
        if isinstance(value, str) and isinstance(kind, str | int) and _key(value) == _key(kind):
            return kind
        if isinstance(value, str) and kind is float and DECIMAL_COMMA.fullmatch(value):
            return value.replace(",", ".")
    return value


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, values: Any) -> Any:
        for key in values if isinstance(values, Mapping) else ():
            if key not in cls.model_fields:
                nearest = difflib.get_close_matches(str(key).lower(), cls.model_fields, cutoff=0)[0]
                raise ValueError(f"unknown setting '{key}'; did you mean '{nearest}'?")
        return values

    @classmethod
    def respelled(cls, values: Mapping[Any, Any]) -> dict[Any, Any]:
        """`Batch Size` and `batch-size` are `batch_size`, and `Slim` is `slim`."""
        names, result = {_key(name): name for name in cls.model_fields}, {}
        for written, value in values.items():
            name = names.get(_key(written), written)
            if name in result:
                raise InputError(f"'{name}' is set twice")
            field = cls.model_fields.get(name)
            result[name] = _as_meant(value, field.annotation) if field else value
        return result

    @classmethod
    def load(cls, path: Path | None = None, **overrides: Any) -> Self:
        """The defaults, overridden by a YAML file and then by the overrides that are not None."""
        given = {key: value for key, value in overrides.items() if value is not None}
        written = read_yaml_mapping(path) if path else {}
        try:
            return cls.model_validate(cls.respelled(written) | cls.respelled(given))
        except ValidationError as error:
            raise InputError.from_validation(path or "options", error) from None
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
