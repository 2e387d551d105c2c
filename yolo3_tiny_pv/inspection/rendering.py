"""The templates, scripts and styles in `pages/`."""

from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup


@cache
def _environment() -> jinja2.Environment:
    # Everything is escaped, whatever the template's ending: names and notes are users' text.
    return jinja2.Environment(
        loader=jinja2.PackageLoader("yolo3_tiny_pv.inspection", "pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


def asset(*names: str) -> Markup:
    """Scripts or styles as they are, joined."""
    loader = _environment().loader
    assert loader
    return Markup("\n".join(loader.get_source(_environment(), name)[0] for name in names))
