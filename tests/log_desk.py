"""Reading and writing a party's log through its pages."""

import json
import re
from html import unescape

from django.urls import reverse
from django.utils.html import strip_tags

from planner.core.map.hexes import Hex
from planner.core.turns import resolving as moves
from planner.models import Note
from planner.services.turns import resolving, rewinding
from tests.cast import as_user
from tests.play import order, resolve

HTMX = {"HX-Request": "true"}


def url(name, party, *more):
    return reverse(name, args=[party.id, *(row.id for row in more)])


def words(response):
    assert response.status_code == 200
    shown = re.sub(r"<script.*?</script>", "", response.text, flags=re.DOTALL)
    return " ".join(unescape(strip_tags(shown.replace("><", "> <"))).split())


def read(user, party, name="log", **query):
    return words(as_user(user).get(url(name, party), query))


def route_in(response):
    return json.loads(re.search(r'id="route"[^>]*>(.*?)</script>', response.text)[1])


def post_note(user, party, text, **fields):
    typed = {"text": text, "about": "hex" if "hex" in fields else "day", "audience": "party", **fields}
    return as_user(user).post(url("add-note", party), typed, headers=HTMX)


def write(user, party, text, **fields):
    answer = post_note(user, party, text, **fields)
    assert answer.status_code == 204, answer.text
    return Note.objects.latest("created")


def travel(cast, *stops, party=None, message="", nights=0, **ruling):
    order(party or cast.party, cast.gm, *stops, message=message, nights=nights)
    return resolve(party or cast.party, cast.gm, **ruling)


def step(cast, column, row):
    resolving.play(
        cast.party, cast.party.revision, lambda situation: moves.step(situation, Hex(column, row), None), cast.gm
    )


def rewind(cast):
    rewinding.rewind(cast.party, cast.party.revision, cast.gm)
