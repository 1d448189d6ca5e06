"""A party's display link, and pointing at a hex on it."""

from planner.core.day.belief import believed_hex
from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.trip import check_on_map
from planner.models import Party, Pointer
from planner.queries.day.lost import astray_of
from planner.queries.fog.knowledge import knowledge_of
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
        truth, shown = true_map(party.map), at
        check_on_map(at, truth)
        if astray := astray_of(party):
            known = knowledge_of(party.map, party)
            shown = believed_hex(at, truth, known if party.campaign.has_fog else known.without_fog(truth.grid), astray)
        if shown not in truth.grid:
            raise Refused("The party is lost, and would take that hex to lie beyond the edge of its map.")
        stop_pointing(party)
        Pointer.objects.create(party=party, revision=party.revision, column=shown.column, row=shown.row, true_hex=at)


def stop_pointing(party: Party) -> None:
    with writing(party.campaign):
        Pointer.objects.filter(party=party).delete()
