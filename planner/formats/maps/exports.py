"""Every kind of file that a map can leave as, and what each cannot hold."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from planner.core.map.hexmap import HexMap
from planner.formats.maps import map_file, spreadsheets, text_mapper
from planner.formats.maps.chart import Chart
from planner.formats.reading import Writing


@dataclass(frozen=True)
class Export:
    name: str
    about: str
    suffix: str
    media_type: str


@dataclass(frozen=True)
class FileExport(Export):
    """One that can be imported again."""

    write: Callable[[HexMap], Writing]


@dataclass(frozen=True)
class Drawing(Export):
    """`writer` names a function of `drawn.writers`, which is too slow to import before it is wanted."""

    writer: str

    def write(self, chart: Chart) -> Writing:
        writing: Writing = getattr(import_module("planner.formats.maps.drawn.writers"), self.writer)(chart)
        return writing


_PDF = ".pdf", "application/pdf"
EXPORTS: dict[str, FileExport | Drawing] = {
    "pdf": Drawing(
        "PDF on one page", "Leaves out notes. A large map loses its hex numbers and lesser names.", *_PDF, "as_pdf"
    ),
    "tiles": Drawing(
        "PDF over several pages", "With hex numbers and an index, up to 200 pages. Leaves out notes.", *_PDF, "as_tiles"
    ),
    "handout": Drawing(
        "Route handout",
        "One page of PDF: the route and its days. Leaves out far country and notes.",
        *_PDF,
        "as_handout",
    ),
    "png": Drawing(
        "PNG picture",
        "For a screen or a chat. Leaves out notes, and a large map’s hex numbers.",
        ".png",
        "image/png",
        "as_png",
    ),
    "svg": Drawing(
        "SVG picture",
        "Sharp at any size, and a drawing program can edit it. Leaves out notes.",
        ".svg",
        "image/svg+xml",
        "as_svg",
    ),
    "json": FileExport(
        "Arcadia map (JSON)",
        "Every hex, way, place, note and region. Leaves out the route, and a picture face.",
        ".json",
        "application/json",
        map_file.write,
    ),
    "txt": FileExport(
        "Text Mapper",
        "Leaves out secrets, regions, GM notes and the route.",
        ".txt",
        "text/plain; charset=utf-8",
        text_mapper.write,
    ),
    "csv": FileExport(
        "Hex key (CSV)",
        "Terrain, places and notes, for a spreadsheet. Leaves out ways, rivers, barriers, regions and the route.",
        ".csv",
        "text/csv; charset=utf-8",
        spreadsheets.write,
    ),
}
