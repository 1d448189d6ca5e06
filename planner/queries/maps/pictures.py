"""A map's picture, as much of it as a viewer may see."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

from planner.core.map.pictures.placement import Placement
from planner.core.map.pictures.pyramid import TILE, Box, Tile
from planner.core.map.pictures.stencil import Stencil
from planner.formats.maps.pictures import decode, encode
from planner.models import CampaignMap, Party, Picture
from planner.queries.day.settings import astray_of
from planner.queries.fog.knowledge import party_view

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class PictureView:
    """With no `stencil` it is the whole picture, which is for GMs alone."""

    picture: Picture
    stencil: Stencil | None = None

    def file(self, tile: Tile) -> bytes | None:
        """A WebP, clear where nothing may be seen; None if that is all of it."""
        part = self._over(tile)
        if part.stencil is None:
            return self._stored(tile)
        return None if part.stencil.shows_nothing else _cut_file(part, tile)

    def whole(self, most_pixels: int) -> tuple["Image", Placement]:
        """One RGBA image, halved until it is no larger than that, and where the hexes lie on it."""
        pyramid, placed, level = self.picture.pyramid, self.picture.placement, 0
        while pyramid.width * pyramid.height >> 2 * level > most_pixels and level < pyramid.top.level:
            level += 1
        scaled = (pixels / 2**level for pixels in (placed.left, placed.top, placed.across, placed.down))
        box = (0, 0, -(-pyramid.width >> level), -(-pyramid.height >> level))
        return self.region(level, box), Placement(placed.layout, *scaled)

    def region(self, level: int, box: Box) -> "Image":
        """`box` is in that level's pixels."""
        left, top, right, bottom = box
        image = _clear((right - left, bottom - top))
        for x, y in product(range(left // TILE, -(-right // TILE)), range(top // TILE, -(-bottom // TILE))):
            tile = Tile(level, x, y)
            image.paste(self._over(tile)._image(tile), (x * TILE - left, y * TILE - top))
        return image

    def _over(self, tile: Tile) -> "PictureView":
        """The same on this tile, and equal for all who know the same of it."""
        part = self.stencil and self.stencil.over(self.picture.pyramid.box(tile))
        return replace(self, stencil=None if part is None or part.shows_all else part)

    def _image(self, tile: Tile) -> "Image":
        """A tile that is partly seen is masked at full size, and only then shrunk, so nothing unseen seeps in."""
        from PIL.Image import fromarray

        if self.stencil is None:
            return decode(self._stored(tile))
        pyramid = self.picture.pyramid
        image = _clear(pyramid.size(tile))
        if self.stencil.shows_nothing:
            return image
        if tile.level:
            for quarter, corner in pyramid.quarters(tile).items():
                image.paste(_halved(self._over(quarter), quarter), corner)
        else:
            image.paste(decode(self._stored(tile)), mask=fromarray(self.stencil.pixels(pyramid.box(tile))))
        return image

    def _stored(self, tile: Tile) -> bytes:
        return bytes(self.picture.tiles.get(**tile._asdict()).content)


def picture_of(stored: CampaignMap) -> Picture | None:
    return Picture.objects.select_related("map").filter(map=stored, taken_off=None).first()


def gm_face(stored: CampaignMap) -> PictureView | None:
    picture = picture_of(stored)
    return PictureView(picture) if picture and picture.shown != Picture.Shown.EDITOR else None


def party_face(party: Party) -> PictureView | None:
    """What is off the map's grid, such as a legend, is never seen. Nor is a picture turned for a lost party."""
    picture = picture_of(party.map)
    if picture is None or picture.shown != Picture.Shown.EVERYONE or astray_of(party):
        return None
    known = party_view(party).map
    return PictureView(picture, Stencil.of(picture.placement, known.grid.origin, known.sight))


def _clear(size: tuple[int, int]) -> "Image":
    from PIL import Image

    return Image.new("RGBA", size)


@lru_cache(maxsize=256)
def _halved(face: PictureView, tile: Tile) -> "Image":
    return face._image(tile).reduce(2)


@lru_cache(maxsize=64)
def _cut_file(face: PictureView, tile: Tile) -> bytes:
    return encode(face._image(tile))
