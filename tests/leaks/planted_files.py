"""A small file of each format. Whatever it keeps from players has MARKER in it, or is a way or a swamp."""

import json
from io import BytesIO
from zipfile import ZipFile

from openpyxl import Workbook

from tests.formats.worldographer_files import GM_ONLY, feature, label, shape, wxx
from tests.leaks.worlds import MARKER as M
from tests.making import along, map_json

_KEY = [
    ["Hex", "Terrain", "Name", "GM notes", "Secret"],
    ["0101", "plains", "Wick", f"{M} spy", "no"],
    ["0102", "forest", f"{M} tomb", "", "until the comet comes"],
    ["0201", "plains", f"{M} lair", f"{M} trap", "WAHR"],
    ["0202", "hills", f"{M} vault", "", "✓"],
]


def _json():
    places = [
        {"name": "Wick", "hex": [1, 1], "gm_notes": f"{M} spy"},
        {"name": f"{M} tomb", "hex": [0, 1], "notes": f"{M} cold", "secret": True},
        {"name": f"{M} hut", "hex": [2, 1]},
    ]
    labels = [{"text": f"{M} mire", "hex": [2, 1]}]
    ways = [along("road", 0, 2, secret=True)]
    return map_json("...", "..s", places=places, labels=labels, ways=ways, secret_ground=[[2, 1]])


def _workbook():
    book, file = Workbook(), BytesIO()
    for row in _KEY:
        book.active.append(row)
    book.active.append(["0301", "plains", f"{M} crypt"])
    book.active.merge_cells("E5:E6")
    book.save(file)
    return file.getvalue()


def _markdown_table():
    lines = [f"| {' | '.join(row)} |" for row in (_KEY[0], ["---"] * 5, *_KEY[1:])]
    return "\n".join(["# The Vale", "", f"The {M} wakes in spring.", "", *lines]).encode()


def _markdown_sections():
    return (
        f"# The Vale\n\n## 0101 Wick\nTerrain: plains\n\nThe reeve is a {M}.\n\n"
        f"## 0102 {M} tomb\nTerrain: forest\nSecret: yes\n\nIt leads to [[0101]].\n\n"
        f"## 0201\nTerrain: hills\n\n%%{M} gold%% <!-- {M} trap -->\n"
    ).encode()


def _vault():
    notes = {
        "Wick": f"---\ncoordinates: '0101'\nbiome: plains\nvisible: yes\nplot: {M}\n---\nHe serves [[{M} tomb]].",
        f"{M} tomb": "---\ncoordinates: '0102'\nbiome: forest\nvisible: yes\nsecret: true\n---\nCold.",
        f"{M} lair": "---\ncoordinates: '0201'\nbiome: hills\nvisible: not yet\n---\nDamp.",
        f"{M} plans": "What happens in spring.",
    }
    with ZipFile(file := BytesIO(), "w") as vault:
        for name, text in notes.items():
            vault.writestr(f"Vale/{name}.md", text)
    return file.getvalue()


def _shores():
    hexes = {f"q{q}_r{r}": {"q": q, "r": r} for q in range(3) for r in range(3)}
    hexes["q1_r1"]["town"] = {"name": "Wick", "type": "village", "info": f"{M} spy"}
    hexes["q2_r1"]["danger"] = {"name": f"{M} keep", "link": f"https://example.org/{M}"}
    origin = "https://watabou.github.io/perilous-shores/?seed=1"
    return json.dumps({"name": "Isle", "origin": origin, "bp": {}, "layout": "even-r", "hexes": hexes}).encode()


def _tiled():
    def spot(name, more="", inside=""):
        return f'<object name="{name}" x="44" y="42" {more}>{inside}<point/></object>'

    def flag(name, value):
        return f'<properties><property name="{name}" value="{value}"/></properties>'

    return f"""<map orientation="hexagonal" width="3" height="2" tilewidth="32" tileheight="28" hexsidelength="16"
        staggeraxis="x" staggerindex="odd">
      <tileset firstgid="1" name="land"><tile id="0" type="grass"/><tile id="1" type="swamp"/></tileset>
      <tileset firstgid="10" source="not-given.tsx"/>
      <layer name="Ground" width="3" height="2"><data encoding="csv">1,1,1,1,1,1</data></layer>
      <layer name="Later" width="3" height="2" visible="0"><data encoding="csv">2,0,0,0,0,0</data></layer>
      <layer name="Mire" class="Secret" width="3" height="2"><data encoding="csv">0,0,2,0,0,0</data></layer>
      <objectgroup name="Places">
        {spot("Wick", inside=flag("gm_notes", f"{M} spy"))}
        {spot(f"{M} tomb", inside=flag("secret", "until spring"))}
        {spot(f"{M} lair", 'type="Secret"')}
        {spot(f"{M} cave", 'visible="0"')}
        <object name="{M} shrine" gid="10" x="0" y="28" width="32" height="28"/>
      </objectgroup>
      <objectgroup name="Faded" opacity="0">{spot(f"{M} vault")}</objectgroup>
      <group name="Plots" visible="0"><objectgroup name="Roads">
        {spot(f"{M} camp")}
        <object name="road" type="road" x="16" y="14"><polyline points="0,0 48,0"/></object>
      </objectgroup></group>
    </map>""".encode()


def _worldographer():
    return wxx(
        feature("Wick", 375, 300, 'uuid="a"'),
        feature(f"{M} tomb", 150, 150, GM_ONLY),
        feature(f"{M} lair", 150, 450, 'mapLayer="Plots"'),
        feature(f"{M} hut", 600, 750),
        f"<labels>{label(f'{M} wood', 1050, 750, GM_ONLY)}</labels>",
        shape("road", (150, 150), (1050, 150), more=GM_ONLY),
        f'<notes><note title="{M}" key="WORLD,375,300" parent="a"><notetext>{M} spy</notetext></note></notes>',
        tiles={(2, 2): "0\t1\t0\t1\t0\tZ"},
    )


def _hexographer():
    plain = "Grassland\televation:0\thasfeatures:0"
    lines = ["3,2,48x42,id:1,truecolumns Hexographer", f"terrain_template\t{M}", "hexes", *[plain] * 5]
    lines += ["Grassland\televation:0\thasfeatures:1", f"feature\t{M}", "Line\troad\t-\t-\t-\t-\t-\t150,150\t600,150"]
    return "\n".join(lines).encode("utf-16")


def _text_mapper():
    return (
        f'# The {M} wakes.\n0101 grass village "Wick"\n0102 forest cave secret "{M} lair"\n0201 swamp gm-only\n'
        f'0202 grass\n# 0202 tower "{M}"\n0101-0102 hidden-trail "{M} way"\n'
    ).encode()


FILES = {
    "vale.json": _json,
    "key.csv": lambda: "\r\n".join(";".join(row) for row in _KEY[:4]).encode("cp1252"),
    "key.xlsx": _workbook,
    "table.md": _markdown_table,
    "sections.md": _markdown_sections,
    "vault.zip": _vault,
    "shores.json": _shores,
    "vale.tmx": _tiled,
    "vale.wxx": _worldographer,
    "vale.hxm": _hexographer,
    "vale.txt": _text_mapper,
}
