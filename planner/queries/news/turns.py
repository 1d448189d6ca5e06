"""News of what parties have played."""

from collections.abc import Sequence
from dataclasses import replace

from django.db.models import Q
from django.urls import reverse

from planner.core.news import RollTold, SittingEnded, TurnPublished, TurnResolved, TurnRewound, key_of
from planner.core.text.figures import day_range
from planner.formats.packed import from_json
from planner.formats.reports.report import Quote, ReportPart, Section
from planner.models import Entry, OutboxMessage, Party
from planner.queries.day.day_sheet import rolls_of
from planner.queries.day.lost import lost_in_words
from planner.queries.log.reports import entries_report
from planner.queries.news.audience import Audience
from planner.queries.news.pictures import route_picture
from planner.queries.news.post import Post, heir, log_page, notice
from planner.queries.parties.sheets import hex_number
from planner.queries.rules.campaign_rules import rules_of


def resolved(event: TurnResolved, audience: Audience) -> Post | None:
    entry = audience.campaign.entries.filter(id=event.entry, is_rewound=False).first()
    party = heir(entry.parties.all(), event.party) if entry else None
    if entry is None or party is None or (event.is_published and not audience.follows(party)):
        return None
    return _played(party, [entry], audience)


def sitting(event: SittingEnded, audience: Audience) -> Post | None:
    party = audience.campaign.parties.filter(id=event.party).first()
    if party is None:
        return None
    # With the moves of any party that has merged into it.
    moves = party.entries.filter(Q(party=party) | Q(party=None), kind=Entry.Kind.TABLE, is_rewound=False)
    entries = list(moves.filter(created__range=(event.first, event.last)).order_by("created", "revision"))
    return _played(party, entries, audience) if entries else None


def told(event: RollTold, audience: Audience) -> Post | None:
    entry = audience.campaign.entries.filter(id=event.entry, is_rewound=False).first()
    party = heir(entry.parties.all(), event.party) if entry else None
    if entry is None or party is None or not audience.follows(party):
        return None
    if not (roll := rolls_of(entry)[event.roll]).is_told:
        return None
    quote = Quote(f"The GM, on day {roll.due.day}", roll.choice.told, is_markdown=True)
    return Post(notice(f"New in the log of {party.name}", ReportPart(passages=[quote])), log_page(party), party)


def rewound(event: TurnRewound, audience: Audience) -> Post | None:
    entries = list(audience.campaign.entries.filter(id__in=[event.earliest, event.entry]).order_by("created"))
    party = entries[0].party if entries else None
    if not (party and _was_told(entries[0], audience) and (audience.follows(party) or audience.sees_parties)):
        return None
    span = _span(entries, audience)
    if entries[0].kind == Entry.Kind.TABLE:
        title = f"{party.name}: its moves on {span} have been rewound, and no longer count."
    else:
        title = f"{party.name}: {span} has been rewound, and no longer counts."
    return Post(notice(title), audience.campaign.get_absolute_url(), party)


def _was_told(entry: Entry, audience: Audience) -> bool:
    sent = audience.webhook.messages.filter(Q(state=OutboxMessage.State.SENT) | Q(parts_sent__gt=0))
    if entry.kind != Entry.Kind.TABLE:
        return sent.filter(key=key_of(TurnResolved(entry.party_id or "", entry.id))).exists()
    sittings = sent.filter(news__type=SittingEnded.type, news__party=entry.party_id).values_list("news", flat=True)
    return any(from_json(SittingEnded, one).last >= entry.created for one in sittings)


def published(event: TurnPublished, audience: Audience) -> Post | None:
    campaign = audience.campaign
    title = f"{campaign.name}: turn {event.turn} is out, and turn {event.turn + 1} is open for orders."
    parties = campaign.parties.afield().exclude(sheets=None).select_related("map").order_by("name", "id")
    shows_positions = audience.sees_parties and not audience.is_gms
    positions = ReportPart(remarks=[_position(party) for party in parties]) if shows_positions else None
    return Post(notice(title, positions), campaign.get_absolute_url())


def _played(party: Party, entries: Sequence[Entry], audience: Audience) -> Post | None:
    if audience.follows(party):
        report = entries_report(party, entries)
        if audience.is_gms and (remarks := _for_gms(party, entries)):
            report = replace(
                report, sections=[*report.sections, Section("For GMs", parts=[ReportPart(remarks=remarks)])]
            )
        return Post(report, log_page(party), party, route_picture(party, entries))
    if not audience.sees_parties:
        return None
    report = notice(f"{party.name} has played {_span(entries, audience)}.", ReportPart(remarks=[_position(party)]))
    return Post(report, reverse("parties", args=[party.campaign_id]), party)


def _for_gms(party: Party, entries: Sequence[Entry]) -> list[str]:
    waiting = "An encounter is waiting to be told or dropped." if any(entry.awaits_gm for entry in entries) else ""
    return list(filter(None, [lost_in_words(party), waiting]))


def _position(party: Party) -> str:
    return f"{party.name} is at hex {hex_number(party, is_gm=False)}."


def _span(entries: Sequence[Entry], audience: Audience) -> str:
    first, last = entries[0], entries[-1]
    if last.kind == Entry.Kind.TURN and rules_of(audience.campaign).has_turns:
        return f"turn {last.turn}"
    days = day_range([min(first.day - first.day_count + 1, first.day), last.day]).lower()
    return days if last.kind == Entry.Kind.TABLE else f"the journey of {days}"
