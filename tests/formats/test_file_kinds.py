import gzip
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from planner.core.errors import Refused
from planner.formats.maps import pictures
from planner.formats.maps.file_kinds import kind_of

AZGAAR = b"1.99.0|File can be loaded in azgaar.github.io/Fantasy-Map-Generator|2024-1-1\nmi|3|square\n0,0,1"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("mark", "\t,;")
@pytest.mark.parametrize(
    "text",
    [
        "Terrain|Hex|Name\r\nforest|0101|Wick\r\nhills|0102|",
        'My key\nName|Hex|Notes\nWick|0101|"See\n0102 as well"',
        "Gelände|Feld\rWald|0101\rHügel|0102",
        "0101|forest|Wick\n0102|hills|Tor",
        "forest|hills\nsea|sea",
    ],
)
def test_text_in_cells_is_a_spreadsheet(text, mark, encoding):
    assert kind_of(text.replace("|", mark).encode(encoding), "key.txt") == ".csv"


@pytest.mark.parametrize(
    "text",
    [
        '# hex, terrain, name\n0101 forest "Wick, Upper"\n0102 hill "Tor, Lower"',
        '0101\tgreen forest "Wick"\n0102\thill',
        "0101\tforest\n0102\thill\n0101-0102\troad",
        "Dear diary, hello.\nIt rained.\nWe ate, drank, and slept.",
    ],
)
def test_other_text_is_left_to_text_mapper(text):
    assert kind_of(text.encode(), "map.txt") == ".txt"


@pytest.mark.parametrize("door", [kind_of, pictures.read])
@pytest.mark.parametrize(
    ("content", "filename", "named"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "photo.jpg", "HEIC"),
        (b"%PDF-1.7", "map", "PDF"),
        (b'<?xml version="1.0"?>\n<!-- drawn -->\n<svg/>', "map.xml", "SVG"),
        (b'{"title": "Vale", "TerrainField": {}, "tilesets": []}', "map.json", "Hexfriend"),
        (b"{}", "map.hexfriend", "Hexfriend"),
        (AZGAAR, "world.map", "Azgaar"),
        (gzip.compress(AZGAAR, mtime=0), "world.gz", "Azgaar"),
        (b"GCPF\0\0\0\0", "world.wonderdraft_map", "Wonderdraft"),
        (b"{}", "world.ink", "Inkarnate"),
        (b'{"width": 2, "layers": [], "infoLayer": []}', "vale.map", "Hex Kit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_format_and_where_a_picture_goes(door, content, filename, named):
    with pytest.raises(Refused, match=f"{named}.*(PNG|JPEG).*into a campaign"):
        door(content, filename)


def greys(dtype, white):
    return Image.fromarray(np.array([[white * 0.4] * 8 + [white] * 8] * 16).astype(dtype))


GREYS = greys("u1", 255)


@pytest.mark.parametrize(
    ("image", "kind", "options"),
    [
        *((GREYS.convert("RGB"), kind, {}) for kind in ("GIF", "BMP", "TIFF", "AVIF")),
        *((GREYS.convert(mode), "TIFF", {"compression": "tiff_lzw"}) for mode in ("CMYK", "P", "LA")),
        (GREYS.convert("RGB").convert("LAB"), "TIFF", {}),
        *((greys(dtype, 65_535), "TIFF", {}) for dtype in ("<u2", ">u2", "i4")),
        (greys("f4", 1), "TIFF", {}),
        (greys("<u2", 65_535), "PNG", {}),
        *((GREYS, kind, {"save_all": True, "append_images": [Image.new("L", (16, 16))]}) for kind in ("GIF", "TIFF")),
    ],
)
def test_a_picture_looks_the_same_however_it_was_saved(image, kind, options):
    image.save(file := BytesIO(), kind, **options)
    [tile] = pictures.read(file.getvalue()).tiles.values()
    seen = pictures.decode(tile)
    assert (*seen.getpixel((2, 8)), *seen.getpixel((13, 8))) == pytest.approx([102] * 3 + [255] * 3, abs=4)
    with pytest.raises(Refused, match="Start a campaign with it"):
        kind_of(file.getvalue(), "map")
