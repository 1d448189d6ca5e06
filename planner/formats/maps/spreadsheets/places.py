"""The places that a hex key's names and descriptions make."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from planner.core.fields import MAX_NAME, MAX_NOTES, one_line
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import MAX_LANDMARK, Label, Place
from planner.core.text.figures import listed
from planner.formats.maps.common.feature_names import place_kind_of
from planner.formats.maps.common.secrecy import yes_or_no
from planner.formats.maps.common.secret_words import has_a_mark
from planner.formats.maps.spreadsheets.columns import Key
from planner.formats.maps.spreadsheets.flags import Flags, read_flags
from planner.formats.maps.spreadsheets.ground import SheetGround, plain
from planner.formats.maps.spreadsheets.hex_numbers import Hexes, whole
from planner.formats.maps.spreadsheets.sheet import Cells, rows_named

_NOTHING = frozenset(["unnamed", "none", "nothing", "empty", "n/a", "null", "-", "--", "---", "–", "—", "?"])
_SENTENCE = re.compile(r"[^.!?\n]+")

# A row's place, and whether the row says that it is secret or that it is not.
_Entry = tuple[Place, bool]


def add_places(ground: SheetGround, key: Key, hexes: Hexes) -> None:
    """With the labels and the secret ground. `hexes` has one for each row."""
    flags = read_flags(key, ground.remarks)
    by_hex: defaultdict[Hex, list[_Entry]] = defaultdict(list)
    for place, is_stated in _entries(key, hexes, flags, ground.remarks):
        if is_stated and key.is_ours:
            ground.places.append(place)
        else:
            by_hex[place.hex].append((place, is_stated))
    labels = key.cells("label")
    for row in np.flatnonzero(labels):
        text, at = one_line(labels[row][:MAX_NAME]), Hex(*hexes[:, row].tolist())
        if flags.is_secret[row] and not key.is_ours:
            by_hex[at].append((Place(text, at, secret=True), True))
            ground.remarks.append(f"Row {key.rows.numbers[row]}: A label cannot be secret, so it is a secret place.")
        else:
            ground.labels.append(Label(text, at))
    ground.secret = list(map(Hex, *hexes[:, flags.has_secret_ground].tolist()))
    bare = _hide_whole_hexes(by_hex, hexes[:, flags.hides_its_hex], ground)
    ground.secret += bare
    if bare:
        ground.remarks.append(f"With no place to keep secret, the ground is secret in {_labelled(bare, ground)}.")
    if disputed := [at for at, entries in by_hex.items() if _is_disputed(entries)]:
        ground.remarks.append(f"Where rows differ on whether a place is secret, it is: {_labelled(disputed, ground)}.")
    for at in list(by_hex):
        ground.places += _merged(by_hex.pop(at))
    if any(len(place.notes) > MAX_NOTES or len(place.gm_notes) > MAX_NOTES for place in ground.places):
        ground.remarks.append(f"Notes are cut to {MAX_NOTES:,} letters a place.")
        ground.places = [replace(p, notes=p.notes[:MAX_NOTES], gm_notes=p.gm_notes[:MAX_NOTES]) for p in ground.places]


def _entries(key: Key, hexes: Hexes, flags: Flags, remarks: list[str]) -> Iterator[_Entry]:
    is_ours, too_long, moved, landmarks = key.is_ours, [], [], _landmarks(key, remarks)
    cleared = key.cells("cleared")
    columns = [key.cells("name"), key.cells("kind"), _texts(key, "notes"), _texts(key, "gm_notes")]
    for row in np.flatnonzero(np.any([cells.astype(bool) for cells in (*columns, flags.asides)], axis=0)):
        texts = [cells[row] for cells in columns]
        if not (is_ours and flags.is_stated[row]):
            texts = ["" if len(text) < 10 and plain(text) in _NOTHING else text for text in texts]
        name, kind, public, private = texts
        if not is_ours and any(has_a_mark(part, may_head_notes=True) for part in _SENTENCE.findall(public)):
            public, private = "", _joined([private, public])
            moved.append(key.rows.numbers[row])
        if flags.asides[row]:
            private = _joined([private, flags.asides[row]])
        if len(name) > MAX_NAME or len(kind) > MAX_NAME:
            too_long.append(key.rows.numbers[row])
        if name or kind or public or private:
            at, marks = Hex(*hexes[:, row].tolist()), (bool(flags.is_secret[row]), bool(flags.is_rumoured[row]))
            place = Place(
                *(one_line(name[:MAX_NAME]), at, _kind(kind), public, private, *marks),
                landmark=landmarks.get(int(row), 0),
                cleared=bool(cleared[row] and yes_or_no(cleared[row])),
            )
            yield place, bool(flags.is_stated[row])
    if moved:
        remarks.append(f"{rows_named(moved)}: The notes for players have a part for the GM, so they become GM notes.")
    if too_long:
        remarks.append(f"{rows_named(too_long)}: A name is cut to {MAX_NAME} letters.")


def _landmarks(key: Key, remarks: list[str]) -> dict[int, int]:
    """By row."""
    cells = key.cells("landmark")
    given = {row: whole(cells[row]) for row in np.flatnonzero(cells).tolist()}
    sound = {row: hexes for row, hexes in given.items() if hexes is not None and 0 <= hexes <= MAX_LANDMARK}
    if unsound := [key.rows.numbers[row] for row in given if row not in sound]:
        remarks.append(
            f"{rows_named(unsound)}: A landmark is seen from {MAX_LANDMARK} whole hexes at most, so this is none."
        )
    return sound


def _texts(key: Key, role: str) -> Cells:
    """Several columns make one text, in which each but the first stands under its heading."""
    texts = key.cells(role)
    for position in key.positions(role)[1:]:
        title, cells = key.columns[position].heading, key.rows.column(position)
        for row in np.flatnonzero(cells):
            texts[row] = _joined([texts[row], f"{title}: {cells[row]}" if title else cells[row]])
    return texts


def _hide_whole_hexes(by_hex: dict[Hex, list[_Entry]], hidden: Hexes, ground: SheetGround) -> list[Hex]:
    """A row that says only that its hex is secret hides the places there. Returns the hexes that have none."""
    hexes = dict.fromkeys(map(Hex, *hidden.tolist()))
    for at in hexes.keys() & by_hex.keys():
        by_hex[at] = [
            (place if is_stated else replace(place, secret=True), is_stated) for place, is_stated in by_hex[at]
        ]
    taken = {place.hex for place in ground.places} if hexes else set()
    return [at for at in hexes if at not in by_hex and at not in taken]


def _labelled(hexes: list[Hex], ground: SheetGround) -> str:
    return listed(list(map(ground.numbering.label, hexes)))


def _is_disputed(entries: list[_Entry]) -> bool:
    said = {(place.name.casefold(), place.secret) for place, is_stated in entries if is_stated and place.name}
    return len(said) > len({name for name, _ in said})


def _kind(text: str) -> str:
    """The kinds that have an icon are in lower case."""
    kind = one_line(text[:MAX_NAME])
    return kind.lower() if kind and place_kind_of(kind) == kind.lower() else kind


def _merged(entries: list[_Entry]) -> list[Place]:
    """Rows of one name are one place, secret if any of them is. A row with only notes goes on from the one above."""
    groups: dict[tuple[str, str], list[Place]] = {}
    kinds = {place.name.casefold(): place.kind for place, _ in reversed(entries) if place.name and place.kind}
    secret_names = {place.name.casefold() for place, _ in entries if place.secret and place.name}
    last: list[Place] = []
    for place, is_stated in entries:
        name = place.name.casefold()
        if place.is_bare_note and not (is_stated and (place.secret or place.notes)):
            last.append(place)
            continue
        group = groups.setdefault((name, place.kind or kinds.get(name, "")) if name else ("", _unnamed(place)), [])
        # Notes that come before every place belong to the first.
        group += [
            *(last if len(groups) == 1 and not group else ()),
            replace(place, secret=True) if name in secret_names else place,
        ]
        last = group
    return [_as_one(group) for group in groups.values() or [last]]


def _unnamed(place: Place) -> str:
    return place.kind or str(place.secret)


def _as_one(rows: list[Place]) -> Place:
    """With nothing but GM notes it is secret, so that no mark betrays them."""
    first = next((place for place in rows if not place.is_bare_note), rows[0])
    notes = _joined(place.notes for place in rows)
    return replace(
        first,
        kind=next((place.kind for place in rows if place.kind), ""),
        notes=notes,
        gm_notes=_joined(place.gm_notes for place in rows),
        secret=any(place.secret for place in rows) or (first.is_bare_note and not notes),
        rumour=any(place.rumour for place in rows),
        landmark=max(place.landmark for place in rows),
        cleared=any(place.cleared for place in rows),
    )


def _joined(texts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, dict.fromkeys(texts)))
