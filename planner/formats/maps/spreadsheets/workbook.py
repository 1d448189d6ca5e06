"""The sheets of an Excel workbook."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from planner.core.errors import Refused
from planner.formats.maps.common.secret_words import has_a_mark
from planner.formats.maps.spreadsheets.number_formats import shown
from planner.formats.maps.spreadsheets.sheet import Merged, Worksheet, from_rows
from planner.formats.reading import MAX_UNPACKED_BYTES

_MAX_PARTS = 10_000
# openpyxl tells of these only if it holds the whole workbook in memory.
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_HIDDEN_ROW = re.compile(rb"""<(?:\w+:)?row(?=\s)(?=[^<>]*\shidden=["'](?:1|true))[^<>]*\sr=["'](\d{1,7})""")
_HIDDEN_COLUMNS = re.compile(
    rb"""<(?:\w+:)?col(?=[^<>]*\shidden=["'](?:1|true))(?=[^<>]*\smin=["'](\d{1,5}))[^<>]*\smax=["'](\d{1,5})"""
)
_COMMENTS = re.compile(rb"<(?:\w+:)?legacyDrawing\s")


class Workbook:
    def __init__(self, content: bytes) -> None:
        from openpyxl import load_workbook

        with _refusing_damage():
            self._book = load_workbook(_unpacked(content), read_only=True, data_only=True, keep_links=False)
            shown_first = sorted(self._book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
        self.names = tuple(sheet.title for sheet in shown_first)
        if not self.names:
            raise Refused("The workbook has no sheets.")

    def sheet(self, name: str) -> tuple[Worksheet, tuple[str, ...]]:
        """With a remark, if its cells have comments."""
        with _refusing_damage():
            source: Any = self._book[name]
            # The size that a sheet claims is often wrong, and openpyxl would cut or pad it to that.
            source.reset_dimensions()
            sheet = from_rows(list(map(_text, row)) for row in source.iter_rows())
            with source._get_source() as part:
                xml = part.read()
            merged = [_merged(area.decode()) for area in _MERGED.findall(xml)]
        is_hidden = source.sheet_state != "visible" or has_a_mark(name)
        rows = sheet.numbers.tolist() if is_hidden else list(map(int, _HIDDEN_ROW.findall(xml)))
        columns = [range(int(first) - 1, int(last)) for first, last in _HIDDEN_COLUMNS.findall(xml)]
        sheet = replace(sheet, merged=merged, hidden_rows=rows, hidden_columns=columns)
        return sheet, ("Comments and notes that are pinned to cells are left out.",) if _COMMENTS.search(xml) else ()


def _merged(reference: str) -> Merged:
    from openpyxl.worksheet.cell_range import CellRange

    left, top, right, bottom = CellRange(reference).bounds
    return Merged(range(top, bottom + 1), range(left - 1, right))


def _unpacked(content: bytes) -> BytesIO:
    """A copy with nothing packed. openpyxl would unpack a part whole, whatever size the part claims to have."""
    copy = BytesIO()
    with ZipFile(BytesIO(content)) as archive, ZipFile(copy, "w") as stored:
        parts = {part.filename: part for part in archive.infolist()}
        if not any(name.startswith("xl/") for name in parts):
            raise Refused("This archive is not an Excel workbook. If it is a spreadsheet, save it as .xlsx or CSV.")
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES:
            raise Refused(
                f"The workbook unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB or {_MAX_PARTS:,} parts,"
                " which is the most that can be read."
            )
        for name, part in parts.items():
            if part.compress_type in (ZIP_STORED, ZIP_DEFLATED):
                with archive.open(part) as packed:
                    stored.writestr(name, packed.read(part.file_size))
    return copy


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """openpyxl has no error of its own for a damaged file: it raises whatever the damage leads to."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Refused:
        raise
    except Exception as error:
        raise Refused("The workbook is damaged or cut short. Save it again, as .xlsx or CSV.") from error


def _text(cell: Any) -> str:
    if type(cell.value) in (int, float):
        return shown(cell.value, cell.number_format)
    return "" if cell.value is None else str(cell.value).replace("_x000D_", "")
