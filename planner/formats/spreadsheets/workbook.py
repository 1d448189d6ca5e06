"""The sheets of an Excel workbook."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from planner.core.errors import Refused
from planner.formats.reading import MAX_UNPACKED_BYTES
from planner.formats.spreadsheets.sheet import Sheet, from_rows

_MAX_PARTS = 10_000


class Workbook:
    def __init__(self, content: bytes) -> None:
        from openpyxl import load_workbook

        with _refusing_damage():
            self._book = load_workbook(_unpacked(content), read_only=True, data_only=True, keep_links=False)
            shown_first = sorted(self._book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
        self.names = tuple(sheet.title for sheet in shown_first)
        if not self.names:
            raise Refused("The workbook has no sheets.")

    def sheet(self, name: str) -> Sheet:
        with _refusing_damage():
            sheet = self._book[name]
            # The size that a sheet claims is often wrong, and openpyxl would cut or pad it to that.
            sheet.reset_dimensions()
            return from_rows([_text(value) for value in row] for row in sheet.iter_rows(values_only=True))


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


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value).replace("_x000D_", "")
