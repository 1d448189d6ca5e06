"""A map's picture as a field in its history, and the earlier pictures that are kept for going back.

The field is None, or has the picture's `id`, its `pins` and the `layout` that they were set for. It is one field, so
that no undo can take back a part of it. Who is shown a picture is no part of the history.
"""

from django.db.models import Sum
from django.db.models.functions import Length
from django.utils import timezone

from planner.core.map.editing.workbench import Fields
from planner.formats.reading import MAX_UNPACKED_BYTES
from planner.models import CampaignMap, Picture
from planner.queries.maps.pictures import picture_of

MAX_EARLIER = 10


def picture_field(stored: CampaignMap) -> Fields | None:
    picture = picture_of(stored)
    return {"id": picture.id, "pins": picture.pins, "layout": stored.layout} if picture else None


def why_it_cannot_stay(stored: CampaignMap, field: Fields, layout: str) -> str:
    if field["layout"] != layout:
        return "without the picture, which is for another hex layout"
    return "" if stored.pictures.filter(id=field["id"]).exists() else "without the picture, which is no longer kept"


def store_picture_field(stored: CampaignMap, field: Fields | None) -> bool:
    """True if players have lost the picture, since it has slid and their hexes would show other ground."""
    stored.pictures.filter(taken_off=None).update(taken_off=timezone.now())
    has_slid = False
    if field:
        picture = stored.pictures.get(id=field["id"])
        shown_at = picture.placement if picture.shown == Picture.Shown.EVERYONE else None
        picture.pins, picture.taken_off = field["pins"], None
        if shown_at and not shown_at.is_near(picture.placement, picture.width, picture.height):
            picture.shown, has_slid = Picture.Shown.GMS, True
        picture.save()
    _delete_oldest(stored)
    return has_slid


def hide_earlier_pictures(stored: CampaignMap) -> None:
    """For when the map is replaced: another GM's undo could bring one back over a country that it does not show."""
    stored.pictures.exclude(taken_off=None).filter(shown=Picture.Shown.EVERYONE).update(shown=Picture.Shown.GMS)


def _delete_oldest(stored: CampaignMap) -> None:
    """Together the earlier ones may take the room of the largest picture, so the last is always kept."""
    earlier = stored.pictures.exclude(taken_off=None).annotate(size=Sum(Length("tiles__content"), default=0))
    total = 0
    for count, picture in enumerate(earlier.order_by("-taken_off"), 1):
        total += picture.size
        if count > MAX_EARLIER or total > MAX_UNPACKED_BYTES:
            picture.delete()
