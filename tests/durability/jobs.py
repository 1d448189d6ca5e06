"""Each job gets a campaign ready, and gives the address and the body of the GM's request that does the work."""

import json

from django.urls import reverse

from planner.models.base import new_id
from tests.cast import Cast, as_user
from tests.making import hexmap, map_json
from tests.maps.imports.hands import Review
from tests.parties.sheet_pages import give
from tests.play import order, settle
from tests.post_desk import Desk, hidden

# Three chunks across, so that a change can be half done.
COLUMNS = 150


def wide_cast():
    cast = Cast(hexmap(*["." * COLUMNS] * 6))
    cast.client = as_user(cast.gm)
    settle(cast, has_supplies=True)
    give(cast.ash, "Rations", 5000, "0")
    cast.ash.items.update(supply="food")
    return cast


def painting(cast, dice):
    cast.map.refresh_from_db()
    terrain = ("forest", "hills")[cast.map.revision % 2]
    action = {"do": "paint", "terrain": terrain, "runs": [[0, dice.randrange(60), COLUMNS - 1]]}
    return reverse("submit-edit", args=[cast.map.id]), json.dumps({"id": new_id(), "action": action})


def importing_over(cast, dice):
    return _import(reverse("import-over-map", args=[cast.map.id]), cast, dice)


def importing(cast, dice):
    return _import(reverse("add-map", args=[cast.campaign.id]), cast, dice, source="file")


def resolving(cast, dice):
    _order_everyone(cast, dice)
    page = cast.client.get(reverse("resolve-turn", args=[cast.party.id]))
    return reverse("confirm-turn", args=[cast.party.id]), hidden(page.text)


def publishing(cast, dice):
    settle(cast, is_by_post=True)
    _order_everyone(cast, dice)
    return reverse("publish-turn", args=[cast.campaign.id]), hidden(Desk(cast).press("resolve-everyone"))


def _order_everyone(cast, dice):
    for party in (cast.party, cast.rivals):
        party.refresh_from_db()
        order(party, cast.gm, ((party.column + dice.randint(3, 20)) % 40, dice.randrange(6)), nights=1)


def _import(address, cast, dice, **fields):
    rows = ["".join(dice.choices(".fh", k=COLUMNS)) for _ in range(6)]
    places = [{"name": f"Town {dice.random()}", "hex": [column, 0]} for column in (3, 70)]
    review = Review(cast.client, address, map_json(*rows, places=places), **fields)
    values = {field.name: field.value() for field in review.page.context["form"]}
    return review.url, {name: value for name, value in values.items() if value not in (None, False)} | {"import": 1}
