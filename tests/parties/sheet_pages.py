"""Working on sheets and parties as their pages do."""

import re
from decimal import Decimal
from html import unescape

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from planner.services.parties.items import add_item
from tests.cast import as_user


def send(user, name, /, *rows, **typed):
    return as_user(user).post(reverse(name, args=[row.id for row in rows]), typed, headers={"HX-Request": "true"})


def look(user, name, *rows, **query):
    return as_user(user).get(reverse(name, args=[row.id for row in rows]), query)


def change(user, sheet, field, seen, value):
    return send(user, "change-sheet", sheet, field=field, seen=seen, value=value)


def refusal(response):
    assert response.status_code == 200
    return unescape(" ".join(re.findall(r'<p (?:id="refusal"|class="refusal" role)[^>]*>(.*?)</p>', response.text)))


def give(sheet, name, count=1, load="1"):
    add_item(sheet, name, count, Decimal(load), sheet.party.campaign.memberships.first().user)
    return sheet.items.get(name=name)


def carried(sheet):
    return {item.name: item.count for item in sheet.items.all()}


def fresh(row):
    return type(row).objects.get(id=row.id)


def queries(user, name, row):
    with CaptureQueriesContext(connection) as captured:
        assert look(user, name, row).status_code == 200
    return len(captured)


def let_parties_see_each_other(cast):
    cast.campaign.parties_see_each_other = True
    cast.campaign.save()
