"""What the tabs have to tell a viewer."""

from planner.access import Viewer
from planner.core.text.figures import counted
from planner.models import Orders, Party
from planner.queries.campaigns.awaiting_gm import count_waiting_orders, entries_with_untold_encounters
from planner.queries.log.unread import with_news


def news_for(viewer: Viewer, party: Party | None) -> dict[str, str]:
    """Sentences, by kind: "play" and "log". `party` is the one that the tabs lead to, which the viewer acts for."""
    gm_of = [viewer.campaign.id] if viewer.is_gm else []
    is_unread = party and with_news(Party.objects.filter(id=party.id), viewer.user, gm_of).exists()
    return {
        "play": _for_gms(viewer) if viewer.is_gm else _for_players(party),
        "log": "There is something here that you have not read." if is_unread else "",
    }


def _for_gms(viewer: Viewer) -> str:
    campaign, sentences = viewer.campaign, []
    if count := count_waiting_orders([campaign.id]).total():
        sentences.append(f"You have orders from {counted(count, 'party', 'parties')}.")
    if entries_with_untold_encounters(campaign).exists():
        sentences.append("You have an encounter to tell.")
    return " ".join(sentences)


def _for_players(party: Party | None) -> str:
    is_returned = party and Orders.objects.filter(party=party, status=Orders.Status.RETURNED).exists()
    return "The GM has sent your orders back." if is_returned else ""
