"""Picture files, and the WebP tiles that they are kept as. A tile is made of pixels alone: no metadata."""

import re
import warnings
from dataclasses import dataclass, replace
from io import BytesIO
from threading import Lock
from typing import TYPE_CHECKING, cast

import numpy as np

from planner.core.errors import Refused
from planner.core.map.pictures.pyramid import Pyramid, Tile
from planner.formats.maps.other_tools import refuse_if_known
from planner.formats.reading import MAX_UNPACKED_BYTES, check_size

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 100_000_000
MAX_SIDE = 65_535
_TOO_LARGE = f"the most is {MAX_PIXELS // 10**6} million pixels, and {MAX_SIDE:,} on a side. Save it smaller."
# By Pillow's names. It is let try no others, some of which start other programs.
_SIGNATURES = {
    "PNG": rb"\x89PNG\r\n",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[\x0c-\x7c]\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb"....ftyp(....){0,8}avi[fs]",
}
KINDS = "PNG, JPEG, WebP, GIF, BMP, TIFF or AVIF"
MEDIA_TYPES = ",".join(f"image/{name.lower()}" for name in _SIGNATURES)
# The largest picture takes 400 MB while it is being cut up.
_one_at_a_time = Lock()


@dataclass(frozen=True)
class Tiled:
    pyramid: Pyramid
    tiles: dict[Tile, bytes]
    has_more_frames: bool = False


def is_picture(content: bytes) -> bool:
    return _format_of(content) is not None


def read(content: bytes, filename: str = "") -> Tiled:
    """Of several frames or pages, the first."""
    check_size(len(content))
    kind = _format_of(content)
    if kind is None:
        refuse_if_known(content, filename)
        raise Refused(f"This is not a {KINDS} picture. Save or export the map as one of those.")
    with _one_at_a_time:
        image, has_more_frames = _upright(content, kind)
        return replace(_tiled(image), has_more_frames=has_more_frames)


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


def _format_of(content: bytes) -> str | None:
    return next((name for name, start in _SIGNATURES.items() if re.match(start, content, re.DOTALL)), None)


def _upright(content: bytes, kind: str) -> tuple["Image", bool]:
    """The first frame, and whether there are more. A phone's JPEG has more, but they are not the user's."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(BytesIO(content), formats=[kind])
        if image.width * image.height > MAX_PIXELS or max(image.size) > MAX_SIDE:
            raise Refused(f"The picture is {image.width:,} by {image.height:,} pixels; {_TOO_LARGE}")
        has_more_frames = kind != "JPEG" and getattr(image, "is_animated", False)
        ImageOps.exif_transpose(image, in_place=True)
    except Refused:
        raise
    except Image.DecompressionBombError:
        raise Refused(f"The picture is too large; {_TOO_LARGE}") from None
    except Exception as error:  # Pillow has no one class for a file that it cannot read.
        raise Refused(
            f"The {kind} picture is damaged or cut short, or of a rare kind. Save it again, as PNG or JPEG."
        ) from error
    return image, has_more_frames


def _white_of(image: "Image") -> float | None:
    """The value of white, in greys of more than 8 bits. Nothing states it for 32, so the brightest pixel tells."""
    if image.mode.startswith("I;16"):
        return 65_535
    if image.mode not in ("I", "F"):
        return None
    brightest = cast(float, image.getextrema()[1])
    return next((white for white in (1, 255, 65_535) if brightest <= white), brightest)


def _in_colour(piece: "Image", white: float | None) -> "Image":
    from PIL import Image

    if white:
        greys = np.nan_to_num(np.asarray(piece, np.float64)).clip(0, white) * 255 / white
        piece = Image.fromarray(greys.round().astype(np.uint8))
    return (piece.convert("RGB") if piece.mode == "LAB" else piece).convert("RGBA")


def _tiled(whole: "Image") -> Tiled:
    from PIL import Image

    pyramid, tiles, byte_count = Pyramid(*whole.size), {}, 0
    white = _white_of(whole)

    def make(tile: Tile) -> Image.Image:
        nonlocal byte_count
        image = Image.new("RGB", pyramid.size(tile), "white")
        if tile.level:
            for quarter, corner in pyramid.quarters(tile).items():
                image.paste(make(quarter).reduce(2), corner)
        else:
            piece = _in_colour(whole.crop(pyramid.box(tile)), white)
            image.paste(piece, mask=piece)
        # Lossy compression would smear a hex into its neighbours, and cut-outs are made from level 0.
        tiles[tile] = encode(image, is_exact=not tile.level)
        byte_count += len(tiles[tile])
        if byte_count > MAX_UNPACKED_BYTES:
            raise Refused(f"The picture takes more than {MAX_UNPACKED_BYTES >> 20} MB unpacked. Save it smaller.")
        return image

    make(pyramid.top)
    return Tiled(pyramid, tiles)
