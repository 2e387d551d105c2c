"""The errors and warnings that users are meant to read."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class InputError(ValueError):
    """A file, folder or option cannot be used. The message names it and the cause."""

    @classmethod
    def from_validation(cls, source: object, error: "ValidationError") -> "InputError":
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        cause = first["msg"].removeprefix("Value error, ")
        return cls(": ".join(filter(None, [str(source), place, cause])))


class ServerError(ConnectionError):
    """A model server cannot be reached, or refused a call."""


class ImageryWarning(UserWarning):
    """An image is unlike the ones that the model was trained on."""
