"""Keeping maps, sheets and parties in agreement with rules that are changing. Call these inside `writing`."""

from collections.abc import Mapping
from dataclasses import replace

from django.http import QueryDict

from planner.core.errors import Refused, quoted
from planner.core.map.hexmap import MapTerrain
from planner.core.rules.composing import OPTION_KEYS
from planner.core.rules.rows import Amendment
from planner.core.rules.ruleset import Ruleset
from planner.formats.maps.own_terrain import to_entry
from planner.models import Campaign, CampaignMap, Orders, Party, Sheet, SheetChange, User
from planner.queries.maps.true_maps import listed_terrains
from planner.services.parties.sheets import check_party


def followed_terrains(stored: CampaignMap, old: Ruleset, amendment: Amendment) -> list[MapTerrain]:
    """Entries keep their places in a map's list, since its history goes by their numbers."""

    new = amendment.rules

    def follow(terrain: MapTerrain) -> MapTerrain:
        if terrain.name in old.terrains:
            return MapTerrain(amendment.successor("terrains", terrain.name))
        if terrain.name in new.terrains:
            return MapTerrain(terrain.name)
        own = terrain.own and terrain.own.renaming(amendment.successors.get("columns", {}))
        if own and own.system == new.system and type(old).read_cost is not type(new).read_cost:
            # One mechanic's MP would be another's shares of speed.
            own = replace(own, costs=())
        return replace(terrain, like=amendment.successor("terrains", old.name_for(terrain)), own=own)

    return list(map(follow, listed_terrains(stored)))


def relist(stored: CampaignMap, terrains: list[MapTerrain]) -> bool:
    """Says whether that changed anything."""
    entries = list(map(to_entry, terrains))
    if entries == stored.terrains:
        return False
    stored.terrains, stored.revision = entries, stored.revision + 1
    stored.save(update_fields=["terrains", "revision"])
    return True


def drop_lost_choices(campaign: Campaign, rules: Ruleset) -> None:
    """A party whose pace, say, is no longer offered goes as usual, and so do its orders and saved plans."""
    rows: list[Party | Orders] = [*campaign.parties.all(), *Orders.objects.filter(party__campaign=campaign)]
    for row in rows:
        if (kept := rules.still_offered(row.options)) != row.options:
            row.options = kept
            row.save(update_fields=["options"])
    for party in campaign.parties.prefetch_related("plans"):
        for plan in party.plans.all():
            query = QueryDict(plan.query, mutable=True)
            chosen = {key: str(query[key]) for key in OPTION_KEYS if query.get(key)}
            if lost := chosen.keys() - rules.still_offered(chosen).keys():
                for key in lost:
                    del query[key]
                plan.query = query.urlencode()
                plan.save(update_fields=["query"])


def follow_on_sheets(
    campaign: Campaign, old: Ruleset, amendment: Amendment, by: User, exceptions: Mapping[str, str]
) -> dict[str, str]:
    """`exceptions` has the kinds for some sheets, by id. Returns, in the same way, what the changed ones were."""
    new, changed, history = amendment.rules, {}, []
    if (new.kinds, new.figures, new.has_loads) == (old.kinds, old.figures, old.has_loads):
        return {}
    for party in campaign.parties.prefetch_related("sheets__items"):
        sheets = list(party.sheets.all())
        try:
            for sheet in sheets:
                was, sheet.kind = sheet.kind, exceptions.get(sheet.id) or amendment.successor("kinds", sheet.kind)
                if (old.kinds[was].role == "character") != (new.kinds[sheet.kind].role == "character"):
                    raise Refused(
                        f"{sheet.name} is {quoted(was)}, which cannot change between a {new.words.race_in_full}"
                        f" and a {new.words.mount}."
                    )
                if sheet.kind != was:
                    changed[sheet] = was
                    history.append(SheetChange(sheet=sheet, by=by, text=f"Kind: {was} → {sheet.kind}"))
            check_party(sheets, new)
        except Refused as refusal:
            raise Refused(f"That would spoil a sheet of {party.name}. {refusal}") from None
    Sheet.objects.bulk_update(list(changed), ["kind"])
    SheetChange.objects.bulk_create(history)
    return {sheet.id: was for sheet, was in changed.items()}
