"""What a party does at the table besides camping, waiting and undoing."""

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.travel_mode import TravelMode
from planner.core.turns import resolving
from planner.core.turns.situation import Outcome, TurnSituation
from planner.models import Party, User
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import turn_clock_of
from planner.queries.turns.party_time import day_stretch
from planner.queries.turns.turn_states import PlayerAction, check_may
from planner.services.log.entries import stretch_the_day
from planner.services.turns.resolving import play
from planner.services.writing import writing


def step(party: Party, revision: int, there: Hex, by: User) -> None:
    """A halt is logged only if the party learns something by it. Otherwise it is refused, with its reason."""

    def move(situation: TurnSituation) -> Outcome:
        outcome = resolving.step(situation, there, party.rest_every)
        learned, known = outcome.learned, situation.knowledge
        if outcome.is_blocked and all(map(known.has_seen, learned.seen)) and known.facts.issuperset(learned.facts):
            raise Refused(" ".join(outcome.story.remarks))
        return outcome

    play(party, revision, move, by)


def set_rest_rule(party: Party, rest_every: int | None, by: User) -> None:
    with writing(party.campaign, party):
        check_may(by, PlayerAction.MOVE, party)
        party.rest_every = rest_every
        party.save(update_fields=["rest_every"])


def set_mode(party: Party, mode: TravelMode, by: User) -> None:
    rules_of(party.campaign).check_mode(mode)
    with writing(party.campaign, party):
        check_may(by, PlayerAction.MOVE, party)
        times = day_stretch(party, party.mode, mode)
        if any(share > times for share in turn_clock_of(party, ()).momentum.spent.values()):
            raise Refused("The party has already gone on for longer than that today. Camp first, and then change it.")
        stretch_the_day(party, times)
        party.mode = mode
        party.save(update_fields=["boat", "options", "momentum"])
