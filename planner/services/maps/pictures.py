"""Keeping a picture, and putting it on a map."""

from collections.abc import Callable, Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from planner.core.errors import Refused, quoted
from planner.core.map.editing.workbench import RecordKind
from planner.core.map.pictures.placement import Pin
from planner.formats.maps.pictures import Tiled
from planner.models import CampaignMap, Picture, PictureTile, User
from planner.models.base import new_id
from planner.queries.maps.pictures import picture_of
from planner.services.maps import editing
from planner.services.maps.workbench import StoredWorkbench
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


def put_on(stored: CampaignMap, picture: Picture, pins: Sequence[Pin], by: User) -> str:
    """It replaces the map's picture. A new one is for GMs alone, whoever saw the old."""

    def work(bench: StoredWorkbench) -> str:
        old = picture_of(stored)
        field = {"id": picture.id, "pins": [list(pin) for pin in pins], "layout": stored.layout}
        bench.put(RecordKind.MAP, "", {"picture": field})
        if picture == old:
            return "Lined the picture up again"
        picture.map, picture.uploader, picture.taken_off = stored, None, timezone.now()
        picture.shown = Picture.Shown.GMS
        picture.save()
        return f"{'Replaced the picture with' if old else 'Put on the picture'} {quoted(picture.name)}"

    layout = stored.layout
    with writing(stored.campaign, stored, picture):
        if picture.map_id not in (None, stored.id) or stored.layout != layout:
            raise Refused("The map or the picture has changed meanwhile. Reload the page.")
        return editing.new_edit(stored, new_id(), by, work)


def put_on_new(make_map: Callable[[], CampaignMap], picture: Picture, pins: Sequence[Pin]) -> CampaignMap:
    """The picture is a part of the map as it first was, so no undo takes it off."""
    with transaction.atomic():
        waiting = Picture.objects.select_for_update().filter(id=picture.id, map=None)
        if not waiting.exists():
            raise Refused("A map has been made from this picture already. Reload the page.")
        stored = make_map()
        waiting.update(map=stored, uploader=None, pins=pins)
        return stored


def show(stored: CampaignMap, shown: str, seen_id: str = "") -> None:
    """`seen_id` is the picture that the GM was looking at, so that no other is shown to players in its place."""
    with writing(stored.campaign):
        picture = picture_of(stored)
        if picture is None or seen_id not in ("", picture.id):
            raise Refused("That picture has been replaced or removed meanwhile. Reload the page.")
        picture.shown = shown
        picture.save()


def remove(stored: CampaignMap, by: User) -> str:
    def work(bench: StoredWorkbench) -> str:
        bench.put(RecordKind.MAP, "", {"picture": None})
        return "Removed the picture"

    return editing.new_edit(stored, new_id(), by, work)


def copy(original: CampaignMap, duplicate: CampaignMap) -> None:
    if picture := picture_of(original):
        tiles = PictureTile.objects.filter(picture=picture.id)
        picture.id, picture.map = new_id(), duplicate
        picture.save(force_insert=True)
        for tile in tiles.iterator(chunk_size=20):
            tile.id, tile.picture = new_id(), picture
            tile.save(force_insert=True)
