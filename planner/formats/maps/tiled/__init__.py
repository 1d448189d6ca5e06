"""Tiled's hexagonal maps, as XML or as JSON. See docs/importing.md."""

from planner.formats.maps.tiled.reader import read

__all__ = ["read"]
