from io import BytesIO
from zipfile import ZipFile

import pytest

from planner.core.map.hexes import Hex
from planner.core.turns import resolving
from planner.formats.reports import FORMATS
from planner.models import Note
from planner.services.parties.management import create_party
from planner.services.parties.regrouping import merge_parties, split_party
from planner.services.parties.sheets import add_sheet
from planner.services.turns.corrections import put_party
from planner.services.turns.resolving import play
from planner.services.turns.rewinding import rewind
from tests.log_desk import travel, write
from tests.parties.sheet_pages import fresh, look, queries
from tests.play import order, resolve


def note(cast, author, text, audience="party", **about):
    Note.objects.create(campaign=cast.campaign, author=author, audience=audience, text=text, **about).parties.add(
        cast.party
    )


def exported(user, party, **query):
    return look(user, "export-log", party, **{"format": "text", "download": 1} | query).text


def stay(cast, party, **ruling):
    order(party, cast.gm, nights=7)
    resolve(party, cast.gm, **ruling)


@pytest.fixture
def played(cast):
    stay(cast, cast.party, narration="Rain all week")
    order(cast.party, cast.player, (12, 1), message="We go east")
    resolve(cast.party, cast.gm)
    stay(cast, cast.rivals, narration="Crows plot")
    note(cast, cast.player, "Wet boots", day=2)
    note(cast, cast.player, "A good well", map=cast.map, column=12, row=1)
    note(cast, cast.player, "Never been", map=cast.map, column=0, row=5)
    note(cast, cast.player, "I stole it", "writer", day=2)
    note(cast, cast.gm, "They are followed", "gms", day=2)
    return cast


@pytest.mark.parametrize("key", [*FORMATS, "print"])
def test_the_whole_log_has_what_the_party_shares(played, key):
    page = look(played.gm, "export-log", played.party, format=key).text
    for shared in ("Rain all week", "We go east", "Farhold", "Wet boots", "A good well", "Never been"):
        assert shared in page
    for hidden in ("I stole it", "They are followed", "Crows plot", "Barrow"):
        assert hidden not in page


@pytest.mark.parametrize("key", [*FORMATS, "print"])
def test_a_turn_is_told_in_the_order_that_it_happened(cast, key):
    order(cast.party, cast.gm, nights=2)
    resolve(cast.party, cast.gm)
    put_party(fresh(cast.party), cast.map, Hex(1, 4), cast.gm, "A flood")
    split_party(fresh(cast.party), "Scouts", [cast.mule.id], cast.gm)
    order(cast.party, cast.gm, (1, 5))
    resolve(cast.party, cast.gm)
    page = look(cast.gm, "export-log", cast.party, format=key).text.partition("Turn 1")[2]
    places = [page.index(words) for words in ("Home", "put the party", "A flood", "Scouts", "1,5")]
    assert places == sorted(places)


def test_narration_is_printed_as_markdown_without_html(cast):
    stay(cast, cast.party, narration="**Hail** <i>")
    assert "<strong>Hail</strong> &lt;i&gt;" in look(cast.player, "export-log", cast.party, format="print").text


def test_private_notes_are_those_that_the_reader_may_see(played):
    texts = [exported(user, played.party, private="on") for user in (played.teammate, played.player, played.gm)]
    assert ["I stole it" in text for text in texts] == [False, True, True]
    assert ["They are followed" in text for text in texts] == [False, False, True]


def test_a_turn_has_only_its_own(played):
    text = exported(played.player, played.party, turn=2)
    said = ("We go east", "A good well", "Rain all week", "Wet boots", "Never been")
    assert [words in text for words in said] == [True, True, False, False, False]


def test_a_rewound_turn_is_left_out(played):
    rewind(fresh(played.party), fresh(played.party).revision, played.gm)
    assert "Turn 2" not in exported(played.player, played.party)
    assert "nothing to export" in look(played.player, "export-log", played.party, turn=2).text


def test_steps_at_the_table_make_one_day(cast):
    for there in (Hex(1, 3), Hex(1, 4)):
        party = fresh(cast.party)
        play(party, party.revision, lambda scene, there=there: resolving.step(scene, there, None), cast.gm)
    assert exported(cast.player, cast.party).count("Day 1") == 1


def test_a_step_across_the_end_of_a_turn_leaves_each_day_in_its_own(cast):
    order(cast.party, cast.gm, nights=6)
    resolve(cast.party, cast.gm)
    for column in range(2, 8):
        party = fresh(cast.party)
        play(party, party.revision, lambda scene, at=column: resolving.step(scene, Hex(at, 2), None), cast.gm)
    first, second = (exported(cast.player, cast.party, turn=turn) for turn in (1, 2))
    assert ("Day 7" in first, "Day 8" in first, "Day 7" in second, "Day 8" in second) == (True, False, False, True)


def test_a_merged_party_s_turn_is_told_apart(played):
    merge_parties(fresh(played.rivals), fresh(played.party), played.gm)
    assert "Turn 1, as The Crows" in exported(played.player, played.party).partition("Turn 2")[0]


@pytest.mark.parametrize("turn", ["0", "x", "9" * 30, "\0", "²"])
def test_a_strange_turn_is_not_found(cast, turn):
    assert look(cast.player, "export-log", cast.party, turn=turn).status_code == 404


def test_who_may(played):
    assert look(played.rival, "export-log", played.party).status_code == 404
    assert look(played.player, "turn-reports", played.campaign, turn=1).status_code == 403
    assert look(played.stranger, "turn-reports", played.campaign, turn=1).status_code == 404


def zipped(cast, **query):
    archive = ZipFile(BytesIO(look(cast.gm, "turn-reports", cast.campaign, **query).content))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def test_the_zip_has_what_each_party_s_players_would_export(played):
    assert zipped(played, turn=1, format="text") == {
        "turn-1-the-lanterns.txt": exported(played.teammate, played.party, turn=1),
        "turn-1-the-crows.txt": exported(played.rival, played.rivals, turn=1),
    }
    assert list(zipped(played, turn=2)) == ["turn-2-the-lanterns.md"]
    assert "No party has played turn 3" in look(played.gm, "turn-reports", played.campaign, turn=3).text


def test_file_names_are_safe_and_distinct_and_more_parties_cost_no_more_queries(played):
    before = queries(played.gm, "turn-reports", played.campaign)
    for name in ("../The Crows", "the crows 2", '"; Волки\\', "?", "!"):
        party = create_party(played.map, name, Hex(0, 0), played.gm)
        add_sheet(party, "Pip", "human", None, played.gm)
        stay(played, party)
    stems = ["-the-lanterns", "-the-crows", "-the-crows-2", "-the-crows-2-2", "-волки", "", "-2"]
    assert list(zipped(played, turn=1)) == [f"turn-1{stem}.md" for stem in stems]
    assert queries(played.gm, "turn-reports", played.campaign) == before


def test_a_name_cannot_reach_into_the_header(cast):
    cast.party.name = 'A"\r\nSet-Cookie: b=c; ../d'
    cast.party.save()
    response = look(cast.player, "export-log", cast.party, download=1, format="csv")
    assert response["Content-Disposition"] == 'attachment; filename="a-set-cookie-bc-d-travel-log.csv"'


@pytest.mark.parametrize("kind", ["markdown", "bbcode", "text", "csv", "print"])
def test_each_note_stands_under_its_day(cast, kind):
    travel(cast, (1, 3, 1), (1, 4, 1), (1, 5))
    write(cast.player, cast.party, "Zeal.", day=1)
    write(cast.player, cast.party, "Yarrow.", hex="1,4")
    text = look(cast.player, "export-log", cast.party, format=kind).text
    in_order = ["1,3", "Zeal.", "1,4", "Yarrow.", "1,5"]
    assert sorted(in_order, key=text.index) == in_order
