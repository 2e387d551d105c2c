"""Typed settings, and the YAML files that override them."""

import difflib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import read_text


def read_yaml_mapping(path: Path) -> dict[Any, Any]:
    try:
        content = yaml.safe_load(read_text(path)) or {}
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(content, dict):
        raise InputError(f"{path}: expected lines of `name: value`")
    return content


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
    def load(cls, path: Path | None = None, **overrides: Any) -> Self:
        """The defaults, overridden by a YAML file and then by the overrides that are not None."""
        given = {key: value for key, value in overrides.items() if value is not None}
        try:
            return cls.model_validate((read_yaml_mapping(path) if path else {}) | given)
        except ValidationError as error:
            raise InputError.from_validation(path or "options", error) from None
