"""One party's play-by-post draft. Nothing here changes what a player sees."""

from dataclasses import replace

from django.utils import timezone

from planner.core.turns.situation import Ruling
from planner.formats.packed import from_json, to_json
from planner.formats.reports.markdown_text import escaped
from planner.models import Draft, Note, Party, User
from planner.queries.turns.by_post import TurnStatus, turn_status_of
from planner.queries.turns.drafts import (
    DraftResult,
    draft_of,
    narration_mark,
    result_of,
    ruling_mark,
    ruling_of,
    ruling_to_keep,
)
from planner.services.log.notes import note_day
from planner.services.parties.sheets import Overtaken
from planner.services.writing import writing


def store_draft(turn_status: TurnStatus, ruling: Ruling | None = None) -> None:
    """With no ruling, that of the party's earlier draft holds. Call it inside `writing`."""
    party = turn_status.party
    draft = draft_of(party) if turn_status.has_draft else Draft(party=party)
    ruling = ruling or (ruling_to_keep(draft, turn_status.orders) if turn_status.has_draft else Ruling())
    result = result_of(turn_status, ruling)
    draft.created = timezone.now()
    draft.ruling, draft.outcome = to_json(ruling), to_json(result)
    draft.carries_out_orders = turn_status.has_orders and not result.obstacle
    draft.save()


def rule(party: Party, ruling: Ruling, seen: str) -> None:
    """`seen` is the `ruling_mark` of the draft that the GM began from."""
    with writing(party.campaign, party):
        turn_status, draft = turn_status_of(party), draft_of(party)
        if seen != ruling_mark(draft) and ruling != ruling_of(draft):
            raise Overtaken("Someone else has changed this draft since you opened it, so yours is not saved.")
        store_draft(turn_status, ruling)


def narrate(party: Party, text: str, seen: str) -> Draft:
    """Only the words change: a draft that is out of date stays so. `seen` is a `narration_mark`."""
    with writing(party.campaign, party):
        turn_status_of(party)
        draft = draft_of(party)
        ruling, result = ruling_of(draft), from_json(DraftResult, draft.outcome)
        if seen != narration_mark(draft) and text != ruling.narration:
            raise Overtaken("Someone else has changed this narration, so yours is not saved.")
        outcome = replace(result.outcome, story=replace(result.outcome.story, narration=text))
        draft.ruling, draft.outcome = (
            to_json(replace(ruling, narration=text)),
            to_json(replace(result, outcome=outcome)),
        )
        draft.save()
    return draft


def retire_draft(draft: Draft, heir: Party, by: User) -> bool:
    """Delete one that will never be published. True if it had narration, which stays as a note for GMs in that log."""
    if narration := ruling_of(draft).narration:
        text = f"Narration for {escaped(draft.party.name)} that was never published:\n\n{narration}"
        note_day(heir, None, text, Note.Audience.GMS, by)
    draft.delete()
    return bool(narration)
