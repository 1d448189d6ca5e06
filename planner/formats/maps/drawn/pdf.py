from collections.abc import Sequence
from io import BytesIO
from threading import Lock

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from planner.core.work import spend
from planner.formats.maps.drawn.fonts import HALO_WIDTH, font_of, width_of
from planner.formats.maps.drawn.scene import Colour, Scene, Stamps, Symbol, Texts, reach

# ASCII85 only makes a file larger, and takes longer than all the drawing.
rl_config.useA85 = 0
# Documents share a font's reader, which keeps its place in the file.
_ONE_AT_A_TIME = Lock()
_FILL, _STROKE = 0, 1


def paint(pages: Sequence[Scene], scale: float, title: str) -> bytes:
    """Scenes have y downward and PDF has it upward, so each y is negated, from the top of the page."""
    with _ONE_AT_A_TIME:
        file, forms = BytesIO(), dict[int, str]()
        canvas = Canvas(file, invariant=True, pageCompression=True)
        canvas.setTitle(title)
        canvas.setCreator("Arcadia")
        for page in pages:
            for item in page.items:
                if isinstance(item, Stamps) and id(item.symbol) not in forms:
                    forms[id(item.symbol)] = f"s{len(forms)}"
                    _define(canvas, forms[id(item.symbol)], item.symbol)
        for page in pages:
            canvas.setPageSize((page.width * scale, page.height * scale))
            canvas.transform(scale, 0, 0, scale, 0, page.height * scale)
            canvas.setLineJoin(1)
            for item in page.items:
                spend()
                if isinstance(item, Stamps):
                    _stamp(canvas, forms[id(item.symbol)], item)
                elif isinstance(item, Texts):
                    _write(canvas, item)
                else:
                    foot, size = complex(item.points[0]) + 1j * item.size.imag, item.size
                    canvas.drawImage(ImageReader(item.image), foot.real, -foot.imag, size.real, size.imag, "auto")
            canvas.showPage()
        canvas.save()
        return file.getvalue()


def _define(canvas: Canvas, name: str, symbol: Symbol) -> None:
    half = int(reach(symbol)) + 2
    canvas.beginForm(name, -half, -half, half, half)
    canvas.addLiteral("1 J 1 j")
    for lines, fill, stroke, width in symbol:
        path = " ".join(
            f"{at.real:.2f} {-at.imag:.2f} {'l' if step else 'm'}" for line in lines for step, at in enumerate(line)
        )
        paints = f"{_rgb(fill)} rg {_rgb(stroke)} RG {width:.2f} w"
        canvas.addLiteral(f"{paints} {path} {'B' if fill and stroke else 'f' if fill else 'S'}")
    canvas.endForm()


def _stamp(canvas: Canvas, name: str, stamps: Stamps) -> None:
    # The canvas's own saveState and translate are several times slower.
    for point in stamps.points.tolist():
        canvas.addLiteral(f"q 1 0 0 1 {point.real:.2f} {-point.imag:.2f} cm")
        canvas.doForm(name)
        canvas.addLiteral("Q")


def _write(canvas: Canvas, texts: Texts) -> None:
    style = texts.style
    coats = [(style.halo, _STROKE, HALO_WIDTH)] if style.halo else []
    coats.append((style.colour, _FILL, 0))
    for colour, mode, width in coats:
        canvas.addLiteral(f"{_rgb(colour)} rg {_rgb(colour)} RG {width * style.size:.2f} w {mode} Tr")
        lines = canvas.beginText()
        lines.setFont(font_of(style.face).fontName, style.size)
        for words, point in texts.baselines():
            lines.setTextOrigin(
                round(point.real - style.is_centred * width_of(words, style) / 2, 1), round(-point.imag, 1)
            )
            lines.textLine(words)
        canvas.drawText(lines)


def _rgb(colour: Colour | None) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in colour or (0, 0, 0))
