"""Each kind of picture file: a layout, and the back end that paints it."""

from math import sqrt

from planner.core.errors import Refused
from planner.core.fields import one_line
from planner.formats.maps.chart import Chart
from planner.formats.maps.drawn import handout, pages, pdf, png, svg, tiles
from planner.formats.maps.drawn.frame import extent
from planner.formats.maps.drawn.sheets import missing_letters, poster, roomy_radius
from planner.formats.reading import Writing

_USUAL_PIXELS, _MAX_PIXELS = 16_000_000, 40_000_000
_LEAST_RADIUS = 6


def as_svg(chart: Chart) -> Writing:
    chart = chart.without_far_fog()
    scene, remarks = poster(chart, roomy_radius(chart))
    return Writing(svg.paint(scene), remarks)


def as_png(chart: Chart) -> Writing:
    """A small map is painted at twice its size, and a large one with smaller hexes."""
    chart = chart.without_far_fog()
    size, grid = extent(chart.hexmap.grid), chart.hexmap.grid
    fitting = sqrt(_USUAL_PIXELS / (size.real * size.imag))
    radius = min(max(fitting, _LEAST_RADIUS), roomy_radius(chart))
    scale = 2 if fitting >= 2 * radius else 1
    # The title, the legend and the margins are most of a very thin map.
    if max(size.real * radius, 600) * (size.imag * radius + 300) * scale**2 > _MAX_PIXELS:
        raise Refused(
            f"A map of {grid.columns:,} by {grid.rows:,} hexes does not fit a PNG of {_MAX_PIXELS // 10**6} million"
            " pixels, which is the most. Choose an SVG or a PDF."
        )
    scene, remarks = poster(chart, radius)
    return Writing(png.paint(scene, scale), remarks + missing_letters([scene]))


def as_pdf(chart: Chart) -> Writing:
    return _bound(chart, pages.one_page(chart.without_far_fog()))


def as_tiles(chart: Chart) -> Writing:
    return _bound(chart, tiles.tiled(chart.without_far_fog()))


def as_handout(chart: Chart) -> Writing:
    return _bound(chart, handout.handout(chart))


def _bound(chart: Chart, laid_out: pages.Pages) -> Writing:
    content = pdf.paint(laid_out.scenes, pages.POINTS_TO_A_PIXEL, one_line(chart.hexmap.name))
    return Writing(content, laid_out.remarks + missing_letters(laid_out.scenes))
