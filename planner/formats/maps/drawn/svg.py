from base64 import b64encode
from collections.abc import Iterator
from html import escape
from io import BytesIO

from planner.core.work import spend
from planner.formats.maps.drawn.fonts import FAMILY, HALO_WIDTH
from planner.formats.maps.drawn.scene import Colour, Photo, Scene, Shape, Stamps, Texts

_FACES = {"regular": "", "bold": ' font-weight="bold"', "italic": ' font-style="italic"'}


def paint(scene: Scene) -> bytes:
    width, height = f"{scene.width:.0f}", f"{scene.height:.0f}"
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' width="{width}" height="{height}" viewBox="0 0 {width} {height}" stroke-linecap="round"'
        f" stroke-linejoin=\"round\" font-family=\"'{FAMILY}', Arial, 'Liberation Sans', sans-serif\">",
        '<rect width="100%" height="100%" fill="#fff"/>',
    ]
    for number, item in enumerate(scene.items):
        spend()
        if isinstance(item, Stamps):
            parts += _stamps(item, f"s{number}")
        else:
            parts += _texts(item) if isinstance(item, Texts) else _photo(item)
    return "\n".join([*parts, "</svg>\n"]).encode()


def _stamps(stamps: Stamps, name: str) -> Iterator[str]:
    yield f'<defs><g id="{name}">{"".join(map(_path, stamps.symbol))}</g></defs>'
    for point in stamps.points.tolist():
        yield f'<use xlink:href="#{name}" x="{point.real:.1f}" y="{point.imag:.1f}"/>'


def _path(shape: Shape) -> str:
    outline = "".join("M" + " ".join(f"{at.real:.2f},{at.imag:.2f}" for at in line) for line in shape.lines)
    paints = f'fill="{_css(shape.fill)}" stroke="{_css(shape.stroke)}"'
    return f'<path d="{outline}" {paints} stroke-width="{shape.width:.2f}"/>'


def _texts(texts: Texts) -> Iterator[str]:
    style = texts.style
    anchor = ' text-anchor="middle"' if style.is_centred else ""
    halo = f' stroke="{_css(style.halo)}" stroke-width="{HALO_WIDTH * style.size:.1f}" paint-order="stroke"'
    manner = _FACES[style.face] + anchor + (halo if style.halo else "")
    yield f'<g font-size="{style.size:.1f}" fill="{_css(style.colour)}"{manner}>'
    for words, point in texts.baselines():
        yield f'<text x="{point.real:.1f}" y="{point.imag:.1f}">{escape(words)}</text>'
    yield "</g>"


def _photo(photo: Photo) -> Iterator[str]:
    file, corner, size = BytesIO(), photo.points[0], photo.size
    photo.image.save(file, "PNG", compress_level=2)
    box = f'x="{corner.real:.1f}" y="{corner.imag:.1f}" width="{size.real:.1f}" height="{size.imag:.1f}"'
    content = b64encode(file.getvalue()).decode()
    yield f'<image {box} preserveAspectRatio="none" xlink:href="data:image/png;base64,{content}"/>'


def _css(colour: Colour | None) -> str:
    return f"#{bytes(colour).hex()}" if colour else "none"
