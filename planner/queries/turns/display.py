"""What a TV at the table shows. All of it is made from what the party knows."""

from collections.abc import Sequence
from dataclasses import dataclass

from planner.access import Gone
from planner.core.map.hexes import Hex
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import DisplayLink, Party, Pointer
from planner.queries.turns.live_play import latest_moves, trail, weather
from planner.queries.turns.party_time import is_told_since_last_entry, rewindable_entries


@dataclass(frozen=True)
class Tidings:
    """Of the party's latest day. `weather` and `told` are Markdown."""

    weather: str
    found: list[str]
    told: list[str]
    trail: list[Hex]


def display_link_of(token: str) -> DisplayLink:
    """The token is the only check: whoever has it may watch."""
    link = DisplayLink.objects.select_related("party__campaign", "party__map").filter(token=token).first()
    if link is None:
        raise Gone("This display link has been revoked, or is not complete.")
    return link


def pointer_of(party: Party) -> Pointer | None:
    return Pointer.objects.filter(party=party, revision=party.revision).first()


def tidings_of(party: Party) -> Tidings:
    """A resolved turn counts as one move."""
    last = rewindable_entries(party).defer("before").first()
    if last is None or last.day != party.day:
        return Tidings("", [], told_since(party, []), [])
    moves = latest_moves(party) or [from_json(Story, last.story)]
    found = [found for day in moves[0].days[-1:] for found in day.discoveries]
    # The token jumps when a party finds that it was lost, so the display says why.
    why_moved = moves[0].remarks if moves[0].trails else ()
    told = [text for text in (*told_in(moves, party.day), *why_moved, moves[0].narration) if text]
    return Tidings(weather(party), found, told + told_since(party, told), trail(moves))


def told_in(moves: Sequence[Story], day: int) -> list[str]:
    """What a GM has told of the newest move, and of any other on that day."""
    return [one.text for story in reversed(moves) for one in story.told if story is moves[0] or one.day == day]


def told_since(party: Party, shown: Sequence[str]) -> list[str]:
    """What a GM has told of earlier days since the party's last entry, besides what is `shown` already."""
    late = party.entries.filter(is_told_since_last_entry(party), is_rewound=False)
    stories = (from_json(Story, story) for story in late.order_by("told_at").values_list("story", flat=True))
    return [f"**Day {one.day}**\n\n{one.text}" for story in stories for one in story.told if one.text not in shown]
