"""Worldographer's .wxx maps, of 2017 and of 2025. See docs/importing.md."""

from planner.formats.maps.worldographer.reader import read

__all__ = ["read"]
