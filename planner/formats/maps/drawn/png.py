from functools import lru_cache
from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from planner.core.work import spend
from planner.formats.maps.drawn.fonts import HALO_WIDTH, file_of
from planner.formats.maps.drawn.scene import Line, Scene, Stamps, Symbol, Texts, reach

# Pillow does not smooth edges, so symbols are drawn this many times too large and then reduced.
_OVERSIZE = 4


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
    style, size = texts.style, texts.style.size * scale
    font, anchor = _font(style.face, size), "ms" if style.is_centred else "ls"
    coats = [(style.halo, HALO_WIDTH)] if style.halo else []
    coats.append((style.colour, 0))
    for words, point in texts.baselines():
        spend()
        for colour, width in coats:
            at = point.real * scale, point.imag * scale
            pen.text(at, words, colour, font, anchor, stroke_width=width * size / 2, stroke_fill=colour)


@lru_cache(maxsize=32)
def _font(face: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file_of(face), size, layout_engine=ImageFont.Layout.BASIC)
