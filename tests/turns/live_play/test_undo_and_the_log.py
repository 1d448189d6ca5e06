import re

import pytest

from tests.log_desk import read, rewind, travel, write
from tests.maps.editing.hands import Editor
from tests.parties.sheet_pages import fresh, look, send
from tests.table_top import correct, move, wait, walk, words


def export(cast, party=None):
    return look(cast.gm, "export-log", party or cast.party, download="1").text


def days_counted(cast, party=None):
    pages = read(cast.gm, party or cast.party), export(cast, party)
    return [int(re.search(r"(\d+) days?(?:, \d+ hex| \d+ turn)", page)[1]) for page in pages]


@pytest.mark.parametrize("is_written_ahead", [True, False])
def test_a_note_outlasts_an_undone_step(cast, is_written_ahead):
    wait(cast.gm, cast.party, 4)
    if not is_written_ahead:
        walk(cast.gm, cast.party, (1, 1))
    write(cast.player, cast.party, "Rain today.", day=5)
    if is_written_ahead:
        walk(cast.gm, cast.party, (1, 1))
    move(cast.gm, cast.party, "undo")
    for _ in ("before the day is played", "after"):
        assert "Rewound" not in read(cast.player, cast.party)
        assert "Rain today." in export(cast)
        wait(cast.gm, cast.party, 1)


def test_a_rewound_note_comes_back_with_its_day(cast):
    travel(cast, (3, 2))
    write(cast.player, cast.party, "Rain today.", day=1)
    rewind(cast)
    assert "Rain today." not in export(cast)
    travel(cast, (4, 4))
    assert "Rain today." in export(cast)


@pytest.mark.parametrize("date", [3, 10, 20])
def test_undoing_steps_leaves_a_corrected_date(cast, date):
    wait(cast.gm, cast.party, 8)
    walk(cast.gm, cast.party, (2, 2), (3, 2))
    correct(cast.gm, "correct-date", cast.party, day=date)
    for days_left_in_the_log in (9, 8):
        assert f"Day {date}, dawn" in words(move(cast.gm, cast.party, "undo"))
        assert days_counted(cast) == [days_left_in_the_log] * 2
    assert fresh(cast.party).hex == (1, 2)
    walk(cast.gm, cast.party, (2, 2))
    assert days_counted(cast) == [9, 9]


def test_days_that_merged_parties_both_lived_count_once(cast):
    wait(cast.gm, cast.party, 3)
    wait(cast.gm, cast.rivals, 3)
    correct(cast.gm, "correct-date", cast.rivals, day=6)
    wait(cast.gm, cast.rivals, 1)
    send(cast.gm, "merge-party", cast.party, target=cast.rivals.id)
    assert days_counted(cast, cast.rivals) == [4, 4]


def test_no_step_is_undone_onto_a_hex_that_has_been_erased(cast):
    walk(cast.gm, cast.party, (2, 2))
    Editor(cast.gm, cast.map).paint(None, [2, 1, 1])
    assert "has been erased" in words(move(cast.gm, cast.party, "undo"))
    assert fresh(cast.party).hex == (2, 2)
