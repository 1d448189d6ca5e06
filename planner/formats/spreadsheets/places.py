"""The places that a hex key's names and descriptions make."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from planner.core.fields import MAX_NAME, MAX_NOTES, one_line
from planner.core.hexes import Hex
from planner.core.hexmap import Place
from planner.formats.feature_names import place_kind_of
from planner.formats.spreadsheets.columns import NO, Key
from planner.formats.spreadsheets.ground import plain
from planner.formats.spreadsheets.sheet import column, rows_named

_NOTHING = frozenset(["unnamed", "none", "nothing", "empty", "n/a", "null", "-", "--", "---", "–", "—", "?"])


def read_places(key: Key, hexes: Mapping[int, Hex], remarks: list[str]) -> list[Place]:
    """A row that says whether it is secret is one place, just as it stands. The others are put together by hex."""
    names, kinds, secrets, rumours = map(key.cells, ("name", "kind", "secret", "rumour"))
    notes, gm_notes = _texts(key, "notes"), _texts(key, "gm_notes")
    stated: list[Place] = []
    loose: defaultdict[Hex, list[Place]] = defaultdict(list)
    too_long = []
    for number in sorted(hexes.keys() & {*names, *kinds, *notes, *gm_notes, *secrets}):
        texts = [cells.get(number, "") for cells in (names, kinds, notes, gm_notes)]
        if number not in secrets:
            texts = ["" if len(text) < 10 and plain(text) in _NOTHING else text for text in texts]
        if not any(texts):
            continue
        name, kind, public, private = texts
        if len(name) > MAX_NAME or len(kind) > MAX_NAME:
            too_long.append(number)
        is_secret, is_rumoured = (cells.get(number, "no").casefold() not in NO for cells in (secrets, rumours))
        place = Place(one_line(name[:MAX_NAME]), hexes[number], _kind(kind), public, private, is_secret, is_rumoured)
        (stated if number in secrets else loose[place.hex]).append(place)
    places = stated + [place for in_one_hex in loose.values() for place in _merged(in_one_hex)]
    if too_long:
        remarks.append(f"{rows_named(too_long)}: A name is cut to {MAX_NAME} letters.")
    if any(len(place.notes) > MAX_NOTES or len(place.gm_notes) > MAX_NOTES for place in places):
        remarks.append(f"Notes are cut to {MAX_NOTES:,} letters a place.")
        places = [replace(p, notes=p.notes[:MAX_NOTES], gm_notes=p.gm_notes[:MAX_NOTES]) for p in places]
    return places


def _texts(key: Key, role: str) -> dict[int, str]:
    """Several columns make one text, in which each but the first stands under its heading."""
    paragraphs: defaultdict[int, list[str]] = defaultdict(list)
    for order, position in enumerate(key.positions(role)):
        title = key.columns[position].heading
        for number, cell in zip(key.rows, column(key.rows.values(), position), strict=True):
            if cell:
                paragraphs[number].append(f"{title}: {cell}" if order and title else cell)
    return {number: _joined(texts) for number, texts in paragraphs.items()}


def _kind(text: str) -> str:
    """The kinds that have an icon are in lower case."""
    kind = one_line(text[:MAX_NAME])
    return kind.lower() if kind and place_kind_of(kind) == kind.lower() else kind


def _merged(rows: list[Place]) -> list[Place]:
    """Rows with only GM notes join the hex's first place. With none, they are a secret one, so no mark betrays them."""
    groups: dict[tuple[str, str], list[Place]] = {}
    for place in rows:
        if place.name or place.kind or place.notes:
            groups.setdefault((place.name.casefold(), place.kind), [])
    if not groups:
        return [Place("", rows[0].hex, gm_notes=_joined(place.gm_notes for place in rows), secret=True)]
    for place in rows:
        groups.get((place.name.casefold(), place.kind), next(iter(groups.values()))).append(place)
    return [
        replace(
            max(group, key=lambda place: bool(place.name or place.kind)),
            notes=_joined(place.notes for place in group),
            gm_notes=_joined(place.gm_notes for place in group),
        )
        for group in groups.values()
    ]


def _joined(texts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, dict.fromkeys(texts)))
