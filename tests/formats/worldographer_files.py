"""Small Worldographer files, piece by piece."""


def wxx(*parts, tiles=(), orientation="COLUMNS", numbers=""):
    """Five columns of four hexes of grassland, but for `tiles`, which has lines by (column, row)."""
    columns = ("\n".join(dict(tiles).get((c, r), "7\t1\t0\t0\t0\tZ") for r in range(4)) for c in range(5))
    return (
        f'<map type="WORLD" hexOrientation="{orientation}"><gridandnumbering {numbers}/>'
        "<terrainmap>Classic/Flat Grassland\t7\tFlat Swamp\t0\tBlank\t2</terrainmap>"
        '<maplayer name="Plots" isVisible="false"/><tiles viewLevel="WORLD" tilesWide="5" tilesHigh="4">'
        f"{''.join(f'<tilerow>{column}</tilerow>' for column in columns)}</tiles>{''.join(parts)}</map>"
    ).encode()


def label(text, x=0, y=0, more=""):
    return f'<label {more}><location viewLevel="WORLD" x="{x}" y="{y}"/>{text}</label>'


def feature(text, x, y, more="", kind="Classic/Settlement Village", label_more=""):
    inside = f'<location viewLevel="WORLD" x="{x}" y="{y}"/>{label(text, more=label_more)}'
    return f'<features><feature type="{kind}" {more}>{inside}</feature></features>'


def shape(tags, *points, more=""):
    marks = (point if isinstance(point, str) else '<p x="{}" y = "{}"/>'.format(*point) for point in points)
    return f'<shapes><shape type="Path" tags="{tags}" {more}>{"".join(marks)}</shape></shapes>'


GM_ONLY = 'isGMOnly="true"'
CURVE = '<p type="c" x="1050" y="150" cx1="150" cy1="1350" cx2="1050" cy2="1350"/>'
NOTES = (
    '<notes><note title="Plot" key="WORLD,375,300" parent="a"><notetext><![CDATA[<html><head><style>p {}</style>'
    "</head><body><p>Rats &amp; <b>more</b></p><p>rats.</p></body></html>]]></notetext></note>"
    '<note title="Cache" key="WORLD,600,450"><notetext>Gold.</notetext></note></notes>'
)
EXTRA = (
    '<extraTerrain><mapLayer name="Over"><terrainAndLocation name="Classic/Hills" location="225.0,150.0"/>'
    '<terrainAndLocation name="Classic/Hills" gmOnly="true" location="450,0"/></mapLayer></extraTerrain>'
)
RICH = wxx(
    feature("Wick", 375, 300, 'uuid="a"'),
    f"<labels>{label('Lair', 150, 750, GM_ONLY)}</labels>",
    shape("road", (150, 150), CURVE),
    shape("river", (225, 300), (300, 450), more=GM_ONLY),
    NOTES,
    EXTRA,
    numbers='numberFirstCol="1" numberFirstRow="1"',
)
