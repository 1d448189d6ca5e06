"""The properties at the top of a note, in YAML."""

import re
from typing import Any

import yaml

from planner.core.errors import Refused

MAX_LETTERS = 20_000
FRONT_MATTER = re.compile(r"\s*^---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)


class _TextLoader(yaml.BaseLoader):
    """It builds only text, lists and mappings, so 0101 is no octal number. With no aliases, nothing can swell."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):
            raise yaml.YAMLError
        return super().compose_node(parent, index)


def properties(source: str) -> dict[str, str] | None:
    """None if the source is prose between two rules.

    >>> properties("hex: 0101\\ncoordinates: [3, 15]\\ntags:\\n  - ruin\\n  - secret")
    {'hex': '0101', 'coordinates': '3, 15', 'tags': 'ruin, secret'}
    """
    if len(source) > MAX_LETTERS:
        raise Refused(f"Its front matter is longer than {MAX_LETTERS:,} letters.")
    try:
        found = yaml.load(source.expandtabs(2), _TextLoader)
        return {name: _as_text(value) for name, value in found.items()} if isinstance(found, dict) else None
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError):
        raise Refused("Its front matter is not plain YAML. Does a value with a colon lack quotation marks?") from None


def _as_text(value: Any) -> str:
    match value:
        case {"x": column, "y": row} | {"q": column, "r": row} | {"col": column, "row": row}:
            return _as_text([column, row])
        case dict():
            return ", ".join(f"{name}: {_as_text(part)}" for name, part in value.items())
        case [[str(target)]]:  # A link that was typed without quotation marks.
            return f"[[{target}]]"
        case list():
            return ", ".join(map(_as_text, value))
    # An escape can spell half of a letter, which cannot be stored.
    return "" if value in ("null", "~") else str(value).encode(errors="replace").decode().replace("\0", "").strip()
