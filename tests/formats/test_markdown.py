from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from planner import builtin
from planner.core.errors import Refused
from planner.core.map.hexes import Hex, Numbering
from planner.formats.maps.map_files import read_map
from planner.formats.reading import Corrections

TERRAINS = builtin.rules().terrains


def zipped(notes, method=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", method) as archive:
        for path, text in notes.items():
            archive.writestr(path, text)
    return file.getvalue()


def read(source, filename="key.md", **corrections):
    content = zipped(source) if isinstance(source, dict) else source.encode() if isinstance(source, str) else source
    return read_map(content, filename, TERRAINS, Corrections(**corrections))


def summary(reading):
    hexmap = reading.hexmap
    terrains = [hexmap.terrain_at(Hex(1, row)).name for row in (1, 2)]
    return hexmap.grid.shape, terrains, [(p.name, p.hex, p.notes, p.gm_notes, p.secret) for p in hexmap.places]


VALE = (
    (2, 1),
    ["forest", "hills"],
    [("Åby", (1, 1), "", "The miller lies. See [[0102]].", False), ("Cairn", (1, 2), "", "Bones.", True)],
)
TABLE = """# The Vale

Some words, on the vale.

| d6 | Encounter |
|---|---|
| 1-2 | Wolves |
| 3-6 | Elk |

| Hex | Terrain | Feature | Notes | Secret |
|:--|--|--|--|--:|
| `0101` | Forest | **Åby** | The *miller* lies. See [[0102]]. | |
| [[0102]] | Hills | [[Tombs/Lich|Cairn]] | Bones. | yes |
"""
SECTIONS = """# The Vale
## 0101 Åby
**Terrain:** forest

The miller lies. See [0102](#0102).
## Hex 0102 - Cairn (hills) #secret
Bones.
"""
FOLDER = {
    "Vale/Cairn.md": "---\ncoordinates: '0102'\nterrain: hills\ntags: [hex, secret]\n---\nBones.",
    "Vale/Hex 0101.md": "---\ncoordinates: 0101\nbiome: forest\ntype: hex\n---\n# Åby\nThe miller lies. See [[0102]].",
    "Vale/Empty.md": "",
    "Vale/.trash/0909.md": "Gone.",
    "__MACOSX/Vale/._Cairn.md": b"\0\5\x16\7",
}


@pytest.mark.parametrize(
    "source",
    [
        TABLE,
        SECTIONS,
        FOLDER,
        "Hex | Biome | Name | Notes\n-|-|-|-\n0101|forest|Åby|The miller lies. See [[0102]].\n\n"
        "## Secrets\n\nTerrain | Coordinates | Place | Description\n-|-|-|-\nhills|0102|Cairn|Bones.",
        "Åby (0101)\n---\n- Biome: forest\n\nThe miller lies. See [[0102]].\n\n%%\n## 0102: Hills: Cairn\nBones.",
        "- **0101 Åby (forest)**: The miller lies. See [[0102]].\n- **0102 Cairn (hills) (hidden)** Bones.",
        "0101: Åby (forest): The miller lies. See [[0102]].\n0102 - Hills - Cairn - SECRET: Bones.",
        "|Hex|Biome|Name|Notes|GM?|\n|0101|forest|Åby|The miller lies. See [[0102]].|\n\n|0102|hills|Cairn|Bones.|y|",
        "## 0101 Åby\nTerrain: forest | Secret: no\n\nThe miller lies. See [[0102]].\n"
        "## 0102 Cairn\n**Terrain:** hills · **Secret:** yes\n\nBones.",
        {
            "0101 Åby.md": "terrain:: forest\nThe miller lies. See [0102](Hexes/0102.md).",
            "0102.md": "---\nx: 1\ny: 2\nname: Cairn\nbiome: [hills]\nhidden: true\n---\nBones.",
        },
    ],
)
def test_a_key_is_the_same_however_it_was_typed(source):
    assert summary(read(source)) == VALE


@pytest.mark.parametrize("text", [TABLE, SECTIONS])
@pytest.mark.parametrize(
    ("encoding", "line_end", "filename"),
    [("utf-8-sig", "\r\n", "key.txt"), ("utf-16", "\r\n", "key"), ("cp1252", "\r", "KEY.MD")],
)
def test_a_key_is_the_same_however_it_was_saved(text, encoding, line_end, filename):
    reading = read(text.replace("\n", line_end).encode(encoding), filename)
    assert (reading.hexmap.name, summary(reading)) == ("The Vale", VALE)


def test_what_is_left_out_is_named_by_its_line_or_its_note():
    remarks = " ".join(read(TABLE + "| soon | Sea | | | |").remarks)
    assert "left out: line 3, line 5." in remarks
    assert "At line 14: Left out" in remarks
    remarks = " ".join(read({**FOLDER, "map.png": "", "0101.md": "---\nhex: 0102\n---"}).remarks)
    assert all(name in remarks for name in ("map.png", "Empty.md", "says hex 0101"))


def test_links_name_the_hex_or_the_place_as_the_new_map_does():
    notes = {
        "a.md": "---\ncoordinates: [3, 14]\nbiome: hills\n---\n"
        "[[Towns/Eastgate|the gate]], [[Hex 3-16#Lair]], [go](Hex%203-16.md), [[Old Gate]], [[Bob]].",
        "Towns/Eastgate.md": "---\ncoordinates: {x: 3, y: 15}\nbiome: plains\naliases: [Old Gate]\n---",
        "Hex 3-16.md": "Biome: swamp",
    }
    place = read(notes, numbering=Numbering.DIGITS).hexmap.places[0]
    assert place.gm_notes == "the gate ([[Eastgate]]), [[0316]], go ([[0316]]), [[0315]], [[Bob]]."


@pytest.mark.parametrize(
    "note",
    [
        "| Hex | Terrain | Name |\n|-|-|-|\n| 0102 | hills | Tor %%xyzzy%% <!-- xyzzy --> | xyzzy |",
        "| Hex | Terrain | Player notes |\n|-|-|-|\n| 0102 | hills | [[xyzzy|A mound]] |",
        "<!--\n\n| Hex | Terrain | Name |\n|-|-|-|\n| 0102 | hills | xyzzy |\n\n-->",
        "> [!secret]\n>\n> | Hex | Terrain | Name |\n> |-|-|-|\n> | 0102 | hills | xyzzy |",
        "## 0102 Tor %%xyzzy: (a)%%\nTerrain: hills\n## 0103\nxyzzy",
        "## 0102 xyzzy\nTerrain: hills\nVisible: no\n## 0103",
        "## 0102 xyzzy\nTerrain: hills\nSecret: until spring\n## 0103",
        "# GM only\n## 0102 xyzzy (hills)\n## 0103",
        "---\nhex: 0102\nname: xyzzy\nrole: villain\n---",
        "---\nhex: 0102\nbiome: hills\nname: xyzzy\ngm-only: maybe\n---",
        "---\nsecret: true\n---\n## 0102 xyzzy (hills)\n## 0103",
        "---\nsecret: yes: very\n---\n# 0102 xyzzy (hills)",
        "---\nhex: 0102\nbiome: hills\nname: xyzzy\ntags: #secret\n---",
        "---\nhex: 0102\nbiome: hills\nname: xyzzy\ndiscovered:\n---",
        *(
            f"## 0102 xyzzy (hills)\n{line}\n## 0103"
            for line in (
                "**GM only**",
                "<!-- secret -->",
                "Cold.\n\nStatus: undiscovered",
                "- [ ] Known",
                "> Secret: y",
            )
        ),
        *(
            f"# Vale\n{above}\n\n| Hex | Terrain | Name |\n|-|-|-|\n| 0102 | hills | xyzzy |"
            for above in ("## GM notes", "## Not yet found", "Secret places:", "<details><summary>Spoilers</summary>")
        ),
        "> [!warning]- GM only\n> | Hex | Terrain | Name |\n> |-|-|-|\n> | 0102 | hills | xyzzy |",
    ],
)
def test_what_a_note_hides_is_not_public(note):
    hexmap = read({"0101.md": "Terrain: forest", "other.md": note}).hexmap
    assert any(place.hex == (1, 2) for place in hexmap.places)
    assert "xyzzy" not in str([(p.name, p.kind, p.notes) for p in hexmap.places if not p.secret or p.rumour])


def test_a_folder_for_secrets_hides_its_notes_but_a_secret_of_a_place_does_not_hide_it():
    notes = {
        "GM notes/0101 Wick.md": "Terrain: forest\n\n> [!secret]\n> The reeve is a spy.",
        "GM notes/Secrets/0102 Tomb.md": "Terrain: hills",
    }
    assert [(place.name, place.secret) for place in read(notes).hexmap.places] == [("Wick", False), ("Tomb", True)]


def test_front_matter_sets_up_the_map_and_the_rest_of_it_is_named():
    reading = read("---\nhex_size: 6 miles\nlayout: odd-r\nauthor: Ann\n---\n" + SECTIONS)
    assert (str(reading.hexmap.size), reading.hexmap.grid.layout) == ("6 mi", "odd-r")
    assert "left out: “author”." in reading.remarks[0]


def test_a_section_keeps_its_lists_tables_and_subheadings_as_gm_notes():
    text = "## 0101 Hidden Valley\nTerrain: hills\n### A1 Hall\nTerrain: mud\n1. a\n2. b\n\nHex|Way\n-|-\n0102|south"
    [place] = read(text + "\n## 0102 Forest\n## Appendix\nMore.").hexmap.places
    assert (place.name, place.secret) == ("Hidden Valley", False)
    assert place.gm_notes == "A1 Hall\n\nTerrain: mud\n\n1. a\n2. b\n\nHex | Way\n0102 | south"


def test_a_section_may_open_with_its_terrain_and_a_count_is_no_hex():
    reading = read("## 0101\nForest. A hut.\n## 0102\n*Hills*\n## 1000 years ago\nWar.")
    assert summary(reading)[:2] == VALE[:2]


def test_front_matter_builds_no_objects_and_follows_no_aliases():
    reading = read(
        {"0101.md": "---\nbiome: !!python/name:os.getcwd forest\n---", "0102.md": "---\na: &a x\nb: *a\n---"}
    )
    assert reading.hexmap.terrain_at(Hex(1, 1)).name == "forest"
    assert "not plain YAML" in reading.remarks[0]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "# Diary\nIt rained.", "no hex key"),
        (lambda: {"map.tmx": "<map/>", "README.md": "Hello"}, "unpack it"),
        (lambda: zipped(FOLDER)[:-30], "damaged"),
        (lambda: zipped(FOLDER, ZIP_BZIP2), "Zip the folder again"),
        (lambda: {"0101.md": "a" * 6_000_000}, "5 MB"),
        (lambda: "## 0101\n" * 400_000, "300,000 lines"),
    ],
)
def test_a_refusal_names_its_cause(make, cause):
    with pytest.raises(Refused, match=cause):
        read(make())
