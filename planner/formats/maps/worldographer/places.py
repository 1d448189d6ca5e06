"""Features, labels and notes, made into places."""

import re
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from planner.core.fields import MAX_NOTES
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import Place
from planner.core.text.figures import counted
from planner.formats.maps.common import terrain_names
from planner.formats.maps.common.feature_names import place_kind_of
from planner.formats.maps.text_mapper.quoting import as_name
from planner.formats.maps.worldographer.items import ViewLevel, short_name
from planner.formats.maps.worldographer.notes import text_of
from planner.formats.maps.worldographer.sheet import WorldSheet

_HEX_NUMBER = re.compile(r"[(\[]?(?:(?:[A-Za-z]{2} ?)?\d{4,6}|[a-z]{2}\d\d|-?\d+[.,] ?-?\d+)[)\]]?")
_FAMILY = re.compile(r"^(?:Settlement|Military|Building|Resource|Symbol|Natural|Other) ")


def kind_of_symbol(symbol: str) -> str:
    return place_kind_of(symbol) or _FAMILY.sub("", symbol).lower()


@dataclass
class _Site:
    name: str
    hex: Hex
    secret: bool
    symbol: str = ""
    notes: list[str] = field(default_factory=list)

    @property
    def is_decoration(self) -> bool:
        if self.name or self.notes:
            return False
        return "Coasts" in self.symbol or (
            terrain_names.describes_terrain(self.symbol) and not place_kind_of(self.symbol)
        )


class Places:
    def __init__(self, sheet: WorldSheet, view: ViewLevel) -> None:
        self._sheet, self._view = sheet, view
        self._sites: list[_Site] = []
        self._by_uuid: dict[str, _Site] = {}
        self._first_in_hex: dict[Hex, _Site] = {}

    def read(self, root: Element) -> None:
        for feature in root.iterfind("features/feature"):
            self._add_feature(feature)
        for label in root.iterfind("labels/label"):
            self._add_label(label)
        for note in root.iterfind("notes/note"):
            self._add_note(note)
        secrets = 0
        for site in self._sites:
            if site.is_decoration:
                self._sheet.left_out.add("symbol", "of coast or scenery", site.symbol)
            else:
                secrets += site.secret
                self._keep(site)
        if secrets:
            self._sheet.remarks.append(
                f"Secret: {counted(secrets, 'place')}, made of what is GM-only, is on a hidden layer or on GM-only"
                " terrain, or is only a note."
            )

    def _add_feature(self, feature: Element) -> None:
        label = feature.find("label")
        name = "" if label is None else _text(label)
        symbol = as_name(short_name(feature.get("type")))
        if (at := self._located(feature, feature.find("location"), name or symbol)) is None:
            return
        secret = self._view.is_secret(feature) or (label is not None and bool(name) and self._view.is_gm_only(label))
        site = self._add(_Site(name, at, secret, symbol))
        if uuid := feature.get("uuid"):
            self._by_uuid[uuid] = site

    def _add_label(self, label: Element) -> None:
        name, secret = _text(label), self._view.is_secret(label)
        if _HEX_NUMBER.fullmatch(name) or (len(name) == 1 and name.isascii() and not name.isdigit() and not secret):
            self._sheet.left_out.add("label", "holding only a hex's number or one letter", name)
        elif name and (at := self._located(label, label.find("location"), name)) is not None:
            site = self._first_in_hex.get(at)
            # A public label must not give away a secret feature, nor a secret label hide a public one.
            if site and site.name in ("", name) and site.secret == (secret or self._is_on_gm_only_ground(at)):
                site.name = name
            else:
                self._add(_Site(name, at, secret))

    def _add_note(self, note: Element) -> None:
        title = as_name(note.get("title", ""))
        text = text_of("".join(note.itertext()))
        if not (title or text):
            return
        site = self._by_uuid.get(note.get("parent", ""))
        if site is None:
            keyed = dict(zip(("viewLevel", "x", "y"), note.get("key", "").split(","), strict=False))
            if (at := self._located(note, Element("location", keyed | note.attrib), title)) is None:
                return
            site = self._first_in_hex.get(at) or self._add(_Site(title, at, secret=True))
        site.notes += [part for part in ("" if title == site.name else title, text) if part]

    def _located(self, item: Element, location: Element | None, name: str) -> Hex | None:
        if location is None or "y" not in location.attrib:
            self._sheet.left_out.add(item.tag, "with no position", name)
        elif (scale := self._view.scale(item, location.get("viewLevel"), name)) is not None:
            at = self._sheet.hex_at(self._sheet.point(location.get("x"), location.get("y"), scale))
            if at in self._sheet.draft.grid:
                return at
            self._sheet.left_out.add(item.tag, "off the map", name)
        return None

    def _is_on_gm_only_ground(self, at: Hex) -> bool:
        return bool(self._sheet.gm_only_ground[self._sheet.draft.grid.index(at)])

    def _add(self, site: _Site) -> _Site:
        site.secret |= self._is_on_gm_only_ground(site.hex)
        self._sites.append(site)
        if not site.is_decoration:
            self._first_in_hex.setdefault(site.hex, site)
        return site

    def _keep(self, site: _Site) -> None:
        notes = "\n\n".join(site.notes)
        if len(notes) > MAX_NOTES:
            self._sheet.left_out.add("note ending", f"past {MAX_NOTES:,} characters", site.name)
        kind = kind_of_symbol(site.symbol)
        self._sheet.draft.add_place(Place(site.name, site.hex, kind, gm_notes=notes[:MAX_NOTES], secret=site.secret))


def _text(label: Element) -> str:
    return as_name("".join(label.itertext()))
