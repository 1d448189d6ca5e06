"""Text Mapper's plain-text maps, and those of its Obsidian ports. See docs/importing.md."""

from planner.formats.maps.text_mapper.reader import read
from planner.formats.maps.text_mapper.writer import write

__all__ = ["read", "write"]
