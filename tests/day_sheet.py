"""Reading the day sheet, and pressing its buttons as its script does."""

import re
from html import unescape

from planner.core.day.settings import DaySettings, Part
from planner.models import Campaign, Party, RollChoice, RollTable
from planner.services.day.settings import change_day_settings
from tests.cast import Cast, as_user


def rolled_cast(*parts):
    """Every check comes to nothing unless a test says otherwise, and it falls at noon."""
    cast = Cast(game="old-school")
    Campaign.objects.update(dice_secret="fixed")
    Party.objects.update(dice_key="fixed")
    change_day_settings(cast.campaign, DaySettings(parts or (Part.WEATHER, Part.ENCOUNTERS)), cast.gm)
    RollTable.objects.all().delete()
    _table(cast, "Skies", "weather", ("Clear skies.", {}), ("A gale.", {"speed": 50}))
    _table(cast, "Beasts", "encounters", ("A **wolf** howls.", {}), ("A bear sleeps.", {}), ("A slide.", {"hours": 8}))
    quiet = {"time": 12, "check": 6, "encounter": 1, "way": 6}
    rolls = [(None, "weather", 1), *((party, *roll) for party in (cast.party, cast.rivals) for roll in quiet.items())]
    RollChoice.objects.bulk_create(
        RollChoice(**_due(cast.campaign, party, day, purpose), total=total)
        for party, purpose, total in rolls
        for day in range(1, 9)
    )
    for row in (cast.campaign, cast.party, cast.rivals):
        row.refresh_from_db()
    return cast


def _table(cast, name, use, *rows):
    rows = [{"low": n, "high": n, "text": text, "effect": effect} for n, (text, effect) in enumerate(rows, 1)]
    RollTable.objects.create(campaign=cast.campaign, name=name, use=use, dice=f"1d{len(rows)}", rows=rows)


def load(party, day, purpose, total):
    RollChoice.objects.update_or_create(**_due(party.campaign, party, day, purpose), defaults={"total": total})


def _due(campaign, party, day, purpose):
    about = "1" if purpose in ("time", "check", "encounter") else ""
    return {"campaign": campaign, "party": party, "day": day, "purpose": purpose, "about": about}


def press(user, page, day, purpose, act, **typed):
    """The answer, as JSON."""
    roll = re.search(rf'<div id="roll-\w+-{day}-{purpose}-[^>]*>', page)
    *_, (url, revision) = re.findall(r'data-url="([^"]*)" data-revision="(\d+)"', page[: roll.start()])
    fields = {name: unescape(value) for name, value in re.findall(r'data-(?:roll-)?(\w+)="([^"]*)"', roll[0])}
    return as_user(user).post(url, fields | {"revision": revision, "act": act} | typed).json()
