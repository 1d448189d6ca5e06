"""PNG, JPEG and WebP files, and the WebP tiles that they are kept as. A tile is made of pixels alone: no metadata."""

import re
import warnings
from dataclasses import dataclass
from io import BytesIO
from threading import Lock
from typing import TYPE_CHECKING

from planner.core.errors import Refused
from planner.core.pictures.pyramid import Pyramid, Tile
from planner.formats.reading import MAX_UNPACKED_BYTES, check_size

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 100_000_000
MAX_SIDE = 65_535
_TOO_LARGE = f"the most is {MAX_PIXELS // 10**6} million pixels, and {MAX_SIDE:,} on a side. Save it smaller."
_SIGNATURE = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
# The largest picture takes 400 MB while it is being cut up.
_one_at_a_time = Lock()


@dataclass(frozen=True)
class Tiled:
    pyramid: Pyramid
    tiles: dict[Tile, bytes]


def is_picture(content: bytes) -> bool:
    return bool(_SIGNATURE.match(content))


def read(content: bytes) -> Tiled:
    check_size(len(content))
    if not is_picture(content):
        raise Refused("This is not a PNG, JPEG or WebP picture.")
    with _one_at_a_time:
        return _tiled(_upright(content))


def encode(image: "Image", *, is_exact: bool = True) -> bytes:
    file = BytesIO()
    image.save(file, "WEBP", lossless=is_exact, quality=20 if is_exact else 90, method=0)
    return file.getvalue()


def decode(tile: bytes) -> "Image":
    from PIL import Image

    return Image.open(BytesIO(tile), formats=["WEBP"]).convert("RGB")


def size_of(tile: bytes) -> tuple[int, int]:
    from PIL import Image

    return Image.open(BytesIO(tile), formats=["WEBP"]).size


def _upright(content: bytes) -> "Image":
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(BytesIO(content), formats=["PNG", "JPEG", "WEBP"])
        if image.width * image.height > MAX_PIXELS or max(image.size) > MAX_SIDE:
            raise Refused(f"The picture is {image.width:,} by {image.height:,} pixels; {_TOO_LARGE}")
        ImageOps.exif_transpose(image, in_place=True)
    except Refused:
        raise
    except Image.DecompressionBombError:
        raise Refused(f"The picture is too large; {_TOO_LARGE}") from None
    except Exception as error:  # Pillow has no one class for a file that it cannot read.
        raise Refused("The picture is damaged or cut short. Save it again.") from error
    return image


def _tiled(whole: "Image") -> Tiled:
    from PIL import Image

    pyramid, tiles, byte_count = Pyramid(*whole.size), {}, 0

    def make(tile: Tile) -> Image.Image:
        nonlocal byte_count
        image = Image.new("RGB", pyramid.size(tile), "white")
        if tile.level:
            for quarter, corner in pyramid.quarters(tile).items():
                image.paste(make(quarter).reduce(2), corner)
        else:
            piece = whole.crop(pyramid.box(tile))
            piece = (piece.point(lambda grey: grey / 257) if piece.mode == "I;16" else piece).convert("RGBA")
            image.paste(piece, mask=piece)
        # Lossy compression would smear a hex into its neighbours, and cut-outs are made from level 0.
        tiles[tile] = encode(image, is_exact=not tile.level)
        byte_count += len(tiles[tile])
        if byte_count > MAX_UNPACKED_BYTES:
            raise Refused(f"The picture takes more than {MAX_UNPACKED_BYTES >> 20} MB unpacked. Save it smaller.")
        return image

    make(pyramid.top)
    return Tiled(pyramid, tiles)
