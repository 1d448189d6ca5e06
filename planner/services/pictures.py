"""Keeping a picture, and putting it on a map."""

from collections.abc import Callable, Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from planner.core.errors import Refused
from planner.core.pictures.placement import Pin
from planner.formats.pictures import Tiled
from planner.models import CampaignMap, Picture, PictureTile, User
from planner.models.base import new_id
from planner.services.writing import writing

_WAITS_FOR = timedelta(days=1)
_MOST_WAITING = 3


def keep(tiled: Tiled, name: str, by: User) -> Picture:
    """It waits to be lined up. Those that never were make way for it."""
    with transaction.atomic():
        waiting = Picture.objects.filter(map=None)
        waiting.filter(created__lt=timezone.now() - _WAITS_FOR).delete()
        for earlier in waiting.filter(uploader=by).order_by("-created")[_MOST_WAITING - 1 :]:
            earlier.delete()
        picture = Picture.objects.create(name=name, uploader=by, width=tiled.pyramid.width, height=tiled.pyramid.height)
        for tile, content in tiled.tiles.items():
            picture.tiles.create(**tile._asdict(), content=content)
    return picture


def put_on(stored: CampaignMap, picture: Picture, pins: Sequence[Pin]) -> CampaignMap:
    """It replaces the map's picture. A new one is for GMs alone, whoever saw the old."""
    with writing(stored.campaign, stored, picture):
        Picture.objects.filter(map=stored).exclude(id=picture.id).delete()
        picture.map, picture.uploader, picture.pins = stored, None, pins
        picture.save()
    return stored


def put_on_new(make_map: Callable[[], CampaignMap], picture: Picture, pins: Sequence[Pin]) -> CampaignMap:
    with transaction.atomic():
        if not Picture.objects.select_for_update().filter(id=picture.id, map=None).exists():
            raise Refused("A map has been made from this picture already. Reload the page.")
        return put_on(make_map(), picture, pins)


def show(stored: CampaignMap, shown: str) -> None:
    with writing(stored.campaign):
        Picture.objects.filter(map=stored).update(shown=shown)


def remove(stored: CampaignMap) -> None:
    with writing(stored.campaign):
        Picture.objects.filter(map=stored).delete()


def copy(original: CampaignMap, duplicate: CampaignMap) -> None:
    for picture in Picture.objects.filter(map=original):
        tiles = PictureTile.objects.filter(picture=picture.id)
        picture.id, picture.map = new_id(), duplicate
        picture.save(force_insert=True)
        for tile in tiles.iterator(chunk_size=20):
            tile.id, tile.picture = new_id(), picture
            tile.save(force_insert=True)
