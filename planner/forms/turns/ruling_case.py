"""A turn that is before a GM, and whether a ruling on it was made on what is still so."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.http import QueryDict

from planner.core.errors import Refused
from planner.core.turns.situation import Outcome, Ruling
from planner.forms.turns.rulings import RulingForm
from planner.models import Draft, Party
from planner.queries.marks import digest
from planner.queries.turns.by_post import turn_statuses
from planner.queries.turns.drafts import course_mark, narration_mark, ruling_to_keep
from planner.queries.turns.judging import judge, open_orders


@dataclass(frozen=True)
class RulingCase:
    """What is ruled on. `basis` marks all that the GM has not chosen, and `course` the route that stops count along."""

    outcome_of: Callable[[Ruling], Outcome]
    basis: str
    course: str
    saved: Ruling
    context: dict[str, Any]

    def form(self, typed: QueryDict | None) -> RulingForm:
        if typed is not None and typed.get("course") != self.course:
            typed = typed.copy()
            typed["stop"] = ""
        form = RulingForm(typed, self.saved)
        form.offer_stops(self.outcome_of(Ruling(speed=form.speed_typed())))
        return form

    def agreed_ruling(self, typed: QueryDict) -> Ruling | None:
        """None if the form is wrong, or if the GM has not seen the case as it now is."""
        form = self.form(typed)
        return form.ruling() if form.is_valid() and self.basis in (typed.get("seen"), typed.get("checked")) else None


def case_of_orders(party: Party) -> RulingCase:
    orders = open_orders(party)
    if orders is None:
        raise Refused(f"{party.name} has no orders waiting.")
    outcome_of = partial(judge, party, orders)
    saved, context = Ruling(), {}
    if draft := Draft.objects.filter(party=party).first():
        saved, context = ruling_to_keep(draft, orders), {"narrated": narration_mark(draft)}
    # With dice, a ruling can lead to rolls that the plain turn never makes, so its outcome cannot stand for them.
    rolled = (one.basis for one in turn_statuses(party.campaign, party) if one.dice)
    basis = next(rolled, None) or digest(party.revision, outcome_of(Ruling()))
    return RulingCase(outcome_of, basis, course_mark(orders), saved, context)
