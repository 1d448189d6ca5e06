"""News of orders that have been sent, and of those that have not."""

from django.utils import timezone

from planner.core.news import DeadlineNear, OrdersSent
from planner.formats.reports.report import Quote, ReportPart
from planner.models import Campaign, Orders, Party
from planner.queries.fog.knowledge import party_view
from planner.queries.news.audience import Audience
from planner.queries.news.post import Post, notice
from planner.queries.turns.by_post import TurnStatus, turn_statuses
from planner.queries.turns.judging import are_waiting
from planner.queries.turns.orders import orders_in_words


def sent(event: OrdersSent, audience: Audience) -> Post | None:
    orders = Orders.objects.filter(id=event.orders, party__campaign=audience.campaign).first()
    if orders is None or not audience.follows(party := orders.party) or not are_waiting(orders, party):
        return None
    view = party_view(party)
    part = ReportPart(remarks=[f"{orders_in_words(orders, view.map, view.rules)}.", f"Planned: {orders.planned}."])
    if orders.message.strip():
        part.passages.append(Quote("Message to the GM", orders.message))
    page = (audience.campaign if audience.is_gms else party).get_absolute_url()
    return Post(notice(f"{party.name} has sent orders, which wait for the GM.", part), page, party)


def deadline(event: DeadlineNear, audience: Audience) -> Post | None:
    campaign, own = audience.campaign, audience.party
    is_the_same = campaign.is_by_post and (campaign.turn, campaign.deadline) == (event.turn, event.deadline)
    if not is_the_same or event.deadline < timezone.now():
        return None
    late = without_orders(campaign, own) if own or audience.sees_parties else None
    if audience.webhook.party and not late:
        return None
    remarks = [] if late is None else list(map(_has_sent_none, late)) or ["Everyone has sent orders."]
    title = f"{campaign.name}: orders for turn {event.turn} close soon."
    page = (own or campaign).get_absolute_url()
    return Post(notice(title, ReportPart(remarks=remarks)), page, own, moment=event.deadline)


def without_orders(campaign: Campaign, only: Party | None = None) -> list[TurnStatus]:
    return [one for one in turn_statuses(campaign, only) if not (one.has_orders or one.has_played)]


def _has_sent_none(late: TurnStatus) -> str:
    players = f" ({', '.join(late.players)})" if late.players else ""
    return f"No orders yet from {late.party.name}{players}."
