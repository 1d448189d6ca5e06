"""Play by post: one numbered turn for all parties, drafted, narrated and then published, a party at a time."""

from dataclasses import replace

from planner.core.errors import Refused
from planner.core.turns import Outcome, Ruling
from planner.formats.packed import from_json, to_json
from planner.models import Campaign, Draft, Entry, Party, User
from planner.queries.rules import rules_of
from planner.queries.turns import are_waiting, judge, may_begin_a_turn, next_dawn, open_orders, outset_of
from planner.services.turns import carry_out
from planner.services.writing import writing


def begin(campaign: Campaign) -> None:
    """Put every party in one turn: the latest that any is in. Call it inside `writing`, and save the campaign."""
    parties = [(party, next_dawn(party, party.sheets.all())) for party in campaign.parties.prefetch_related("sheets")]
    campaign.turn = max((dawn.turn for _, dawn in parties), default=1)
    turn_days = rules_of(campaign).turn_days
    campaign.day = max((party.day - (turn_days - dawn.days_left) for party, dawn in parties), default=0)
    for party, dawn in parties:
        if dawn.turn != party.turn:
            party.sheets.update(days_spent=0)
    campaign.parties.update(turn=campaign.turn)


def draft(party: Party, ruling: Ruling | None = None) -> None:
    """With no ruling, that of the party's earlier draft holds. A party that cannot carry out its orders waits."""
    with writing(party.campaign, party):
        if not has_days_to_play(party):
            raise Refused(f"{party.name} has already played turn {party.campaign.turn}.")
        if ruling is None:
            earlier = Draft.objects.filter(party=party).first()
            ruling = from_json(Ruling, earlier.ruling) if earlier else Ruling()
        orders = open_orders(party)
        outcome, why = None, "It sent no orders."
        if are_waiting(orders, party):
            try:
                outcome = judge(party, orders, ruling, fills_the_turn=True)
            except Refused as refusal:
                why = f"It could not carry out its orders. {refusal}"
        fields = {"revision": party.revision, "ruling": to_json(ruling), "carries_out_orders": outcome is not None}
        if outcome is None:
            outcome = judge(party, None, Ruling(reveals=ruling.reveals, narration=ruling.narration))
            outcome = replace(outcome, story=replace(outcome.story, remarks=(f"The party waited. {why}",)))
        Draft.objects.update_or_create(party=party, defaults={**fields, "outcome": to_json(outcome)})


def publish(party: Party, by: User) -> None:
    """Publishing twice does nothing more."""
    with writing(party.campaign, party):
        if found := Draft.objects.filter(party=party, revision=party.revision).first():
            orders = open_orders(party) if found.carries_out_orders else None
            carry_out(party, from_json(Outcome, found.outcome), Entry.Kind.TURN, by, orders)
            found.delete()


def open_next_turn(campaign: Campaign, turn: int) -> None:
    """Once no party has days of `turn` left to play. Doing it twice does nothing more."""
    with writing(campaign, campaign):
        if campaign.turn != turn:
            return
        if late := to_play(campaign):
            raise Refused(f"{late[0].name} has not played turn {turn} yet. Resolve everyone again.")
        campaign.turn, campaign.day, campaign.deadline = turn + 1, campaign.day + rules_of(campaign).turn_days, None
        campaign.save()
        Draft.objects.filter(party__campaign=campaign).delete()


def has_days_to_play(party: Party) -> bool:
    return may_begin_a_turn(party) or outset_of(party, party.sheets.all()).days_left > 0


def to_play(campaign: Campaign) -> list[Party]:
    """A party with nobody in it plays no turns."""
    parties = campaign.parties.select_related("map").prefetch_related("sheets")
    return [party for party in parties if party.sheets.all() and has_days_to_play(party)]
