import pytest

from planner.core.map.hexmap import Label, Patch, Place
from tests.formats.test_spreadsheets import read, remarks, saved, workbook


def key(heading, tomb, town):
    return saved([["Hex", "Name", heading], ["0101", "Tomb", tomb], ["0102", "Wick", town]])


def public(reading):
    return [place.name for place in reading.hexmap.places if not place.secret]


@pytest.mark.parametrize(
    ("heading", "tomb", "town"),
    [
        ("Secret", "yes (until the party has read the map in the tower)", "no"),
        ("Secret", "Until the party has read the map", ""),
        ("Is secret?", "x", ""),
        ("Secrets", "yes", "no"),
        ("Hidden from players", "TRUE", "FALSE"),
        ("DM eyes only", "✓", "-"),
        ("GM", "1", "0"),
        ("Spoiler", "maybe", ""),
        ("Geheim", "WAHR", "FALSCH"),
        ("Caché", "oui", "non"),
        ("Not yet known", "y", "n"),
        ("Visible", "no", "yes"),
        ("Known to players?", "", "yes"),
        ("Discovered", "not yet", "x"),
        ("Public", "no", "yes"),
        ("Players", "no", "yes"),
        ("Visibility", "GM", "Public"),
        ("Sichtbar", "nein", "ja"),
        ("Status", "Hidden", "Thriving"),
        ("Tags", "undead, secret", "market"),
        ("Type", "Secret lair", "Town"),
        ("gmOnly", "true", "false"),
        ("Warden only", "x", ""),
        ("Don't show players", "x", ""),
        ("🔒", "x", ""),
        ("On map?", "no", "yes"),
        ("Status", "not found yet", "visited"),
        ("Status", "unknown", "known"),
        ("Tags", "secret, no treasure", "market"),
        ("Notes", "SECRET - do not show players", "Secret: the reeve is a spy"),
    ],
)
def test_a_place_is_secret_under_any_likely_heading(heading, tomb, town):
    reading = read(key(heading, tomb, town))
    assert (public(reading), len(reading.hexmap.places)) == (["Wick"], 2)


@pytest.mark.parametrize(
    ("heading", "tomb", "town"),
    [
        ("Known for", "Ghosts", "Ale"),
        ("Secret doors", "Behind the third statue", "None"),
        ("Public notes", "A mound.", "-"),
        ("Known inhabitants", "Unknown", "Millers"),
        ("GM", "A lich sleeps here.", "The reeve is a spy."),
        ("DM secrets", "A lich sleeps here.", "The reeve is a spy."),
        ("Author", "Ann", "Unknown"),
    ],
)
def test_other_columns_hide_nothing(heading, tomb, town):
    assert public(read(key(heading, tomb, town))) == ["Tomb", "Wick"]


@pytest.mark.parametrize(
    "content",
    [
        "0101,hills,Tomb,x\n0102,forest,Wick,\n",
        "Hex,Name\nSecret locations\n0101,Tomb\nThe south\n0102,Wick\n",
        "Hex,Terrain,Name\n0101,hills (GM only),Tomb\n0102,forest,Wick\n",
    ],
)
def test_a_secret_needs_no_heading_of_its_own(content):
    assert (public(read(content)), len(read(content).hexmap.places)) == (["Wick"], 2)


def test_what_is_set_aside_for_the_gm_is_kept_from_players():
    assert public(read(workbook(Secrets=[["Hex", "Name"], ["0101", "Tomb"]]))) == []
    assert public(read(",,GM only,\nHex,Terrain,Notes,Feature\n0101,hills,Cold,Tomb\n")) == []
    [place] = read("Hex,Name,Player notes,Ref's notes\n0101,Wick,A mill. [GM: a lich],Rats\n").hexmap.places
    assert (place.notes, place.gm_notes) == ("", "Rats\n\nA mill. [GM: a lich]")


def test_a_column_of_ticks_that_hides_nothing_says_so():
    assert "No place is hidden by “Locked”" in remarks(read(key("Locked", "yes", "no")))


def test_several_hexes_in_one_cell_are_not_taken_for_one_far_away():
    reading = read("Hex,Terrain\n0101-0103,forest\n0201a,hills\n0202,hills\n")
    assert reading.hexmap.grid.shape == (2, 1)
    assert "Row 2: Left out" in remarks(reading)


def test_a_flag_that_says_more_is_named_and_kept_for_the_gm():
    reading = read(key("Secret", "until day 3", "no"))
    assert reading.hexmap.places[0].gm_notes == "Secret: until day 3"
    assert "“until day 3”" in remarks(reading)


def test_only_a_plain_yes_makes_a_rumour():
    reading = read("Hex;Name;Rumour\n0101;Tomb;FALSCH\n0102;Wick;WAHR\n0103;Mine;later\n")
    assert [place.rumour for place in reading.hexmap.places] == [False, True, False]
    assert "makes no rumour: “later”" in remarks(reading)


def test_any_of_several_flags_hides_a_place():
    reading = read("Hex,Name,Secret,Visible\n0101,Tomb,no,no\n0102,Lair,yes,yes\n0103,Wick,no,yes\n")
    assert public(reading) == ["Wick"]


def test_one_yes_in_a_long_key_is_found():
    rows = [[f"{10 + n // 50}{10 + n % 50}", f"Farm {n}", "yes" if n == 7 else ""] for n in range(2000)]
    assert "Farm 7" not in public(read(saved([["Hex", "Name", "Secrets"], *rows])))


@pytest.mark.parametrize("twin", ["Tomb,,", "tomb,,no", "Tomb,ruin,", ",,"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_secret_place_has_no_public_twin(twin, order):
    rows = ["0101,Tomb,ruin,yes,Cold", f"0101,{twin},Dark"][::order]
    [place] = read("\n".join(["Hex,Name,Kind,Secret,Player notes", *rows])).hexmap.places
    assert (place.secret, place.kind, sorted(place.notes.split())) == (True, "ruin", ["Cold", "Dark"])


def test_an_unticked_box_does_not_put_a_mark_on_gm_notes():
    assert read("Hex,Notes,Secret\n0101,Wolves,FALSE\n").hexmap.places[0].secret


def test_a_merged_flag_a_hidden_row_and_a_marked_name_are_secret():
    rows = [["0101", "Tomb", "yes"], ["0102", "Lair"], ["0103", "Cave"], ["0104", "Pit (GM only)"]]
    content = workbook(["C2:C3"], hidden=[4], Key=[["Hex", "Name", "Secret"], *rows, ["0105", "Hidden Valley"]])
    assert public(read(content)) == ["Hidden Valley"]
    assert "Row 4: Hidden in the sheet" in remarks(read(content))


@pytest.mark.parametrize(("heading", "hidden"), [("Feature (GM only)", []), ("Feature", ["B"])])
def test_a_column_that_is_hidden_or_marked_is_for_the_gm(heading, hidden):
    reading = read(workbook(hidden=hidden, Key=[["Hex", heading], ["0101", "Tomb"]]))
    assert reading.hexmap.places == (Place("", (1, 1), gm_notes="Tomb", secret=True),)
    assert f"“{heading}” as “GM notes”" in remarks(reading)


def test_yes_and_no_under_a_header_in_an_unknown_language_say_what_is_secret():
    assert public(read("Mező;Név;Titkos\n0101;Tomb;igen\n0102;Wick;nem\n")) == ["Wick"]


def test_a_secret_row_with_no_place_hides_its_label_or_its_hex():
    hexmap = read(
        "Hex,Terrain,Name,Map label,Secret\n0101,lake,,Lost Mere,yes\n0102,sea,,The Deep,\n0103,hills,,,yes\n"
        "0104,hills,,,yes\n0104,,Tomb,,\n"
    ).hexmap
    assert set(hexmap.places) == {Place("Lost Mere", (1, 1), secret=True), Place("Tomb", (1, 4), secret=True)}
    assert hexmap.labels == (Label("The Deep", (1, 2)),)
    assert [(secret.kind, secret.hexes) for secret in hexmap.secrets] == [(Patch.GROUND, ((1, 3),))]
