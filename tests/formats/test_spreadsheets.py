import csv
from datetime import datetime
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from planner.core.errors import Refused
from planner.core.map.hexes import Hex, Layout, Numbering
from planner.core.map.hexmap import Place
from planner.formats.maps.common.terrain_table import NO_TERRAIN, TerrainChoice
from planner.formats.maps.map_files import read_map
from planner.formats.maps.spreadsheets.ground import UNLISTED
from planner.formats.reading import Corrections
from tests.making import RULES

HEADER = ["Hex", "Terrain", "Name", "Description"]
ROWS = [
    ["0101", "Forest", "Wick", "Beds for six, and ale; no stable."],
    ["0102", "Hills", "", "A well.\nThree crocodiles."],
    ["0201", "Swamp", "Mirewatch", ""],
    ["1210", "Forest", "", ""],
]
GROUND = {(1, 1): "forest", (1, 2): "hills", (2, 1): "swamp", (12, 10): "forest"}
ONLY_LISTED = {UNLISTED: TerrainChoice(None)}
PLACES = (
    Place("Wick", Hex(1, 1), gm_notes="Beds for six, and ale; no stable."),
    Place("", Hex(1, 2), gm_notes="A well.\nThree crocodiles.", secret=True),
    Place("Mirewatch", Hex(2, 1)),
)


def saved(rows, **dialect):
    file = StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def workbook(merged=(), formats=(), hidden=(), **sheets):
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for area in merged:
            sheet.merge_cells(area)
        for cell, number_format in zip(sheet["A"][1:], formats, strict=False):
            cell.number_format = number_format
        for line in hidden:
            (sheet.row_dimensions if isinstance(line, int) else sheet.column_dimensions)[line].hidden = True
    book.save(file)
    return file.getvalue()


def read(content, **corrections):
    content = content.encode() if isinstance(content, str) else content
    return read_map(content, "vale.csv", RULES.terrains, Corrections(**corrections))


def ground(reading):
    grid = reading.hexmap.grid
    hexes = [grid.hex_at(row, column) for row in range(grid.rows) for column in range(grid.columns)]
    return {at: terrain.name for at in hexes if (terrain := reading.hexmap.terrain_at(at))}


def renumbered(*numbers):
    return [HEADER, *([number, *row[1:]] for number, row in zip(numbers, ROWS, strict=True))]


def remarks(reading):
    return " ".join(reading.remarks)


AS_PEOPLE_SAVE_IT = {
    "clean": saved([HEADER, *ROWS]),
    "semicolons": "\ufeffsep=;\n" + saved([HEADER, *ROWS], delimiter=";"),
    "tabs": saved([HEADER, *ROWS], delimiter="\t"),
    "title": saved([["Hex key of the Vale"], ["By", "Ann"], [], HEADER, *ROWS]),
    "no header": saved(ROWS),
    "no header, a title, semicolons": saved([["The Vale, by Ann"], *ROWS], delimiter=";"),
    "another language": saved([["Feld", "Gelände", "Ort", "Beschreibung"], *ROWS]),
    "empty rows and a second header": saved([HEADER, *ROWS[:2], [], [""] * 4, HEADER, *ROWS[2:]]),
    "capitals": saved([["HEX #", "TERRAIN ", "name", "NOTES"], *([r[0], r[1].upper(), *r[2:]] for r in ROWS)]),
    "columns reversed": saved([row[::-1] for row in [HEADER, *ROWS]]),
    "zeros dropped": saved(renumbered(101, 102, 201, 1210)),
    "as decimals": saved(renumbered(101.0, 102.0, 201.0, 1210.0)),
    "with thousands": saved(renumbered(101, 102, 201, "1,210")),
    "dotted": saved(renumbered("01.01", "01.02", "02.01", "12.10")),
    "dotted, zeros dropped": saved(renumbered(1.01, 1.02, 2.01, 12.1)),
    "decimal commas": saved(renumbered("1,01", "1,02", "2,01", "12,1"), delimiter=";"),
    "commas": saved(renumbered("1,1", "(1, 2)", "2,1", "12,10"), delimiter=";"),
    "commas, no header": saved(renumbered("1,1", "1,2", "2,1", "12,10")[1:], delimiter=";"),
    "lettered": saved(renumbered("A1", "a2", "B1", "L10")),
    "decorated": saved(renumbered("#0101", "Hex 0102", "'0201", '="1210"')),
    "x and y": saved([["x", "y", *HEADER[1:]], *([r[0][:2], r[0][2:], *r[1:]] for r in ROWS)]),
    "x and y, no header": saved([r[0][:2], r[0][2:], *r[1:]] for r in ROWS),
    "scientific": saved(renumbered("1.01E+02", "1.02E+02", "2.01E+02", "1.21E+03")),
    "a total": saved(
        [["No", "x", "y", *HEADER[1:]], *([1, r[0][:2], r[0][2:], *r[1:]] for r in ROWS), ["Total", 16, 14]]
    ),
    "workbook": workbook(Key=[["The Vale"], [], *renumbered(101, 102, "0201", 1210)]),
    "workbook, dotted": workbook(Key=renumbered(1.01, 1.02, 2.01, 12.1)),
}


@pytest.mark.parametrize("way", AS_PEOPLE_SAVE_IT)
def test_a_key_is_the_same_however_it_is_saved(way):
    reading = read(AS_PEOPLE_SAVE_IT[way], terrains=ONLY_LISTED)
    assert ground(reading) == GROUND
    assert reading.hexmap.places == PLACES


@pytest.mark.parametrize(
    ("way", "numbering"),
    [("zeros dropped", "1207"), ("decimal commas", "12.07"), ("commas", "12,7"), ("lettered", "L7")],
)
def test_the_map_is_numbered_as_the_key_is(way, numbering):
    assert read(AS_PEOPLE_SAVE_IT[way]).hexmap.numbering == numbering


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Hex,Terrain\n1.9,forest\n1.1,hills\n", "Row 3: Hex 1.1 may be in row 1 or row 10"),
        ("Hex,Terrain\n3.1,forest\n1.12,hills\n", "Row 2: Hex 3.1 may be in row 1 or row 10"),
        ("Hex;Terrain\n12. Jul;forest\n", "Row 2: The spreadsheet has turned a hex number into a date"),
        (workbook(Key=[HEADER, [datetime(2027, 7, 12), "forest"]]), "Sheet “Key”: Row 2: .* into a date"),
        ("Hex,Terrain\n0101,forest\n10112,hills\n", "Row 3: “10112” could be split"),
        ("Hex,Terrain\n12,7,forest\n", "Row 2: “12” does not give both a column and a row"),
        ("Hex,Terrain\n" + "".join(f"{n},forest\n" for n in range(1, 200)), "“1” does not give both"),
        ("Hex,Terrain\nnorth,forest\n", "Row 2: “north” is not a hex number"),
        ("Name,Terrain\nWick,forest\n", "no column under it has hex numbers"),
        ("id,q,r,terrain\n1000,west,north,forest\n", "Row 2: “west” is not a hex number"),
        ("Hex,Terrain\n", "no rows below it"),
        ('Hex,Notes\n0101,"A well\n0102,Wolves\n', "Row 2: A quotation mark is never closed"),
        ("x,y,terrain\n0,0,forest\n5000,5000,hills\n", "the most is 1,000,000"),
        ("Payee,Sum\nGrocer,12\nBaker,3\nLandlord,450\n", "neither a hex key nor a grid"),
        (b"Hex,Name\n0101,\x81\n", "Save it as UTF-8"),
        (workbook(Key=[HEADER, *ROWS])[:-200], "damaged or cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_what_cannot_be_read_safely_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refused, match=cause):
        read(content)


def test_x_and_y_settle_what_a_spreadsheet_has_blurred():
    reading = read("Hex,x,y,Terrain\n1.9,1,9,forest\n1.1,1,10,hills\n")
    assert ground(reading) == {(1, 9): "forest", (1, 10): "hills"}


def test_the_hex_number_counts_where_x_and_y_differ():
    reading = read("x,y,Hex,Name\n1,1,0101,\n2,2,0102,Elk Lodge\n2,1,0201,\n2,2,,Well\n")
    assert reading.hexmap.places == (Place("Elk Lodge", (1, 2)), Place("Well", (2, 2)))
    assert "Row 3: The hex's number counts" in remarks(reading)


def test_hexes_that_a_key_does_not_list_are_land_unless_the_gm_says_otherwise():
    content = "Hex,Terrain\n0101,hills\n0102,void\n0302,sea\n"
    listed, between = {(1, 1): "hills", (3, 2): "sea"}, [(2, 1), (2, 2), (3, 1)]
    assert ground(read(content)) == listed | dict.fromkeys(between, "plains")
    assert "does not list 3 hexes" in remarks(read(content))
    assert ground(read(content, terrains={UNLISTED: TerrainChoice("swamp")})) == listed | dict.fromkeys(
        between, "swamp"
    )
    assert ground(read(content, terrains=ONLY_LISTED)) == listed
    assert ground(read(content, terrains={NO_TERRAIN: TerrainChoice(None)})) == listed


def doubled(first, last=9):
    return [
        f"{c}{row:02}" for n, c in enumerate("ABCD") for row in range(first, last + 1) if (row - first + n) % 2 == 0
    ]


@pytest.mark.parametrize("layout", [None, *Layout])
@pytest.mark.parametrize("first", [1, 2])
def test_rows_that_go_up_by_two_keep_their_numbers_and_their_neighbours(first, layout):
    reading = read(saved([["Hex", "Terrain"], *([number, "hills"] for number in doubled(first))]), layout=layout)
    hexmap = reading.hexmap
    assert sorted(map(hexmap.numbering.label, ground(reading))) == doubled(first)
    start, *near = map(hexmap.find, (f"A{first + 2:02}", f"A{first:02}", f"B{first + 1:02}", f"B{first + 3:02}"))
    assert [hexmap.grid.layout.distance(start, at) for at in near] == [1, 1, 1]


def test_a_number_between_doubled_rows_is_named():
    reading = read(saved([["Hex", "Terrain"], ["A03", "sea"], *([number, "hills"] for number in doubled(2, 20))]))
    assert set(ground(reading).values()) == {"hills"}
    assert "Row 2: Left out, since the number falls between two hexes" in remarks(reading)


def test_the_gm_is_asked_when_a_few_hexes_may_go_up_by_two():
    content = "Hex,Name\nA02,Wick\nD09,Tor\nG04,Mill\n"
    assert [(question.key, question.default) for question in read(content).questions] == [("doubled", "no")]
    assert read(content).hexmap.numbering is Numbering.LETTERED
    assert read(content, answers={"doubled": "yes"}).hexmap.numbering is Numbering.DOUBLED


@pytest.mark.parametrize(
    ("number", "number_format", "at"),
    [(1002, "000000", (1, 2)), (12.1, "00.00", (12, 10)), (100112, '000"."000', (100, 112)), (102, "#,##0", (1, 2))],
)
def test_a_number_is_read_as_its_cell_shows_it(number, number_format, at):
    assert ground(read(workbook(formats=[number_format], Key=[HEADER, [number, "hills"]]))) == {at: "hills"}


def test_a_keys_merged_cells_hold_for_each_row_but_spill_into_no_other_column():
    rows = [
        ["The Vale"],
        ["Hex", "Terrain", "Notes", "Name"],
        ["0101", "hills", None, "Wick"],
        [None, None, None, "Mine"],
        ["0102", None, "A lich."],
    ]
    reading = read(workbook(merged=["A1:D1", "A3:A4", "B3:B5", "C5:D5"], Key=rows))
    assert ground(reading) == {(1, 1): "hills", (1, 2): "hills"}
    note = Place("", (1, 2), gm_notes="A lich.", secret=True)
    assert reading.hexmap.places == (Place("Wick", (1, 1)), Place("Mine", (1, 1)), note)


def test_a_grids_merged_cell_covers_its_hexes_unless_it_is_a_title_or_a_brick():
    rows = [["Map of the Vale"], ["sea", None, "hills"], [None, None, "hills"], ["open sea"]]
    found = ground(read(workbook(merged=["A1:C1", "A2:B3", "A4:C4"], Map=rows)))
    assert list(found.values()) == ["sea", "sea", "hills"] * 2 + ["sea"] * 3
    bricks = ["A1:A2", "A3:A4", "B2:B3", "B4:B5", "C1:C2", "C3:C4"]
    found = ground(read(workbook(merged=bricks, Map=[["F", None, "F"], [None, "H"]] * 2)))
    assert list(found.values()) == ["forest", "hills", "forest"] * 2


def test_a_merged_cell_past_the_limit_is_refused():
    file = BytesIO()
    with ZipFile(BytesIO(workbook(["A1:B1"], Map=[["sea"], ["F", "F"]]))) as small, ZipFile(file, "w") as vast:
        for name in small.namelist():
            vast.writestr(name, small.read(name).replace(b'"A1:B1"', b'"A1:XFD9999"'))
    with pytest.raises(Refused, match="merged cells cover more than"):
        read(file.getvalue())


def test_what_is_skipped_or_guessed_is_named():
    content = workbook(Key=[["The Vale"], ["Hex", "Stuff", "Name"], ["0101", "forest", "Wick"]], Loot=[["Gold"]])
    for part in ("Row 1: Taken for a title", "“Stuff” as “Terrain”", "not “Loot”"):
        assert part in remarks(read(content))


def test_rows_of_one_hex_are_put_together_and_what_is_left_out_is_listed():
    reading = read(
        "Hex,Terrain,Name,Notes,Author\n0101,,,Wolves.,Ann\n0101,forest,Wick,An inn.,Bo\n0101,hills,Barrow,,Bo\n"
        'XX,,,A pocket world.,Cy\n0102,"Plains, Old Highway",Unnamed,,Cy\n'
    )
    assert ground(reading) == {(1, 1): "forest", (1, 2): "plains"}
    assert reading.hexmap.places == (Place("Wick", (1, 1), gm_notes="Wolves.\n\nAn inn."), Place("Barrow", (1, 1)))
    for part in ("left out: “Author”", "Row 5: Left out", "the first counts: 0101", "none is drawn for “Plains, Old"):
        assert part in remarks(reading)


def test_a_stray_quotation_mark_is_pointed_out_unless_it_is_only_text():
    assert "Row 2: A quotation mark is astray" in remarks(read('Hex,Notes\n0101,"A\n0102,B\n0103,"C"\n'))
    places = read('Hex\tNotes\n0101\t"Halt" is carved here.\n0102\tA 6" nail.\n').hexmap.places
    assert [place.gm_notes for place in places] == ['"Halt" is carved here.', 'A 6" nail.']


def test_only_what_is_headed_for_players_reaches_them():
    long = "A ruined tower, in whose cellar the duke's lost heir is held by nine bandits."
    reading = read(
        f'Hex,Name,Type,Feature,Secrets,Player notes\n0101,Wick,Village,"{long}",The mayor is a ghoul.,Ale\n'
    )
    [place] = reading.hexmap.places
    assert (place.name, place.kind, place.notes, place.secret) == ("Wick", "village", "Ale", False)
    assert place.gm_notes == f"{long}\n\nSecrets: The mayor is a ghoul."


def test_the_gm_corrects_the_columns():
    content = "Hex,Terrain,Biome,Notes\n0101,forest,swamp,Ale\n"
    assert [(c.heading, c.sample, c.role) for c in read(content).columns[2:]] == [
        ("Biome", "swamp", "ignore"),
        ("Notes", "Ale", "gm_notes"),
    ]
    reading = read(content, columns={2: "terrain", 3: "notes"})
    assert ground(reading) == {(1, 1): "swamp"}
    assert reading.hexmap.places == (Place("", (1, 1), notes="Ale"),)
    with pytest.raises(Refused, match="One column must give the hex's number"):
        read(content, columns={0: "ignore"})
    with pytest.raises(Refused, match="Only one column can be “Terrain”"):
        read(content, columns={1: "terrain", 2: "terrain"})


def test_spellings_of_a_terrain_are_one_row_and_an_unknown_one_keeps_its_name():
    reading = read("Hex,Terrain\n0101,Arcane Sink\n0102,arcane sink.\n0103,Arcane Sink\n0104,\n")
    assert [(row.name, row.count, row.guess) for row in reading.terrains] == [
        ("Arcane Sink", 3, None),
        (NO_TERRAIN, 1, None),
    ]
    assert ground(reading)[1, 2] == "Arcane Sink"


def test_a_key_with_no_terrain_can_be_left_void_to_lay_over_a_map():
    reading = read("Hex,Name\n0101,Wick\n", terrains={NO_TERRAIN: TerrainChoice(None)})
    assert (ground(reading), reading.hexmap.places) == ({}, (Place("Wick", (1, 1)),))


def test_axial_q_and_r_keep_their_neighbours_and_a_rectangle_keeps_its_numbers():
    ring = [(0, 0), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)]
    for layout in Layout:
        hexes = ground(read(saved([["q", "r", "terrain"], *([*at, "hills"] for at in ring)]), layout=layout))
        assert sorted(layout.distance(Hex(0, 0), at) for at in hexes) == [0, 1, 1, 1, 1, 1, 1]
    block = [(q, r) for q in range(4) for r in range(3)]
    rows = [["id", "q", "r", "terrain"], *([1000 + n, *at, "hills"] for n, at in enumerate(block))]
    assert set(ground(read(saved(rows)))) == set(block)


def test_a_workbooks_sheets_are_offered_and_the_first_map_is_read():
    content = workbook(About=[["Read this before you begin"]], Vale=[HEADER, *ROWS], Isle=[["sea", "hills"]])
    reading = read(content, terrains=ONLY_LISTED)
    assert (reading.layers, reading.layer, ground(reading)) == (("About", "Vale", "Isle"), "Vale", GROUND)
    assert ground(read(content, layer="Isle")) == {(0, 0): "sea", (1, 0): "hills"}
    with pytest.raises(Refused, match="There is no sheet “Moon”"):
        read(content, layer="Moon")


def test_a_workbook_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("planner.formats.maps.spreadsheets.workbook.MAX_UNPACKED_BYTES", 1 << 20)
    file = BytesIO(workbook(Key=[HEADER, *ROWS]))
    with ZipFile(file, "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(1 << 20))
    with pytest.raises(Refused, match="unpacks to more than 1 MB"):
        read(file.getvalue())


@pytest.mark.parametrize(
    ("content", "first", "numbering"),
    [
        ("F,F,H\nM,,~\n", (0, 0), Numbering.COMMA),
        ("Forest of Doom\nDrawn on,2027-01-04\n\n;forest;Forest;hills\n\n;mountains;;sea\n", (0, 0), Numbering.COMMA),
        (",A,B,C\n1,F,F,H\n2,M,,~\n", (1, 1), Numbering.LETTERED),
        ("The Vale\ny/x,04,05,06\n07,F,F,H\n08,M,,~\n", (4, 7), Numbering.COMMA),
        ("1,2,3\nF,F,H\nM,,~\n", (1, 1), Numbering.COMMA),
        ("1,F,F,H\n2,M,,~\n", (1, 1), Numbering.COMMA),
        ("T,T,R,,T = forest\nX,,S,,R = hills\n\nX,Mountains\nS,Open sea\n", (0, 0), Numbering.COMMA),
        (workbook(Map=[[None, 0, 1, 2], [0, "f", "f", "h"], [1, "m", None, "~"]]), (0, 0), Numbering.COMMA),
    ],
    ids=["bare", "words", "lettered", "numbered", "column headings", "row headings", "legend", "workbook"],
)
def test_a_grid_is_read_with_or_without_headings(content, first, numbering):
    reading = read(content)
    found = {(at.column - first[0], at.row - first[1]): name for at, name in ground(reading).items()}
    assert found == {(0, 0): "forest", (1, 0): "forest", (2, 0): "hills", (0, 1): "mountains", (2, 1): "sea"}
    assert reading.hexmap.numbering is numbering


def test_a_grids_numbers_are_codes_for_the_gm_to_name():
    reading = read("1,1,2\n2,1,1\n", terrains={"2": TerrainChoice("lake")})
    assert list(ground(reading).values()) == ["1", "1", "lake", "lake", "1", "1"]


def test_cells_staggered_like_bricks_are_neighbours():
    reading = read("F,,F\n,H,\nF,,F\n,H,\n")
    assert reading.hexmap.grid.layout is Layout.ODD_Q
    assert list(ground(reading).values()) == ["forest", "hills", "forest"] * 2
