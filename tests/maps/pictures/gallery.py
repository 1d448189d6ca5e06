"""Pictures of hex maps. Their geometry is worked out here afresh: a pixel belongs to the nearest centre."""

from functools import cache
from io import BytesIO
from math import sqrt

import numpy as np
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image
from scipy.spatial import KDTree

from planner.formats.maps.pictures import read
from planner.services.maps import pictures

# A stretched scan with a margin, and a pitch that is no whole number.
ACROSS, DOWN, MARGIN = 37.3, 30.6, 50


def centre(layout, column, row):
    shift = 0.5 if layout.startswith("odd") else -0.5
    if layout.endswith("q"):
        x, y = 1.5 * column, sqrt(3) * (row + shift * (column % 2))
    else:
        x, y = sqrt(3) * (column + shift * (row % 2)), 1.5 * row
    return MARGIN + ACROSS * x, MARGIN + DOWN * y


@cache
def owners(grid):
    """The column and the row of each pixel, for a grid that starts at 0,0."""
    hexes = [(column, row) for column in range(-3, grid.columns + 3) for row in range(-3, grid.rows + 3)]
    width, height = (int(end) + MARGIN for end in centre(grid.layout, *grid.last))
    pixels = np.indices((height, width))[::-1].transpose(1, 2, 0) + 0.5
    stretch = np.array([ACROSS, DOWN])
    _, nearest = KDTree([centre(grid.layout, *at) / stretch for at in hexes]).query(pixels / stretch)
    return np.array(hexes)[nearest].transpose(2, 0, 1)


def painted(grid, colour_of):
    columns, rows = owners(grid) + 3
    table = [[colour_of((c, r)) for r in range(-3, grid.rows + 3)] for c in range(-3, grid.columns + 3)]
    return Image.fromarray(np.array(table, np.uint8)[columns, rows])


def noise(grid, seed):
    width, height = (int(end) + MARGIN for end in centre(grid.layout, *grid.last))
    return Image.fromarray(np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8))


def file_of(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **{"compress_level": 1, **options})
    return file.getvalue()


def upload_of(image, **options):
    return SimpleUploadedFile("old map.png", file_of(image, **options))


def pins_for(grid):
    return [[*at, *centre(grid.layout, *at)] for at in (grid.origin, grid.last)]


def hang(stored, image, shown=None):
    gm = stored.campaign.memberships.filter(role="gm").first().user
    picture = pictures.keep(read(file_of(image)), "xyzzy", gm)
    pictures.put_on(stored, picture, pins_for(stored.grid), gm)
    if shown:
        pictures.show(stored, shown)
    return picture


def seen_in(response):
    assert response.status_code == 200
    return Image.open(BytesIO(response.content)).convert("RGBA")
