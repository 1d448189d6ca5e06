"""A party's display link, and pointing at a hex on it."""

from planner.core.map.hexes import Hex
from planner.core.travel.trip import check_on_map
from planner.models import Party, Pointer
from planner.queries.day.lost import as_believed
from planner.queries.maps.true_maps import true_map
from planner.services.writing import writing


def make_display_link(party: Party) -> None:
    """One that is already there stays as it is: it may be open on a TV."""
    with writing(party.campaign, party):
        if not party.display_links.exists():
            party.display_links.create()


def revoke_display_link(party: Party) -> None:
    with writing(party.campaign):
        party.display_links.all().delete()


def point(party: Party, at: Hex) -> None:
    """At a hex of the true map."""
    with writing(party.campaign, party):
        check_on_map(at, true_map(party.map))
        shown = as_believed(party, at)
        stop_pointing(party)
        Pointer.objects.create(party=party, revision=party.revision, column=shown.column, row=shown.row, true_hex=at)


def stop_pointing(party: Party) -> None:
    with writing(party.campaign):
        Pointer.objects.filter(party=party).delete()
