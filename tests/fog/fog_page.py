"""The fog page's requests, as its scripts make them."""

from django.urls import reverse

from planner.models import Party
from planner.queries.fog.knowledge import party_view
from tests.cast import as_user


class FogPage:
    def __init__(self, cast, party, user=None):
        self.client, self.map = as_user(user or cast.gm), cast.map
        self.query = {"party": party.id if party else ""}

    def get(self, name, **query):
        return self.client.get(reverse(name, args=[self.map.id]), self.query | query)

    def post(self, name, /, *args, **fields):
        return self.client.post(reverse(name, args=[self.map.id, *args]), fields, query_params=self.query)

    def ground(self, action, shape, hexes="", radius=0):
        return self.post("fog-ground", action=action, shape=shape, hexes=hexes, radius=radius)

    def undo(self, action="undo", **fields):
        return self.post("fog-undo", action=action, **fields)

    def redo(self, **fields):
        return self.undo("redo", **fields)

    def tell(self, record, fact, action="tell"):
        return self.post("fog-tell", about=record.id, fact=fact, action=action).text


def map_of(party):
    return party_view(Party.objects.get(id=party.id)).map


def hexes_known_to(party):
    known = map_of(party)
    return {known.grid.hex_at(row, column) for row, column in zip(*known.sight.nonzero(), strict=True)}


def places_known_to(party):
    return {place.name: place for place in map_of(party).places}
