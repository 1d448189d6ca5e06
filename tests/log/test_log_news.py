import re
from dataclasses import replace

from planner.core.turns.story import Story, Told
from planner.formats.packed import from_json
from planner.queries.log.unread import unread
from planner.services.log.entries import amend
from planner.services.sharing.shares import share_map
from planner.services.writing import writing
from tests.cast import as_user
from tests.feed import OpenPage
from tests.log_desk import read, rewind, travel, url, write


def visit(user, party):
    client = as_user(user)
    newest = re.search(r'data-newest="([^"]+)"', client.get(url("log", party)).text)[1]
    assert client.post(url("log-read", party), {"since": newest}).status_code == 204


def waiting(user):
    return [entry.text for _, entry in unread(user, list(user.memberships.all()))]


def test_an_open_log_hears_of_every_change(cast):
    travel(cast, nights=1)
    page, client = OpenPage(as_user(cast.player), url("log", cast.party)), as_user(cast.teammate)
    note = write(cast.teammate, cast.party, "One")
    for change in (
        lambda: write(cast.teammate, cast.party, "Two"),
        lambda: client.post(url("edit-note", cast.party, note), {"text": "1", "audience": "party", "version": 1}),
        lambda: client.post(url("delete-note", cast.party, note)),
        lambda: rewind(cast),
    ):
        change()
        assert "log" in page.changed()


def test_a_note_that_one_cannot_read_changes_nothing(cast):
    def received():
        return as_user(cast.player).get(url("log-timeline", cast.party)).content, waiting(cast.player)

    before = received()
    write(cast.teammate, cast.party, "Psst", audience="writer")
    write(cast.gm, cast.party, "Ambush", audience="gms", hex="1,2")
    assert received() == before


def test_what_others_added_since_the_last_visit_is_new(cast):
    travel(cast, nights=1)
    assert waiting(cast.player) == ["There is news in the log of The Lanterns"]
    assert waiting(cast.gm) == waiting(cast.rival) == []
    assert "New" in read(cast.player, cast.party)
    visit(cast.player, cast.party)
    write(cast.player, cast.party, "Mine")
    assert "New" not in read(cast.player, cast.party)
    assert waiting(cast.player) == []
    write(cast.teammate, cast.party, "Theirs")
    assert read(cast.player, cast.party).count("New") == 1
    assert waiting(cast.player) == waiting(cast.gm) != []


def test_an_amended_entry_is_news_to_its_readers_alone_until_it_is_read(cast):
    travel(cast, nights=1)
    share_map(cast.party, None, cast.player)
    pages = {
        "own": OpenPage(as_user(cast.player), url("log", cast.party)),
        "shared": OpenPage(as_user(cast.rival), url("campaign-log", cast.campaign)),
        "rival": OpenPage(as_user(cast.rival), url("log", cast.rivals)),
    }

    def stirred_by(words):
        entry = cast.party.entries.get(kind="turn")
        with writing(cast.campaign):
            amend(entry, replace(from_json(Story, entry.story), told=(Told(1, words),)))
        return {name for name, page in pages.items() if page.changed()}

    for words in ("Two orcs", "Six orcs"):
        visit(cast.player, cast.party)
        assert waiting(cast.player) == []
        assert stirred_by(words) == {"own", "shared"}
        assert waiting(cast.player) != []
    assert stirred_by("Six orcs") == set()


def test_a_new_note_on_an_earlier_page_is_brought_forward_until_it_is_read(cast):
    for _ in range(7):
        travel(cast, nights=7)
    write(cast.teammate, cast.party, "Looking back", day=1)
    assert "Looking back" in read(cast.player, cast.party)
    visit(cast.player, cast.party)
    assert "Looking back" not in read(cast.player, cast.party)
    assert "Looking back" in read(cast.player, cast.party, to=1)
