"""A campaign's home, and the expeditions that set out from it and come back to it."""

from collections.abc import Collection
from itertools import count

from django.db.models import Max, Q

from planner.core.day import noticing
from planner.core.errors import Refused
from planner.core.fields import MAX_NAME
from planner.core.map.hexes import Hex
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import Campaign, CampaignMap, Draft, Entry, FormerPlayer, Party, Sheet, User
from planner.queries.day.settings import astray_of
from planner.queries.parties.sheets import sheets_of
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import open_orders
from planner.queries.turns.party_time import rewindable_entries
from planner.queries.turns.turn_states import PlayerAction, check_may, check_settings_allow, is_gm_of
from planner.services.campaigns.links import revoking_links
from planner.services.day.lost import notice
from planner.services.day.untold_words import keep_untold_words
from planner.services.fog.knowledge import pass_on
from planner.services.log.entries import Before, advance, check_revision, keep_words, remark, write
from planner.services.parties.management import create_named_party, create_party
from planner.services.parties.regrouping import change_party, take_leave
from planner.services.parties.sheets import change_sheet
from planner.services.parties.supplies import feed
from planner.services.writing import writing

_REGROUPING = Entry.Kind.REGROUPING


def make_home(stored: CampaignMap, name: str, at: Hex, gm: User) -> Party:
    """The campaign's date begins as the latest that any party has reached or, by post, as that of the open turn."""
    campaign = stored.campaign
    with writing(campaign, campaign):
        if home := campaign.parties.home():
            raise Refused(f"This campaign already has a home: {home.name}.")
        home = create_named_party(stored, name, at, gm)
        home.stage = Party.Stage.HOME
        if not campaign.is_by_post:
            home.day = campaign.parties.aggregate(day=Max("day"))["day"]
        home.save()
    return home


def set_out(home: Party, name: str, sheet_ids: Collection[str], by: User) -> Party:
    """They know what is common knowledge and what home has been told, and nothing of their earlier expeditions."""
    campaign = home.campaign
    with writing(campaign, campaign, home), revoking_links(campaign):
        if not home.is_home:
            raise Refused("An expedition can set out only from home.")
        leader = _leader(home, sheet_ids, by)
        _catch_up(campaign, home)
        party = create_party(home.map, name or f"{leader.name}'s expedition"[:MAX_NAME], home.hex, by)
        going = take_leave(home, party, sheet_ids, by)
        change_party(home, party, going, by)
        party.day = max(party.day, home.day)
        if campaign.is_by_post:
            # Those who came home during this turn have had some of its days.
            party.sheets.update(days_spent=min(party.day - campaign.day, rules_of(campaign).turn_days))
        remark(party, _REGROUPING, f"{_names(going)} set out from {home.name}.", by)
        pass_on(home, party, f"Known at {home.name}", by)
        party.shares.add(*home.shares.only("id"))
        # A player who leaves no character behind can no longer open home's log.
        leavers = party.sheets.exclude(owner__sheets__party=home).values("owner")
        party.notes.add(*home.notes.filter(Q(day=None) | Q(author__in=leavers)).only("id"))
    return party


def _leader(home: Party, sheet_ids: Collection[str], by: User) -> Sheet:
    """A character who goes: the user's own, which a player must have."""
    is_gm, kinds = is_gm_of(by, home), rules_of(home.campaign).kinds
    check_settings_allow(home.campaign, PlayerAction.SET_OUT_OR_COME_HOME, is_gm=is_gm)
    going = list(home.sheets.filter(id__in=sheet_ids))
    if len(going) != len(set(sheet_ids)):
        raise Refused("Some of those have already set out. Reload the page.")
    for sheet in going:
        if sheet.owner_id == by.id:
            return sheet
    if not is_gm:
        raise Refused("Tick a character of your own too. Only a GM can send others out without you.")
    for sheet in going:
        if kinds[sheet.kind].role == "character":
            return sheet
    raise Refused("Tick at least one character.")


def _catch_up(campaign: Campaign, home: Party) -> None:
    """By post, no turn is published while everyone is at home, so one that home's date has passed ends here."""
    is_anyone_out = Sheet.objects.filter(party__in=campaign.parties.afield()).exists()
    if campaign.is_by_post and home.day > campaign.day and not is_anyone_out:
        campaign.turn, campaign.day, campaign.deadline = campaign.turn + 1, home.day, None
        campaign.save()
        campaign.parties.afield().update(turn=campaign.turn, day=campaign.day)


def come_home(party: Party, revision: int, by: User) -> bool:
    """False if it was lost, and is not there after all. It learns as much by looking for home."""
    campaign = party.campaign
    with writing(campaign, party), revoking_links(campaign):
        check_revision(party, revision)
        check_may(by, PlayerAction.SET_OUT_OR_COME_HOME, party)
        home = _home_of(campaign)
        if not party.stands_with(home):
            raise Refused(f"{party.name} is not at {home.name}. Travel there first.")
        if Draft.objects.filter(party=party).exists():
            raise Refused(f"{party.name} has a result that is not published. Publish or discard it first.")
        if astray_of(party):
            notice(party, noticing.NO_STOP, by)
            if not party.stands_with(home):
                return False
        _disband(party, home, by)
    return True


def _disband(party: Party, home: Party, by: User) -> None:
    if orders := open_orders(party):
        keep_words(party, orders, "These orders ended when the party came home.")
        orders.delete()
    keep_untold_words(party, party, by)
    news = [*feed(party, (), by)[1], *_rename_namesakes(party, home, by)]
    before, sheets = Before.now(party), take_leave(party, home, [sheet.id for sheet in sheets_of(party)], by)
    before.home_day, before.came_home_on = home.day, {sheet.id: sheet.came_home_on for sheet in sheets}
    players = {sheet.owner_id for sheet in sheets if sheet.owner_id}
    FormerPlayer.objects.bulk_create(FormerPlayer(party=party, user_id=player) for player in players)
    party.sheets.update(days_spent=0, eaten_load=0, came_home_on=party.day)
    change_party(party, home, sheets, by)
    party.invitations.update(party=home)
    party.stage = Party.Stage.RETURNED
    write(party, _REGROUPING, Story(remarks=(*news, f"{_names(sheets)} came home to {home.name}.")), by, before)
    home.day = max(home.day, party.day)
    advance(home)


def _rename_namesakes(party: Party, home: Party, by: User) -> list[str]:
    """Two expeditions can each buy a "Mule". Returns the words for the log."""
    on_the_roster, sheets, news = {sheet.name for sheet in sheets_of(home)}, sheets_of(party), []
    taken = on_the_roster | {sheet.name for sheet in sheets}
    for sheet in sheets:
        if (was := sheet.name) in on_the_roster:
            numbered = (f"{was[: MAX_NAME - 4].rstrip()} {number}" for number in count(2))
            change_sheet(sheet, "name", was, next(name for name in numbered if name not in taken), by)
            taken.add(sheet.name)
            news.append(f"{home.name} already has one called {was}, so this one is now {sheet.name}.")
    return news


def undo_homecoming(party: Party, revision: int, gm: User) -> None:
    """So long as they are all still at home, and have spent no day elsewhere since."""
    campaign = party.campaign
    with writing(campaign, party), revoking_links(campaign):
        check_revision(party, revision)
        entry = rewindable_entries(party).filter(kind=_REGROUPING).first()
        if not (party.has_returned and entry):
            raise Refused(f"{party.name} has not come home.")
        home, before = _home_of(campaign), from_json(Before, entry.before)
        sheets = list(Sheet.objects.filter(party__campaign=campaign, id__in=before.came_home_on))
        if gone := [sheet for sheet in sheets if (sheet.party_id, sheet.came_home_on) != (home.id, party.day)]:
            raise Refused(f"This cannot be undone, because {_names(gone)} set out again.")
        change_party(home, party, take_leave(home, party, [sheet.id for sheet in sheets], gm), gm)
        for sheet in sheets:
            party.sheets.filter(id=sheet.id).update(
                days_spent=before.days_spent[sheet.id],
                eaten_load=before.eaten_loads.get(sheet.id, 0),
                came_home_on=before.came_home_on[sheet.id],
            )
        party.former_players.all().delete()
        party.own_entries.filter(id=entry.id).update(is_rewound=True)
        party.stage = Party.Stage.AFIELD
        advance(party)
        if home.day == party.day:
            home.day = max([before.home_day, *home.sheets.values_list("came_home_on", flat=True)])
            advance(home)


def _home_of(campaign: Campaign) -> Party:
    if home := campaign.parties.home():
        return home
    raise Refused("This campaign has no home. A GM can make one, under Parties.")


def _names(sheets: Collection[Sheet]) -> str:
    return ", ".join(sheet.name for sheet in sheets) or "Nobody"
