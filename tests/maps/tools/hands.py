"""Using a map's Set-up page, as htmx does."""

import re

from django.urls import reverse

from tests.cast import as_user
from tests.post_desk import HTMX


class Setup:
    def __init__(self, user, stored):
        self.client, self.address = as_user(user), reverse("map-setup", args=[stored.id])
        self.drawn = dict(
            re.findall(r'type="hidden" name="([\w-]+)" value="([^"]*)"', self.client.get(self.address).text)
        )

    def send(self, part, **fields):
        return self.client.post(self.address, {**self.drawn, "part": part, **fields}, headers=HTMX)

    def describe(self, **fields):
        as_drawn = {name: self.drawn[f"initial-{name}"] for name in ("name", "size", "numbering")}
        return self.send("describe", **as_drawn | fields)


def confirmation(response):
    return re.search(r'name="confirmed" value="(\w+)"', response.text)[1]
