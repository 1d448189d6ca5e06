from planner.core.day.table_checks import check_tables
from planner.core.map.hexes import MAX_HEXES
from planner.core.map.pictures.pyramid import Tile
from planner.core.turns.situation import Ruling
from planner.core.turns.story import Story
from planner.formats.archive import damage_in
from planner.formats.maps.pictures import size_of
from planner.formats.packed import from_json, unpack_knowledge
from planner.models import Campaign, CampaignMap, Draft, Orders
from planner.models.campaigns import MAX_SIGHT_RADIUS
from planner.queries.day.tables import tables_of
from planner.queries.maps.true_maps import gm_ground
from planner.queries.parties.sheets import sheets_of
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.drafts import DraftResult
from planner.queries.turns.judging import calendar_of, turn_clock_of
from planner.services.campaigns.day_check import check_dice
from planner.services.log.entries import Before
from planner.services.parties.sheets import check_party

# A map that is cropped on one side and grown on the other leaves what was known of it behind.
_FARTHEST_KNOWLEDGE = 20 * MAX_HEXES


def check_opens(campaign: Campaign) -> None:
    """Read all of a campaign as its pages would, so that a damaged one is refused and not stored."""
    with damage_in("the settings"):
        rules = rules_of(campaign)
        calendar_of(campaign)
        _insist(campaign.sight_radius <= MAX_SIGHT_RADIUS and campaign.maps.exists())
    with damage_in("the tables"):
        check_tables(tables_of(campaign))
    for stored in campaign.maps.all():
        with damage_in(stored.name):
            gm_ground(stored, rules)
            _check_knowledge(stored)
            _check_pictures(stored)
    for party in campaign.parties.select_related("map"):
        with damage_in(party.name):
            sheets = sheets_of(party)
            check_party(sheets, rules)
            turn_clock_of(party, sheets)
            _insist(party.hex in party.map.grid)
    with damage_in("the log"):
        for story, before in campaign.entries.values_list("story", "before").iterator():
            from_json(Story, story)
            _insist(before is None or from_json(Before, before))
    check_dice(campaign)
    with damage_in("the orders"):
        for orders in Orders.objects.filter(party__campaign=campaign):
            _insist(orders.course and orders.mode)
        _insist(all(party.mode for party in campaign.parties.all()))
        for draft in Draft.objects.filter(party__campaign=campaign):
            _insist(from_json(Ruling, draft.ruling) and from_json(DraftResult, draft.outcome))


def _check_knowledge(stored: CampaignMap) -> None:
    """What is known is added up in one rectangle, which must fit in memory."""
    columns, rows = map(set, zip(stored.grid.origin, stored.grid.last, strict=True))
    for parts in (stored.known, stored.knowledge_changes):
        for content in parts.values_list("packed", flat=True).iterator():
            known = unpack_knowledge(bytes(content))
            if known.sight.size:
                height, width = known.sight.shape
                columns |= {known.corner.column, known.corner.column + width}
                rows |= {known.corner.row, known.corner.row + height}
    _insist((max(columns) - min(columns)) * (max(rows) - min(rows)) <= _FARTHEST_KNOWLEDGE)


def _check_pictures(stored: CampaignMap) -> None:
    for picture in stored.pictures.all():
        pyramid, sizes = picture.pyramid, {}
        _insist(picture.taken_off or picture.placement.grid_over(picture.width, picture.height))
        for *spot, content in picture.tiles.values_list("level", "x", "y", "content").iterator(chunk_size=20):
            sizes[Tile(*spot)] = size_of(bytes(content))
        for tile in [pyramid.top, *(quarter for above in sizes for quarter in pyramid.quarters(above))]:
            _insist(sizes.get(tile) == pyramid.size(tile))


def _insist(is_sound: object) -> None:
    if not is_sound:
        raise ValueError
