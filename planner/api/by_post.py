from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import AwareDatetime

from planner import access
from planner.api.callers import reader, writer
from planner.api.errors import ApiError, Code
from planner.api.resolving import Outcome, outcome_answer
from planner.api.retries import Key, Write, once
from planner.api.shapes import Answer, Body, Text, examples
from planner.core.fields import Name, Positive
from planner.models import Campaign
from planner.queries.turns.by_post import check_by_post, last_drafted
from planner.queries.turns.drafts import checked_statuses, narration_mark, reviews
from planner.services.log.entries import AlreadyDone
from planner.services.turns import by_post, drafts

router = Router(tags=["Play by post"])


class Draft(Answer):
    party_id: str
    is_out_of_date: bool
    """Something that it rests on has changed. Draft everyone again before you publish."""
    needs_a_look: bool
    meetings: list[str]
    narration_seen: str
    """Send it back with a narration."""
    outcome: Outcome


class Drafts(Answer):
    turn: int
    seen: str | None
    """Send it back to publish these drafts."""
    without_orders: list[str]
    """Ids of the parties that have still to play this turn, and have no orders waiting."""
    drafts: list[Draft]
    """Those that most need the GM come first."""


class OpenTurn(Body):
    turn: Positive
    """The campaign's `turn`, as you last read it."""

    model_config = examples({"turn": 3})


class Publication(OpenTurn):
    seen: AwareDatetime | None = None
    """The drafts' `seen`, exactly as it came. If a draft is newer, publishing is refused."""

    model_config = examples({"turn": 3, "seen": "2030-01-06T18:05:12.345678+00:00"})


class Published(Answer):
    is_over: bool
    """False if the turn stays open, because a party has not played it and had no draft."""
    open_turn: int


class Narration(Body):
    narration: Text
    """Markdown. It replaces the draft's."""
    seen: Name
    """The draft's `narration_seen`. If another GM has written since, this is `stale`."""

    model_config = examples({"narration": "You arrive at dusk.", "seen": "9f2c41d07ab35e68c1d4f0a7"})


class Narrated(Answer):
    narration_seen: str


@router.get("/campaigns/{slug:campaign_id}/drafts", response=Drafts)
def list_drafts(request: HttpRequest, campaign_id: str) -> Drafts:
    """For a GM: the open turn's results that are not published yet."""
    campaign = access.viewer(reader(request), campaign_id, gm=True).campaign
    check_by_post(campaign)
    return _drafts(campaign)


@router.post("/campaigns/{slug:campaign_id}/resolve", response=Drafts)
def draft_everyone(request: HttpRequest, campaign_id: str, body: OpenTurn, key: Key = "") -> HttpResponse:
    """For a GM: resolve every party as a draft, which no player sees. Orders close. Drafts that still hold are kept."""
    campaign = access.viewer(writer(request), campaign_id, gm=True).campaign

    def prepare() -> Write:
        while by_post.draft_batch(campaign, body.turn):
            pass
        answer = _drafts(campaign)
        return lambda: answer

    return once(request, key, campaign, prepare, is_repeatable=True)


@router.post("/parties/{slug:party_id}/narration", response=Narrated)
def narrate_draft(request: HttpRequest, party_id: str, body: Narration, key: Key = "") -> HttpResponse:
    """For a GM: write what the party is told when its draft is published."""
    viewer, party = access.party(writer(request), party_id, gm=True)

    def write() -> Narrated:
        return Narrated(narration_seen=narration_mark(drafts.narrate(party, body.narration, body.seen)))

    return once(request, key, viewer.campaign, lambda: write, is_repeatable=True)


@router.post("/campaigns/{slug:campaign_id}/publish", response=Published)
def publish_turn(request: HttpRequest, campaign_id: str, body: Publication, key: Key = "") -> HttpResponse:
    """For a GM: make the drafts true, and open the next turn. A retry finishes the job, or finds it done."""
    viewer = access.viewer(writer(request), campaign_id, gm=True)
    campaign = viewer.campaign

    def prepare() -> Write:
        try:
            while by_post.publish_batch(campaign, body.turn, body.seen, viewer.user):
                pass
        except AlreadyDone:
            if campaign.turn < body.turn:
                raise ApiError(Code.STALE, f"Turn {body.turn} has not begun. Turn {campaign.turn} is open.") from None
        return lambda: Published(is_over=campaign.turn > body.turn, open_turn=campaign.turn)

    return once(request, key, campaign, prepare, is_repeatable=True)


def _drafts(campaign: Campaign) -> Drafts:
    everyone = checked_statuses(campaign)
    seen = last_drafted(everyone)
    return Drafts(
        turn=campaign.turn,
        seen=seen.isoformat() if seen else None,
        without_orders=[one.party.id for one in everyone if not (one.has_played or one.has_orders)],
        drafts=[
            Draft(
                party_id=review.turn_status.party.id,
                is_out_of_date=review.turn_status.is_out_of_date,
                needs_a_look=review.is_flagged,
                meetings=list(review.meetings),
                narration_seen=review.narration_seen,
                outcome=outcome_answer(review.turn_status.party, review.result.outcome),
            )
            for review in reviews(campaign, everyone)
        ],
    )
