"""Keeping an upload while it is looked over, and then importing it, once."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Sum
from django.db.models.functions import Length
from django.urls import reverse
from django.utils import timezone

from planner.core.errors import Refused, quoted
from planner.core.map.hexmap import HexMap
from planner.models import CampaignMap, PendingFile, PendingImport
from planner.queries.maps.imports import Files, ImportChoices, as_the_file_says, outcome
from planner.services.campaigns.lifecycle import create_campaign_on
from planner.services.maps import visitor_maps
from planner.services.maps.adding import add_map
from planner.services.maps.overwriting import overwrite
from planner.services.maps.workbench import check_layout_can_change, check_parties_fit, check_parties_keep_ground
from planner.services.writing import writing

KEPT_FOR = timedelta(hours=2)
MAX_FOR_AN_UPLOADER = 3
# For all visitors together, and as much again for all users, so that visitors cannot keep a GM out.
MAX_WAITING, MAX_BYTES_WAITING = 500, 500 * 1024 * 1024


def keep(pending: PendingImport, files: Files, choices: ImportChoices) -> None:
    """The uploader's oldest make room for it."""
    with transaction.atomic():
        delete_expired()
        own = PendingImport.objects.filter(uploader=pending.uploader).order_by("-expires")
        own.filter(id__in=list(own.values_list("id", flat=True)[MAX_FOR_AN_UPLOADER - 1 :])).delete()
        others = PendingImport.objects.filter(user__isnull=pending.user is None, imported_to="")
        waiting = others.aggregate(bytes=Sum(Length("files__content"), default=0))["bytes"]
        if others.count() >= MAX_WAITING or waiting + sum(len(content) for _, content in files) > MAX_BYTES_WAITING:
            raise Refused("This server has no room for more uploads just now. Try again in an hour or two.")
        pending.filename, pending.choices, pending.expires = files[0][0], str(choices), timezone.now() + KEPT_FOR
        pending.save()
        for name, content in files:
            PendingFile.objects.create(pending=pending, name=name, content=content)


def choose(pending: PendingImport, choices: ImportChoices) -> None:
    """Choices by which the file cannot be read are refused, so that there is always a page to come back to."""
    as_the_file_says(pending, choices)
    outcome(pending, choices)
    pending.choices, pending.expires = str(choices), timezone.now() + KEPT_FOR
    PendingImport.objects.filter(id=pending.id, imported_to="").update(choices=pending.choices, expires=pending.expires)


def check_fits(stored: CampaignMap, hexmap: HexMap) -> None:
    check_parties_fit(stored, hexmap.grid)
    check_parties_keep_ground(stored, hexmap)
    if hexmap.grid.layout != stored.layout:
        check_layout_can_change(stored)


def carry_out(pending: PendingImport, choices: ImportChoices) -> str:
    """Where the map is now. The file is read first, so that nobody else's write waits for that."""
    outcome(pending, choices)
    with transaction.atomic():
        rows = PendingImport.objects.filter(id=pending.id)
        address = rows.select_for_update().values_list("imported_to", flat=True).first()
        if address is None:
            raise Refused("This import has been cancelled.")
        if not address:
            address = _put_in_place(pending, choices)
            rows.update(imported_to=address, filename="", choices="")
            pending.files.all().delete()
        return address


def cancel(pending: PendingImport) -> None:
    PendingImport.objects.filter(id=pending.id).delete()


def delete_expired() -> None:
    PendingImport.objects.filter(expires__lte=timezone.now()).delete()


def _put_in_place(pending: PendingImport, choices: ImportChoices) -> str:
    if pending.user is None:
        return visitor_maps.keep(pending.uploader, outcome(pending, choices), pending.game).get_absolute_url()
    if stored := pending.map:
        with writing(stored.campaign, stored):
            name, hexmap = quoted(pending.filename), outcome(pending, choices).hexmap
            text = f"Laid {name} over the map" if choices.lays_over else f"Replaced the map with {name}"
            overwrite(stored, pending.id, hexmap, text, pending.user, is_revision=choices.lays_over)
        return reverse("edit-map", args=[stored.id])
    hexmap = outcome(pending, choices).hexmap
    if pending.campaign:
        return reverse("campaign-map", args=[add_map(pending.campaign, hexmap).id])
    first = create_campaign_on(hexmap, pending.campaign_name, pending.game, pending.user, is_sample=False)
    return first.campaign.get_absolute_url()
