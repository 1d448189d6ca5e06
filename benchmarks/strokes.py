"""Saving a stroke, through the editor's own address, on a small map and a huge one."""

from functools import partial
from random import Random
from statistics import median

from django.test import Client
from django.urls import reverse

from benchmarks.maps import generated
from benchmarks.timing import print_table, timed
from planner.core.ground import Ground
from planner.models import User
from planner.models.base import new_id
from planner.services.campaigns import create_campaign_on


def run(ground: Ground, seed: int) -> None:
    gm, dice = User.objects.create_user("painter"), Random(seed)
    client = Client(SERVER_NAME="localhost")
    client.force_login(gm)
    rows, smallest = [], 0.0
    for columns, height in ((60, 40), (348, 204), (1000, 1000)):
        stored = create_campaign_on(generated(columns, height), "Strokes", "arcadia", gm, is_sample=False)
        send = partial(client.post, reverse("submit-edit", args=[stored.id]), content_type="application/json")
        strokes, undos = [], []
        for _ in range(30):
            column, row = dice.randrange(columns - 20), dice.randrange(height - 5)
            paint = {"do": "paint", "terrain": "ice", "runs": [[row + n, column, column + 19] for n in range(5)]}
            strokes.append(timed(partial(send, {"id": new_id(), "action": paint}))[0])
            undos.append(timed(partial(send, {"id": new_id(), "action": {"do": "undo"}}))[0])
        smallest = smallest or median(strokes)
        figures = (f"{median(strokes):.1f}", f"{max(strokes):.1f}", f"{median(undos):.1f}")
        rows.append([f"{columns} x {height}", *figures, f"{median(strokes) / smallest:.1f}x"])
    print_table(
        "Saving a stroke of 100 hexes", ["map", "median, ms", "worst, ms", "undo, ms", "times the smallest"], rows
    )
