"""A spreadsheet as a map: which sheet, and whether it is a hex key or a grid."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from planner.core.errors import Refused, quoted, unknown
from planner.core.text.figures import listed
from planner.formats.maps.spreadsheets import columns, grid, key
from planner.formats.maps.spreadsheets.ground import to_reading
from planner.formats.maps.spreadsheets.sheet import Worksheet, from_rows, from_text
from planner.formats.maps.spreadsheets.workbook import Workbook
from planner.formats.reading import Corrections, Reading, decode

_SHEETS_TRIED = 10


def read(content: bytes, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    if not content.startswith(b"PK\x03\x04"):
        sheet, remarks = from_text(decode(content))
        reading = _read_sheet(sheet, known_terrains, corrections)
        return replace(reading, remarks=(*remarks, *reading.remarks))
    return _read_workbook(Workbook(content), known_terrains, corrections)


def read_rows(rows: Iterable[Sequence[str]], known_terrains: Collection[str], corrections: Corrections) -> Reading:
    """Remarks number the rows from 1, empty ones too. The headings that the writer gives are always understood.

    >>> rows = [["Hex", "Terrain", "Name", "GM notes"], ["0101", "forest", "Wick", "The miller lies."]]
    >>> [place.name for place in read_rows(rows, ["forest"], Corrections()).hexmap.places]
    ['Wick']
    """
    return _read_sheet(from_rows(rows), known_terrains, corrections)


def _read_workbook(book: Workbook, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    if corrections.layer and corrections.layer not in book.names:
        raise Refused(unknown("sheet", corrections.layer, book.names))
    refusals = []
    for name in [corrections.layer] if corrections.layer else book.names[:_SHEETS_TRIED]:
        sheet, remarks = book.sheet(name)
        try:
            reading = _read_sheet(sheet, known_terrains, corrections)
        except Refused as refusal:
            refusals.append((len(sheet), f"Sheet {quoted(name)}: {refusal}"))
        else:
            if others := [quoted(other) for other in book.names if other != name]:
                remarks = (f"Only the sheet {quoted(name)} is read, not {listed(others)}.", *remarks)
            return replace(reading, layers=book.names, layer=name, remarks=(*remarks, *reading.remarks))
    # The longest sheet is the likeliest to have been meant.
    raise Refused(max(refusals)[1])


def _read_sheet(sheet: Worksheet, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    if not sheet:
        raise Refused("The sheet is empty.")
    # A key with no header may begin “forest, 1, 2”.
    found = None if grid.heading_row(sheet, fewest=3) else columns.find(sheet, known_terrains, corrections.columns)
    if found is None:
        return to_reading(grid.read(sheet, known_terrains, corrections.layout), known_terrains, corrections)
    reading = to_reading(key.read(found, known_terrains, corrections), known_terrains, corrections)
    return replace(reading, columns=found.columns)
