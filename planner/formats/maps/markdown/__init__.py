"""Hex keys kept as Markdown: one note, or a zip of a folder of them. See docs/importing.md."""

from planner.formats.maps.markdown.reader import read

__all__ = ["read"]
