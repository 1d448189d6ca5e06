"""What lies along each day of a turn: the secrets that the party may find, and the key's notes. For GMs only."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from planner.core.fog.discovery import SecretPassed
from planner.core.fog.knowledge import Knowledge
from planner.core.map.hexes import Hex
from planner.core.turns.story import LoggedDay
from planner.queries.hexes.cards import Card, Deck

# More of a day's secrets than this, off the route, are folded away with the notes.
_FEW = 3


@dataclass(frozen=True)
class HexNote:
    """`text` is Markdown, whose links lead from `card`."""

    id: str
    card: Card
    name: str
    text: str


@dataclass
class Passed:
    secrets: list[SecretPassed] = field(default_factory=list)
    notes: list[HexNote] = field(default_factory=list)
    secrets_in_sight: list[SecretPassed] = field(default_factory=list)
    notes_in_sight: list[HexNote] = field(default_factory=list)


def passed_by_day(
    deck: Deck, days: Sequence[LoggedDay], secrets: Sequence[SecretPassed], sight_radius: int
) -> dict[int, Passed]:
    """Each thing comes once: on the first day that enters its hex, or else the first that comes in sight of it."""
    if not days:
        return {}
    truth = deck.hexmap
    entered = {at: day.number for day in reversed(days) for at in day.entered}
    views = {day.number: Knowledge.around(truth.grid, day.entered, sight_radius) for day in days if day.entered}
    whole_view = Knowledge.around(truth.grid, entered, sight_radius)

    def day_of(at: Hex) -> int:
        return entered.get(at) or next((number for number, view in views.items() if view.has_seen(at)), days[0].number)

    found: dict[int, Passed] = {}
    for secret in secrets:
        passed = found.setdefault(day_of(secret.hex), Passed())
        (passed.secrets if secret.hex in entered else passed.secrets_in_sight).append(secret)
    ticked, order = {secret.id for secret in secrets}, [at for day in days for at in day.entered]
    near = [one for one in truth.places if one.gm_notes and one.id not in ticked and whole_view.has_seen(one.hex)]
    for place in sorted(near, key=lambda place: order.index(place.hex) if place.hex in entered else 0):
        passed = found.setdefault(day_of(place.hex), Passed())
        note = HexNote(place.id, Card(deck, place.hex), place.name or place.kind, place.gm_notes)
        (passed.notes if place.hex in entered else passed.notes_in_sight).append(note)
    for passed in found.values():
        if len(passed.secrets_in_sight) <= _FEW:
            passed.secrets, passed.secrets_in_sight = passed.secrets + passed.secrets_in_sight, []
    return found
