"""Sending edits as the editor does."""

from django.urls import reverse

from planner.models.base import new_id
from planner.queries.maps.true_maps import true_map
from tests.cast import as_user


class Editor:
    def __init__(self, user, stored):
        self.client, self.stored = as_user(user), stored

    def __call__(self, do, request_id=None, **action):
        body = {"id": request_id or new_id(), "action": {"do": do, **action}}
        return self.client.post(reverse("submit-edit", args=[self.stored.id]), body, "application/json").json()

    def paint(self, terrain, *runs, **options):
        return self("paint", terrain=terrain, runs=runs, **options)

    @property
    def map(self):
        self.stored.refresh_from_db()
        return true_map(self.stored)

    def row(self, row):
        """The first letters of a row's terrains."""
        the_map = self.map
        terrains = (the_map.terrain_at(the_map.grid.hex_at(row, column)) for column in range(the_map.grid.columns))
        return "".join(terrain.name[0] if terrain else " " for terrain in terrains)

    def everything(self):
        the_map = self.map
        records = (set(the_map.places), set(the_map.labels), set(the_map.secrets))
        layers = [layer.tolist() for layer in (the_map.ways, the_map.barriers, the_map.rivers)]
        terrain = [[the_map.terrains[code - 1] if code else None for code in row] for row in the_map.terrain.tolist()]
        return the_map.name, the_map.grid, the_map.size, the_map.numbering, terrain, layers, records
