import zlib
from datetime import timedelta

from django.db import transaction
from django.db.models import Sum
from django.db.models.functions import Length
from django.utils import timezone

from planner.core.errors import Refused
from planner.formats.maps import map_file
from planner.formats.reading import Reading
from planner.models import VisitorMap

KEPT_FOR = timedelta(days=7)
MAX_MAPS, MAX_BYTES_FOR_ALL_VISITORS = 5000, 500 * 1024 * 1024


def keep(visitor: str, reading: Reading, game: str) -> VisitorMap:
    packed = zlib.compress(map_file.write(reading.hexmap).content)
    with transaction.atomic():
        delete_expired()
        stored = VisitorMap.objects.aggregate(bytes=Sum(Length("packed_file"), default=0))["bytes"]
        if VisitorMap.objects.count() >= MAX_MAPS or stored + len(packed) > MAX_BYTES_FOR_ALL_VISITORS:
            raise Refused("This server has no room for more visitors' maps just now. Try again in a few days.")
        return VisitorMap.objects.create(
            visitor=visitor,
            name=reading.hexmap.name,
            game=game,
            packed_file=packed,
            remarks=reading.remarks,
            expires=timezone.now() + KEPT_FOR,
        )


def delete(visitor_map: VisitorMap) -> None:
    visitor_map.delete()


def delete_expired() -> None:
    VisitorMap.objects.filter(expires__lte=timezone.now()).delete()
