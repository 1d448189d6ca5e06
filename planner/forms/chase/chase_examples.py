"""What the chase page opens with."""

from collections.abc import Mapping, Sequence

from planner.core.chase.terms import Gear
from planner.core.rules.mechanics.chases import Chases
from planner.core.travel.party import Mover
from planner.forms.chase.chase_setup import Setup, TypedEntrant, TypedStretch


def example() -> Setup:
    gear = "Carapace armour 20\nLaser carbine 2.5\nBackpack and webbing 0.5"
    return Setup(
        [
            TypedEntrant("Vesna", "person", start="100", strength="11", stamina="13", load="25.5", items=gear),
            TypedEntrant("Raider", "person", "chasing", tired="press", stamina="12", adjustment="2", load="26"),
        ],
        [TypedStretch("plains", "300"), TypedStretch("ice", "120"), TypedStretch("desert", "300", percent="70")],
        escape="150",
    )


def for_party(party: Mapping[Mover, Sequence[Gear]], rules: Chases) -> Setup:
    """The party flees over open ground, with nobody after it yet."""
    entrants = [TypedEntrant.of(mover, items, list(party), rules) for mover, items in party.items()]
    return Setup(entrants, [TypedStretch(rules.unexplored_like, "1000")])
