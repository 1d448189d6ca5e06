"""The rules editor, as a browser uses it."""

import json
import re

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from planner.core.rules.values import values
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from tests.cast import as_user


def rules(cast):
    cast.campaign.refresh_from_db()
    return rules_of(cast.campaign)


def terrains(stored):
    stored.refresh_from_db()
    return {terrain.name: terrain for terrain in true_map(stored).terrains}


def url(cast, name, /, **query):
    return reverse(name, args=[cast.campaign.id], query=query)


def save(cast, path, value, seen=None, user=None):
    seen = values(rules(cast)).get(path, "") if seen is None else seen
    typed = {"path": json.dumps(path), "seen": seen, "value": value}
    return as_user(user or cast.gm).post(url(cast, "save-rule"), typed)


def row(cast, action, table, row_name="", /, **typed):
    return as_user(cast.gm).post(url(cast, f"{action}-rule-row", table=table, name=row_name), typed)


def upload(cast, ruleset, **answers):
    """Preview the file, then confirm."""

    def post(**more):
        file = SimpleUploadedFile("rules.json", json.dumps(ruleset).encode())
        return as_user(cast.gm).post(url(cast, "import-rules"), {"file": file, **answers, **more})

    return post(confirms=mark_in(post()))


def mark_in(preview):
    return re.search(r'name="confirms" value="(\w+)"', preview.text)[1]


def exported(cast):
    return as_user(cast.gm).get(url(cast, "export-rules")).json()


def check_pages_work(cast):
    gm = as_user(cast.gm)
    pages = [reverse(name, args=[cast.party.id]) for name in ("party", "party-drawing", "sheets", "table")]
    pages += [url(cast, "rules"), url(cast, "rules-effect"), reverse("export-map", args=[cast.map.id]) + "?file=json"]
    pages += [url(cast, "edit-rules", page=page) for page in rules(cast).layout.pages]
    assert {page: gm.get(page).status_code for page in pages} == dict.fromkeys(pages, 200)


def offer(cast, user=None):
    """What Undo would send, and the words beside it."""
    return as_user(user or cast.gm).get(url(cast, "edit-rules")).context["undo"]


def undo(cast, offered=None, user=None):
    """Returns what the next page says."""
    sent = {"edit": (offered or offer(cast, user))["id"], "page": "costs"}
    page = as_user(user or cast.gm).post(url(cast, "undo-rules"), sent, follow=True)
    return str(list(page.context["messages"])[-1])
