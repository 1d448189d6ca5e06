import re

from django.urls import reverse

from tests.cast import Cast, as_user
from tests.day_sheet import load, rolled_cast
from tests.making import hexmap
from tests.play import order


def preview(cast):
    return as_user(cast.gm).get(reverse("resolve-turn", args=[cast.party.id]))


def test_notes_stand_under_their_day_and_only_secrets_are_ticked(db):
    notes = [{"hex": [x, y], "secret": True, "gm_notes": f"Note {x} {y}."} for x in range(8) for y in (0, 1)]
    crypt = {"name": "Crypt", "hex": [5, 0], "secret": True}
    cast = Cast(hexmap(*["." * 16] * 3, places=[*notes, crypt]), start=(0, 0), rivals_start=(9, 2))
    planned = order(cast.party, cast.player, (6, 0, 4))
    page = preview(cast)
    days = page.context["day_sheet"].days
    for day, walked in zip(days[:-1], planned.days, strict=False):
        assert [note.text for note in day.passed.notes] == [f"Note {x} {y}." for x, y in walked.entered]
        assert [secret.text[:5] for secret in day.passed.secrets] == ["Crypt"] * ((5, 0) in walked.entered)
    assert "Note 1 1." in [note.text for note in days[0].passed.notes_in_sight]
    assert page.text.count('name="reveal"') == 1
    assert f"Days {len(days)} to {len(planned.days)}" in page.text


def test_a_days_checks_share_one_line(db):
    cast = rolled_cast()
    load(cast.party, 2, "check", 1)
    order(cast.party, cast.player, (15, 0))
    lines = re.findall(r"<b>Checks</b><span>(.*?)<", preview(cast).text)
    assert lines[:2] == ["Nothing at 12:00.", "An encounter at 12:00."]
