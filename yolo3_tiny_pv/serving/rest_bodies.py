"""The JSON of a REST predict call, in its row and column forms."""

import base64
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import parse_json
from yolo3_tiny_pv.serving.protocol import Arrays, invalid


def _is_named(value: Any) -> bool:
    return isinstance(value, dict) and set(value) != {"b64"}


def _to_bytes(value: Any) -> bytes:
    if isinstance(value, str):
        return value.encode()
    if not isinstance(value, dict) or _is_named(value) or not isinstance(value["b64"], str):
        raise ValueError('each image must be {"b64": "..."}')
    # Tools differ in the alphabet that they use; some wrap lines, and some leave the padding out.
    return base64.urlsafe_b64decode(value["b64"] + "==")


def _to_array(values: Any, dtype: np.dtype[Any]) -> NDArray[Any]:
    if not isinstance(values, list):
        raise ValueError("expected a list")
    if dtype.kind == "O":
        return np.array([_to_bytes(value) for value in values], object)
    return np.array(values, dtype)


class PredictBody(BaseModel):
    signature_name: str = ""
    instances: list[Any] | None = None
    inputs: Any = None

    @classmethod
    def parse(cls, body: bytes | bytearray) -> "PredictBody":
        try:
            parsed = cls.model_validate(parse_json(body, "request"))
        except InputError as error:
            raise invalid(str(error)) from None
        except ValidationError as error:
            raise invalid(str(InputError.from_validation("request", error))) from None
        if (parsed.instances is None) == (parsed.inputs is None):
            raise invalid("the request needs either 'instances' or 'inputs'")
        return parsed

    def arrays(self, name: str, dtype: np.dtype[Any]) -> Arrays:
        """The signature's one input, whose name the request may leave out."""

        def unnamed(value: Any) -> Any:
            if _is_named(value) and set(value) != {name}:
                raise ValueError("it is the signature's only input")
            return value[name] if _is_named(value) else value

        try:
            rows = (
                unnamed(self.inputs) if self.instances is None else [*map(unnamed, self.instances)]
            )
            return {name: _to_array(rows, dtype)}
        except (TypeError, ValueError, OverflowError) as error:
            raise invalid(f"'{name}': {str(error)[:200]}") from None

    def answer(self, outputs: Arrays) -> dict[str, Any]:
        """In the request's form. A signature's only output goes without its name."""
        decode = np.vectorize(bytes.decode, otypes=[object])
        columns = {
            name: (decode(array) if array.dtype == object else array).tolist()
            for name, array in outputs.items()
        }
        key = "outputs" if self.instances is None else "predictions"
        if len(columns) == 1:
            return {key: next(iter(columns.values()))}
        if self.instances is None:
            return {key: columns}
        rows = zip(*columns.values(), strict=True)
        return {key: [dict(zip(columns, row, strict=True)) for row in rows]}
