"""Whatever is done, in whatever order, these hold."""

import re
from random import Random

import pytest
from django.test import Client

from planner.models import Draft, Entry, Item, Note, Orders, SavedPlan
from planner.queries.day.settings import astray_of, true_hex
from planner.queries.fog.knowledge import party_view
from planner.queries.maps.true_maps import true_map
from tests.game_nights.expeditions import EXPEDITIONS, NightWithHome
from tests.game_nights.night import ACTIONS, RATIONS, Night, marks_in
from tests.log_desk import words
from tests.seeds import seeds

STEPS, BETWEEN_READINGS = 60, 15
OFTEN = ["send_orders", "send_orders", "step", "wait", "undo", "note", "confirm", "narrate", "resolve_everyone"]


def check_no_text_is_lost(night):
    stored = [
        Entry.objects.filter(parties__isnull=False).values_list("story"),
        Note.objects.filter(parties__isnull=False).values_list("text"),
        Orders.objects.values_list("message", "reply"),
        Draft.objects.values_list("ruling"),
        SavedPlan.objects.values_list("name"),
    ]
    assert night.record.texts.keys() - night.record.deleted - marks_in(str([list(rows) for rows in stored])) == set()


def check_food_adds_up(night):
    """Finds are shared, so with those only the sum is sure. Nobody has a load that would leave one behind."""
    left = dict(Item.objects.filter(name="Rations").values_list("sheet", "count"))
    due = {sheet: RATIONS - night.record.days_eaten[sheet] for sheet in left}
    stories = Entry.objects.filter(is_rewound=False).values_list("story", flat=True)
    if found := sum(day["food_found"] for story in stories for day in story["days"]):
        assert sum(Item.objects.values_list("count", flat=True)) == sum(due.values()) + found
    else:
        assert left == due


def check_only_gms_know_who_is_lost(night):
    for party in night.campaign.parties.all():
        if not astray_of(party):
            continue
        assert true_map(party.map).terrain_at(true_hex(party))
        assert party_view(party).map.is_known(party.hex)
        assert "Lost since" in night.get(night.gm, "table", party).text
        for user in night.players_of(party):
            assert "Lost since" not in night.get(user, "table", party).text


def check_links_go_with_those_who_saw_them(night):
    for url, (party, seen_by) in list(night.record.links.items()):
        members = set(night.players_of(party))
        if seen_by - members:
            assert Client().get(url).status_code == 404
            del night.record.links[url]
        seen_by |= members


def whole_log(get):
    pages = [get({}).text]
    while earlier := re.search(r'href="\?to=(\d+)">Earlier turns', pages[-1]):
        pages.append(get({"to": earlier[1]}).text)
    return " ".join(pages)


def all_that_is_shown(night, user, party):
    log = whole_log(lambda query: night.get(user, "log", party, **query))
    others = [night.get(user, "party", party), night.get(user, "export-log", party, private="on")]
    return marks_in(" ".join([log, *(page.text for page in others)]))


def check_who_reads_what(night):
    texts, parties = night.record.texts, list(night.campaign.parties.all())
    kept = texts.keys() - night.record.deleted
    drafted = marks_in(str(list(Draft.objects.values_list("ruling"))))
    assert kept - drafted - {mark for party in parties for mark in all_that_is_shown(night, night.gm, party)} == set()
    for user in night.players:
        readable = set()
        for party in parties:
            if user not in night.players_of(party):
                assert night.get(user, "log", party).status_code in (302, 404)
                continue
            readable |= (shown := all_that_is_shown(night, user, party))
            assert {mark for mark in shown if not may_read(texts[mark], party.id, user)} == set()
        assert {mark for mark in kept if texts[mark].writer == user} - readable == set()
    for url, (party, _) in night.record.links.items():
        shown = marks_in(whole_log(lambda query, url=url: Client().get(url, query)))
        assert {mark for mark in shown if not may_read(texts[mark], party, None)} == set()


def may_read(text, party, user):
    return party in text.parties and not text.is_for_gms and text.only in (None, user)


def check_the_log_and_its_export_agree(night):
    for party in night.campaign.parties.all():
        in_log = re.search(r"(\d+) days? \d+ turns? .*? (\d+) hex", words(night.get(night.gm, "log", party)))
        exported = re.search(r"(\d+) days?, (\d+) hex", night.get(night.gm, "export-log", party, download="1").text)
        assert in_log.groups() == (exported.groups() if exported else ("0", "0"))


# By post with dice, by post with a home, and at the table with both.
@pytest.mark.parametrize("seed", seeds([1, 4, 5]))
def test_a_game_night(cast, seed):
    dice = Random(seed)
    kind, more = (NightWithHome, 2 * EXPEDITIONS) if seed % 6 > 3 else (Night, [])
    night = kind(cast, dice, is_by_post=seed % 3 != 2, has_dice=seed % 2 == 1)
    for step, action in enumerate(dice.choices(ACTIONS + OFTEN + more, k=STEPS), 1):
        print(step, action)
        night.play(action)
        check_no_text_is_lost(night)
        check_food_adds_up(night)
        check_only_gms_know_who_is_lost(night)
        check_links_go_with_those_who_saw_them(night)
        if step % BETWEEN_READINGS == 0:
            check_who_reads_what(night)
            check_the_log_and_its_export_agree(night)
    assert night.record.texts
    assert any(night.record.days_eaten.values())
