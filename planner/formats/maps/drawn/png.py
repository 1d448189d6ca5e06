from functools import lru_cache
from io import BytesIO
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from planner.core.work import spend
from planner.formats.maps.drawn.fonts import HALO_WIDTH, file_of
from planner.formats.maps.drawn.scene import Line, Scene, Stamps, Symbol, Texts, reach

# Pillow does not smooth edges, so symbols are drawn this many times too large and then reduced.
_OVERSIZE = 4


class _Letter(NamedTuple):
    mask: Image.Image
    left: int
    top: int
    width: float


def paint(scene: Scene, scale: float) -> bytes:
    image, file = Image.new("RGB", (ceil(scene.width * scale), ceil(scene.height * scale)), "white"), BytesIO()
    for item in scene.items:
        spend()
        if isinstance(item, Stamps):
            _stamp(image, item, scale)
        elif isinstance(item, Texts):
            _write(ImageDraw.Draw(image), item, scale)
        else:
            photo = item.image.resize((ceil(item.size.real * scale), ceil(item.size.imag * scale)))
            image.paste(photo, (round(item.points[0].real * scale), round(item.points[0].imag * scale)), photo)
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()


def _stamp(image: Image.Image, stamps: Stamps, scale: float) -> None:
    half = ceil(reach(stamps.symbol) * scale) + 1
    sprite = _sprite(stamps.symbol, half, scale)
    if box := sprite.getbbox():
        colours, mask = sprite.crop(box).convert("RGB"), sprite.crop(box).getchannel("A")
        for point in (stamps.points * scale + complex(box[0] - half, box[1] - half)).tolist():
            image.paste(colours, (round(point.real), round(point.imag)), mask)


def _sprite(symbol: Symbol, half: int, scale: float) -> Image.Image:
    sprite = Image.new("RGBA", (2 * half * _OVERSIZE,) * 2)
    pen = ImageDraw.Draw(sprite)

    def pixels(line: Line) -> list[tuple[float, float]]:
        return [((at.real * scale + half) * _OVERSIZE, (at.imag * scale + half) * _OVERSIZE) for at in line]

    for shape in symbol:
        width = max(1, round(shape.width * scale * _OVERSIZE))
        for line in map(pixels, shape.lines):
            if shape.fill:
                pen.polygon(line, shape.fill)
            if shape.stroke:
                pen.line(line, shape.stroke, width)
                for point in line:
                    pen.circle(point, (width - 1) / 2, shape.stroke)
    return sprite.reduce(_OVERSIZE)


def _write(pen: ImageDraw.ImageDraw, texts: Texts, scale: float) -> None:
    """Letter by letter, since Pillow would trace each one anew for every word."""
    style, size = texts.style, texts.style.size * scale
    coats = [(style.halo, HALO_WIDTH * size / 2)] if style.halo else []
    coats.append((style.colour, 0))
    for words, point in texts.baselines():
        spend()
        for colour, stroke in coats:
            letters = [_letter(letter, style.face, size, stroke) for letter in words]
            x, y = point.real * scale - style.is_centred * sum(one.width for one in letters) / 2, point.imag * scale
            for mask, left, top, width in letters:
                pen.bitmap((round(x) + left, round(y) + top), mask, colour)
                x += width


@lru_cache(maxsize=2048)
def _letter(letter: str, face: str, size: float, stroke: float) -> _Letter:
    font = _font(face, size)
    left, top, right, bottom = font.getbbox(letter, stroke_width=ceil(stroke), anchor="ls")
    mask = Image.new("L", (int(right - left), int(bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), letter, 255, font, "ls", stroke_width=stroke)
    return _Letter(mask, int(left), int(top), font.getlength(letter))


@lru_cache(maxsize=32)
def _font(face: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file_of(face), size, layout_engine=ImageFont.Layout.BASIC)
