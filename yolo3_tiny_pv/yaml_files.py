"""YAML as people mean it, within limits."""

import re
from pathlib import Path
from typing import Any, ClassVar

import yaml

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import read_text

MAX_YAML_BYTES = 256 << 10
MAX_DEPTH = 32
# Aliases of aliases multiply, so a few lines could stand for billions of values.
MAX_ALIASES = 16
PLAIN_VALUES = {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "[-+]?(0|[1-9][0-9]{0,30})",
    "float": r"[-+]?[0-9]*\.[0-9]+([eE][-+][0-9]+)?",
    "merge": "<<",
}


class _Loader(yaml.SafeLoader):
    """YAML 1.1 reads `no` as False, `010` as 8 and `1:30` as 90. Here they stay text."""

    yaml_implicit_resolvers: ClassVar[Any] = {  # type: ignore[misc]
        None: [
            (f"tag:yaml.org,2002:{tag}", re.compile(f"(?:{pattern})$"))
            for tag, pattern in PLAIN_VALUES.items()
        ]
    }
    depth = aliases = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self.depth += 1
        self.aliases += self.check_event(yaml.AliasEvent)
        if self.depth > MAX_DEPTH:
            raise ValueError(f"nested past the limit of {MAX_DEPTH} levels")
        if self.aliases > MAX_ALIASES:
            raise ValueError(f"more than the limit of {MAX_ALIASES} aliases")
        node = super().compose_node(parent, index)
        self.depth -= 1
        names = set()
        for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
            if str(key.value) in names:
                raise ValueError(f"line {key.start_mark.line + 1} sets '{key.value}' again")
            names.add(str(key.value))
        return node


def read_yaml_mapping(path: Path) -> dict[Any, Any]:
    # YAML forbids tabs in indentation, and editors insert them.
    text = read_text(path, MAX_YAML_BYTES).expandtabs(4).replace("\u00a0", " ")
    try:
        content = yaml.load(text, _Loader) or {}
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, RecursionError) as error:
        raise InputError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(content, dict):
        raise InputError(f"{path}: expected lines of `name: value`")
    return content
