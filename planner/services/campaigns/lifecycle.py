from collections.abc import Mapping

from django.db import transaction

from planner import builtin
from planner.core.errors import Refused
from planner.core.map.hexmap import HexMap
from planner.core.text.figures import counted
from planner.formats.rules import rules_file
from planner.models import Campaign, CampaignMap, Draft, Membership, Orders, Role, User
from planner.services.day.settings import play_the_games_parts
from planner.services.day.tables import give_usual_tables
from planner.services.fog.knowledge import look_around
from planner.services.log.entries import keep_words
from planner.services.maps.adding import add_map
from planner.services.turns import by_post
from planner.services.writing import writing


def create_campaign(name: str, game: str, gm: User) -> Campaign:
    with transaction.atomic():
        campaign = Campaign.objects.create(name=name, rules=rules_file.write(builtin.chosen_rules(game)))
        Membership.objects.create(campaign=campaign, user=gm, role=Role.GM)
        give_usual_tables(campaign)
        play_the_games_parts(campaign, gm)
    return campaign


def create_campaign_on(hexmap: HexMap, name: str, game: str, gm: User, *, is_sample: bool) -> CampaignMap:
    with transaction.atomic():
        return add_map(create_campaign(name, game, gm), hexmap, is_sample=is_sample)


def change_settings(campaign: Campaign, settings: Mapping[str, object], by: User) -> None:
    """Each key is a field of the campaign, or `drops_drafts`. Settings not given stay as they are."""
    with writing(campaign, campaign):
        radius, was_by_post = campaign.sight_radius, campaign.is_by_post
        for name, value in settings.items():
            if name != "drops_drafts":
                setattr(campaign, name, value)
        if campaign.is_by_post and not was_by_post:
            by_post.begin(campaign)
        elif was_by_post and not campaign.is_by_post:
            _end_play_by_post(campaign, may_drop_drafts=bool(settings.get("drops_drafts")))
        campaign.save()
        if campaign.sight_radius > radius:
            for party in campaign.parties.on_the_map().select_related("map__campaign"):
                look_around(party, f"The sight radius is now {campaign.sight_radius}", by)


def delete_campaign(campaign: Campaign) -> None:
    with writing(campaign):
        campaign.delete()


def check_map_can_go(stored: CampaignMap) -> None:
    if party := stored.parties.first():
        raise Refused(f"{party.name} stands on this map. Move every party to another map first.")
    if stored.campaign.maps.count() == 1:
        raise Refused("This is the campaign's only map. Add another first.")


def delete_map(stored: CampaignMap) -> None:
    with writing(stored.campaign, stored):
        check_map_can_go(stored)
        for orders in Orders.objects.filter(map=stored).select_related("party"):
            keep_words(orders.party, orders, "These orders were for a map that has been deleted.")
        stored.delete()


def _end_play_by_post(campaign: Campaign, *, may_drop_drafts: bool) -> None:
    drafts = Draft.objects.filter(party__campaign=campaign)
    if not may_drop_drafts and (count := drafts.count()):
        raise Refused(
            f"Ending play by post would drop {counted(count, 'unpublished result')}, so nothing was saved."
            " Publish first, or tick the box that drops them."
        )
    drafts.delete()
    campaign.deadline = None
