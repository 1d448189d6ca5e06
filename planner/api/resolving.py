from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import Field

from planner import access, models
from planner.api.callers import reader, writer
from planner.api.errors import ApiError, Code
from planner.api.log import TurnStory, story_answer
from planner.api.parties import Party, party_answer
from planner.api.retries import Key, once
from planner.api.shapes import Answer, Body, Pair, Revision, Text, as_posted, check_form, examples
from planner.core.day.rolls import Purpose
from planner.core.fields import Name, Whole
from planner.core.turns import situation
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.forms.turns.ruling_case import RulingCase, case_of_orders
from planner.forms.turns.rulings import RulingForm
from planner.services.log.entries import check_revision
from planner.services.turns import resolving

router = Router(tags=["Resolving"])


class Ruling(Body):
    """What the GM changes about a turn. `{}` changes nothing."""

    stop: Name = ""
    """Where to end it early: a key of the preview's `stops`, such as `day 2` or `step 5`."""
    delay: Whole = 0
    """Days that the party loses, from 0 to 365."""
    speed: Whole = 100
    """In percent, from 1 to 500."""
    reveal: list[Name] = Field([], fail_fast=True)
    """Ids of the preview's `secrets` that the party finds."""
    narration: Text = ""
    """What the party is told, in Markdown."""

    model_config = examples({"delay": 1, "narration": "The river is in flood."})

    def form(self, case: RulingCase) -> RulingForm:
        form = case.form(as_posted(course=case.course, **self.model_dump()))
        check_form(form)
        return form


class Confirmation(Ruling):
    """A ruling, with the party's `revision`."""

    revision: Revision
    seen: Name = ""
    """The preview's `seen`. With it, a turn that would no longer come out as previewed is `stale`."""

    model_config = examples({"revision": 5, "seen": "9f2c41d07ab35e68c1d4f0a7", "narration": "You arrive at dusk."})


class Roll(Answer):
    day: int
    purpose: Purpose
    working: str
    result: str


class Secret(Answer):
    id: str
    hex: Pair
    text: str


class Outcome(Answer):
    """All but the `story` is for GMs only."""

    story: TurnStory
    true_path: list[Pair]
    is_blocked: bool
    is_lost: bool
    rolls: list[Roll]
    secrets: list[Secret]
    """Those that the party passes."""


class Preview(Answer):
    revision: int
    seen: str
    stops: dict[str, str]
    """Where the turn can be stopped, each in words."""
    outcome: Outcome


class Resolved(Answer):
    entry_id: str
    story: TurnStory
    party: Party


@router.post("/parties/{slug:party_id}/preview", response=Preview)
def preview_turn(request: HttpRequest, party_id: str, body: Ruling) -> Preview:
    """For a GM: what would come of the party's waiting orders. It changes nothing, so a read-only token may ask."""
    _, party = access.party(reader(request), party_id, gm=True)
    case = case_of_orders(party)
    form = body.form(case)
    outcome = outcome_answer(party, case.outcome_of(form.ruling()))
    return Preview(revision=party.revision, seen=case.basis, stops=form.stops, outcome=outcome)


@router.post("/parties/{slug:party_id}/resolve", response=Resolved)
def resolve_turn(request: HttpRequest, party_id: str, body: Confirmation, key: Key = "") -> HttpResponse:
    """For a GM: carry out the party's waiting orders, for one turn. Its players see the result at once."""
    viewer, party = access.party(writer(request), party_id, gm=True)

    def write() -> Resolved:
        party.refresh_from_db()
        check_revision(party, body.revision)
        case = case_of_orders(party)
        if body.seen not in ("", case.basis):
            raise ApiError(Code.STALE, "The turn would no longer come out as it was previewed. Preview it again.")
        entry = resolving.resolve(party, body.revision, body.form(case).ruling(), viewer.user)
        return Resolved(
            entry_id=entry.id, story=_told(party, from_json(Story, entry.story)), party=party_answer(viewer, party)
        )

    return once(request, key, viewer.campaign, lambda: write)


def outcome_answer(party: models.Party, outcome: situation.Outcome) -> Outcome:
    return Outcome(
        story=_told(party, outcome.story),
        true_path=outcome.true_path,
        is_blocked=outcome.is_blocked,
        is_lost=outcome.state.astray is not None,
        rolls=[
            Roll(day=roll.due.day, purpose=roll.due.purpose, working=roll.working, result=roll.result)
            for roll in outcome.rolls
        ],
        secrets=[Secret(id=secret.id, hex=secret.hex, text=secret.text) for secret in outcome.secrets],
    )


def _told(party: models.Party, story: Story) -> TurnStory:
    return story_answer(story, story.days, story.remarks, story.told).model_copy(update={"party": party.name})
