"""Hex keys and grids of terrain, as CSV, TSV or xlsx. See docs/spreadsheets.md."""

from planner.formats.spreadsheets.reader import read
from planner.formats.spreadsheets.writer import write

__all__ = ["read", "write"]
