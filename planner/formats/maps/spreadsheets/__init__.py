"""Hex keys and grids of terrain, as CSV, TSV or xlsx. See docs/importing.md.

Another format that holds a hex key hands it to `read_rows`, as rows of text cells under a header.
"""

from planner.formats.maps.spreadsheets.reader import read, read_rows
from planner.formats.maps.spreadsheets.writer import write

__all__ = ["read", "read_rows", "write"]
