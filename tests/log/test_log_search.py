import pytest

from tests.log_desk import read, rewind, travel, write


def search(user, cast, typed, **query):
    return read(user, cast.party, "log-search", q=typed, **query)


@pytest.mark.parametrize("typed", ["ДРАКОН", "eowyn", "plains", "stopped", "2,4", "дракон ÉOWYN"])
def test_it_finds_what_happened_and_what_was_told(cast, typed):
    travel(cast, (2, 4), narration="Éowyn видит Дракона", stop_after_days=1)
    assert "1 found" in search(cast.player, cast, typed)


@pytest.mark.parametrize("typed", ["%", "_", "\0dragon", "narration", "x" * 5000])
def test_it_finds_nothing_else(cast, typed):
    travel(cast, (2, 4), narration="Calm")
    assert "Nothing in the log" in search(cast.player, cast, typed)


def test_it_looks_only_in_what_the_reader_may_read(cast):
    write(cast.player, cast.party, "The ÖLD key", audience="writer")
    write(cast.rival, cast.rivals, "The öld door")
    assert "1 found" in search(cast.player, cast, "öld")
    assert "Nothing in the log" in search(cast.teammate, cast, "öld")


def test_of_a_rewound_turn_it_finds_only_the_writing(cast):
    travel(cast, (2, 4), narration="Wolves")
    rewind(cast)
    assert "Rewound The GM: Wolves" in search(cast.player, cast, "wolves")
    assert "Nothing in the log" in search(cast.player, cast, "plains")


def test_results_are_paged(cast):
    for number in range(21):
        write(cast.player, cast.party, f"Stone {number}.")
    assert "Stone 0." not in search(cast.player, cast, "stone")
    assert "Stone 0." in search(cast.player, cast, "stone", page=2)
