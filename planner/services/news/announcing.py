"""Storing news with the change that causes it. Nothing is worded or drawn here, so it costs a page next to nothing."""

from collections.abc import Sequence

from django.utils import timezone

from planner.core.news import (
    QUIET,
    Event,
    MapShared,
    NoteWritten,
    OrdersSent,
    RollTold,
    SittingEnded,
    TurnPublished,
    TurnResolved,
    TurnRewound,
    key_of,
    sittings,
)
from planner.formats.packed import to_json
from planner.models import Campaign, Entry, NewsKind, Note, Orders, OutboxMessage, Party, Share, Webhook
from planner.services.webhooks.outbox import wake_sender, webhooks_for
from planner.services.writing import writing


def announce_turn(party: Party, entry: Entry, *, is_published: bool = False) -> None:
    _of_party(party, NewsKind.TURNS, TurnResolved(party.id, entry.id, is_published))


def announce_rewind(party: Party, entries: Sequence[Entry]) -> None:
    """The newest is first."""
    if entries[0].kind in Entry.PLAYED:
        _of_party(party, NewsKind.TURNS, TurnRewound(party.id, entries[0].id, entries[-1].id))


def announce_telling(party: Party, entry: Entry, roll: int) -> None:
    """To the channels that will not hear of it anyway, with a turn or a sitting that is still to be sent."""
    webhooks, now = webhooks_for(party.campaign, NewsKind.TURNS, party), timezone.now()
    if not webhooks:
        return
    if entry.kind == Entry.Kind.TABLE:
        moves = party.entries.filter(kind=Entry.Kind.TABLE).order_by("created").values_list("created", flat=True)
        first, last = next(run for run in sittings(list(moves)) if run[1] >= entry.created)
        if now - last < QUIET:
            return
        key = key_of(SittingEnded(party.id, first, last))
    else:
        key = key_of(TurnResolved(party.id, entry.id))
    due = [webhook for webhook in webhooks if not webhook.waiting.filter(key=key, parts=[]).exists()]
    announce(party.campaign, due, NewsKind.TURNS, RollTold(party.id, entry.id, roll, now))


def announce_share(share: Share) -> None:
    announce(share.campaign, webhooks_for(share.campaign, NewsKind.NOTES), NewsKind.NOTES, MapShared(share.id))


def announce_orders(party: Party, orders: Orders) -> None:
    _of_party(party, NewsKind.ORDERS, OrdersSent(party.id, orders.id))


def announce_note(party: Party, note: Note) -> None:
    webhooks = webhooks_for(party.campaign, NewsKind.NOTES, party)
    if note.audience != Note.Audience.PARTY:
        webhooks = [webhook for webhook in webhooks if webhook.audience == Webhook.Audience.GMS]
    announce(party.campaign, webhooks, NewsKind.NOTES, NoteWritten(party.id, note.id))


def announce_publishing(campaign: Campaign) -> None:
    """Each party's own channel has had its turn."""
    shared = [webhook for webhook in webhooks_for(campaign, NewsKind.TURNS) if not webhook.party_id]
    announce(campaign, shared, NewsKind.TURNS, TurnPublished(campaign.turn))


def announce(campaign: Campaign, webhooks: Sequence[Webhook], kind: NewsKind, event: Event) -> None:
    """To those that have not had it. What each may hear of it is settled when it is sent."""
    if not webhooks:
        return
    key, news = key_of(event), to_json(event)
    told = set(OutboxMessage.objects.filter(webhook__in=webhooks, key=key).values_list("webhook", flat=True))
    if due := [OutboxMessage(webhook=one, kind=kind, key=key, news=news) for one in webhooks if one.id not in told]:
        with writing(campaign):
            OutboxMessage.objects.bulk_create(due, ignore_conflicts=True)
            wake_sender()


def _of_party(party: Party, kind: NewsKind, event: Event) -> None:
    announce(party.campaign, webhooks_for(party.campaign, kind, party), kind, event)
