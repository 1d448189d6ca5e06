"""Tiled's hexagonal maps, as XML or as JSON. See docs/tiled.md."""

from planner.formats.maps.tiled.reader import read

__all__ = ["read"]
