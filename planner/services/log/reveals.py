"""A secret that a GM reveals between moves is found on the party's latest day."""

from collections.abc import Callable
from dataclasses import replace

from planner.core.day.belief import believed_world
from planner.core.fog.discovery import discoveries
from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.map.hexmap import Place, Secret
from planner.core.text.searching import search_form
from planner.core.turns.story import LoggedDay, Story
from planner.formats.packed import from_json, unpack_knowledge
from planner.models import Entry, KnowledgeChange, Party
from planner.queries.day.settings import astray_of, true_hex
from planner.queries.fog.knowledge import knowledge_in_play
from planner.queries.maps.true_maps import true_map
from planner.services.log.entries import amend


def log_reveals(change: KnowledgeChange) -> None:
    """Call it once the change has been made, undone or redone. What a party no longer knows leaves its log."""
    facts = unpack_knowledge(bytes(change.packed)).facts
    revealed = Knowledge(facts=frozenset(fact for fact in facts if fact.startswith(Fact.REVEALED)))
    parties = Party.objects.on_the_map().filter(map=change.map).select_related("campaign") if revealed.facts else []
    for party in (party for party in parties if change.party_id in (None, party.id)):
        known, world = knowledge_in_play(party), true_map(party.map)
        if astray := astray_of(party):
            world = believed_world(world, known.plus(revealed), astray)
        for found, words in discoveries(world, known.minus(revealed), known.plus(revealed)):
            told = party.entries.filter(is_rewound=False, words__contains=search_form(words))
            if Fact.REVEALED.about(found.id) not in known.facts:
                _unlog(words, list(told))
            elif not told.exists() and (entry := _log(words, party)) and change.party_id and _is_near(found, party):
                # It was found by coming here, so a rewind takes back the knowledge too.
                change.entry = entry
                change.save(update_fields=["entry"])


def _log(words: str, party: Party) -> Entry | None:
    """A day that is also in another party's log, or has been shared, is left alone."""
    entry = party.entries.filter(is_rewound=False, kind__in=Entry.PLAYED).order_by("created").last()
    if entry is None or entry.parties.count() > 1 or not (days := from_json(Story, entry.story).days):
        return None
    if entry.shares.filter(is_undone=False).exists():
        return None
    _amend(entry, lambda day: (*day.discoveries, words) if day == days[-1] else day.discoveries)
    return entry


def _unlog(words: str, entries: list[Entry]) -> None:
    for entry in entries:
        _amend(entry, lambda day: tuple(found for found in day.discoveries if found != words))


def _amend(entry: Entry, discoveries_of: Callable[[LoggedDay], tuple[str, ...]]) -> None:
    story = from_json(Story, entry.story)
    amend(entry, replace(story, days=tuple(replace(day, discoveries=discoveries_of(day)) for day in story.days)))


def _is_near(found: Place | Secret, party: Party) -> bool:
    hexes, layout = (found.hex,) if isinstance(found, Place) else found.hexes, party.map.grid.layout
    return any(
        layout.distance(at, here) <= party.campaign.sight_radius
        for at in hexes
        for here in (party.hex, true_hex(party))
    )
