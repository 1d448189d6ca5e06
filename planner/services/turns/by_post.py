"""Play by post: one numbered turn for all parties, drafted, narrated and then published, a batch at a time.

A batch is one transaction, and finds its own work from what is stored. So any batch can be repeated, by anyone.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db.models.functions import Greatest

from planner.core.errors import Refused
from planner.formats.packed import from_json
from planner.models import Campaign, Draft, Entry, NewsKind, Party, User
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.by_post import TurnStatus, check_by_post, last_drafted, turn_statuses
from planner.queries.turns.drafts import DraftResult, checked_statuses
from planner.queries.turns.judging import next_dawn
from planner.queries.turns.party_time import is_mid_day
from planner.services.log.entries import AlreadyDone, advance, end_the_day
from planner.services.news.announcing import announce_publishing, announce_turn
from planner.services.parties.supplies import shed_weight
from planner.services.turns.drafts import retire_draft, store_draft
from planner.services.turns.resolving import carry_out
from planner.services.webhooks.outbox import webhooks_for
from planner.services.writing import writing

BATCH = 50


def begin(campaign: Campaign) -> None:
    """Put every party in one turn: the latest that any is in. Call it inside `writing`, and save the campaign."""
    present = campaign.parties.on_the_map()
    parties = [(party, next_dawn(party, party.sheets.all())) for party in present.prefetch_related("sheets")]
    campaign.turn = max((dawn.turn for _, dawn in parties), default=1)
    turn_days = rules_of(campaign).turn_days
    campaign.day = max((party.day - (turn_days - dawn.days_left) for party, dawn in parties), default=0)
    for party, dawn in parties:
        if dawn.turn != party.turn:
            party.sheets.begin_a_turn()
    present.update(turn=campaign.turn)
    _bring_home_up_to_date(campaign)


def _bring_home_up_to_date(campaign: Campaign) -> None:
    campaign.parties.filter(stage=Party.Stage.HOME).update(turn=campaign.turn, day=Greatest("day", campaign.day))


def set_deadline(campaign: Campaign, turn: int, deadline: datetime | None) -> None:
    with _in_turn(campaign, turn):
        campaign.deadline = deadline
        campaign.save(update_fields=["deadline"])


def draft_batch(campaign: Campaign, turn: int) -> int:
    """Draft some of the parties whose draft is missing or out of date. Returns how many are left."""
    with _in_turn(campaign, turn):
        due = [turn_status for turn_status in turn_statuses(campaign) if turn_status.needs_drafting]
        for turn_status in due[:BATCH]:
            store_draft(turn_status)
    return len(due[BATCH:])


def discard_drafts(campaign: Campaign, turn: int) -> None:
    with _in_turn(campaign, turn):
        Draft.objects.filter(party__campaign=campaign).delete()


def publish_batch(campaign: Campaign, turn: int, seen: datetime | None, by: User) -> int:
    """Carry out some drafts, and return how many are left. The last batch opens the next turn, if all have played.

    `seen` is when the newest of the drafts that the GM was shown was made.
    """
    with _in_turn(campaign, turn):
        drafted = [turn_status for turn_status in checked_statuses(campaign) if turn_status.has_draft]
        _check_as_seen(drafted, seen)
        _publish(campaign, drafted[:BATCH], by)
        if not drafted[BATCH:] and all(turn_status.has_played for turn_status in turn_statuses(campaign)):
            announce_publishing(campaign)
            _open_next_turn(campaign, by)
    return len(drafted[BATCH:])


def _publish(campaign: Campaign, batch: list[TurnStatus], by: User) -> None:
    rows = Draft.objects.filter(party__in=[turn_status.party for turn_status in batch])
    drafts, has_channels = {draft.party_id: draft for draft in rows}, bool(webhooks_for(campaign, NewsKind.TURNS))
    for turn_status in batch:
        party, draft = turn_status.party, drafts[turn_status.party.id]
        orders = turn_status.orders if draft.carries_out_orders else None
        entry = carry_out(party, from_json(DraftResult, draft.outcome).outcome, Entry.Kind.TURN, by, orders)
        if has_channels:
            announce_turn(party, entry, is_published=True)
    rows.delete()


def _check_as_seen(drafted: list[TurnStatus], seen: datetime | None) -> None:
    for turn_status in drafted:
        if turn_status.is_out_of_date:
            raise Refused(
                f"Publishing stopped: the draft of {turn_status.party.name} is out of date."
                " Resolve everyone again, check it, and then publish."
            )
    newest = last_drafted(drafted)
    if newest and (seen is None or newest > seen):
        raise Refused("Publishing stopped: a draft has changed since you last looked. Check them, and publish again.")


def _open_next_turn(campaign: Campaign, by: User) -> None:
    campaign.turn, campaign.deadline = campaign.turn + 1, None
    campaign.day += rules_of(campaign).turn_days
    campaign.save()
    # Or else whoever joins an empty party later would have all the missed weeks to spend.
    campaign.parties.afield().filter(sheets=None).update(turn=campaign.turn, day=campaign.day)
    _bring_home_up_to_date(campaign)
    # What is left of a day at the table belongs to the turn that has ended.
    for party in filter(is_mid_day, campaign.parties.afield()):
        end_the_day(party)
        shed_weight(party)
        advance(party)
    for draft in Draft.objects.filter(party__campaign=campaign).select_related("party"):
        retire_draft(draft, draft.party, by)


@contextmanager
def _in_turn(campaign: Campaign, turn: int) -> Iterator[None]:
    """`writing`, so long as the turn that the page was drawn in is still the open one."""
    with writing(campaign, campaign):
        check_by_post(campaign)
        if campaign.turn != turn:
            raise AlreadyDone(f"That turn has already been published. Turn {campaign.turn} is open now.")
        yield
