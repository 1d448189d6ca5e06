"""What the things on a map's layers have in common: who may see them, and at which zoom level they lie."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from planner.core.errors import quoted
from planner.core.text.figures import counted
from planner.formats.maps.common.secrecy import is_secret, is_visible
from planner.formats.maps.common.secret_words import speaks_of_secrecy
from planner.formats.maps.common.see_through import is_see_through
from planner.formats.maps.worldographer.levels import LEVELS, levels_showing, scales_to
from planner.formats.maps.worldographer.sheet import WorldSheet, number


def short_name(name: str | None) -> str:
    """2025's "Classic/Flat Swamp" is 2017's "Flat Swamp"."""
    return (name or "").rpartition("/")[2].strip()


class ViewLevel:
    def __init__(self, root: Element, grids: Mapping[str, Element], level: str, sheet: WorldSheet) -> None:
        self._level, self._sheet = level, sheet
        self._scales = scales_to(level, root, grids)
        self._scaled = 0
        self.layers = [layer.get("name", "") for layer in root.iterfind("maplayer")]
        self.hidden_layers = {layer.get("name") for layer in root.iterfind("maplayer") if _is_hidden(layer)}

    def is_gm_only(self, item: Element) -> bool:
        """Hiding a layer is the other way to keep things from players."""
        is_marked = is_secret(item.get("isGMOnly", "")) or speaks_of_secrecy(item.get("tags", ""))
        return is_marked or item.get("mapLayer", "") in self.hidden_layers

    def is_secret(self, item: Element) -> bool:
        """What is set to show at other levels only is not on the players' map of this one."""
        shown_at = levels_showing(item)
        return self.is_gm_only(item) or (self._level in LEVELS and bool(shown_at) and self._level not in shown_at)

    def scale(self, item: Element, level: str | None, name: str) -> float | None:
        """What to multiply the item's positions by, which are those of `level`. None if it is left out."""
        if level is None or level in ("", "null", self._level):
            return 1
        if item.tag != "note" and self._level not in levels_showing(item):
            self._sheet.left_out.add(item.tag, "shown only at other zoom levels", name)
        elif level not in self._scales:
            self._sheet.left_out.add(item.tag, f"of the zoom level {quoted(level)}, whose scale is not given", name)
        else:
            self._scaled += 1
            return self._scales[level]
        return None

    def remarks(self) -> Iterator[str]:
        if self._scaled:
            yield (
                f"What was drawn at another zoom level ({counted(self._scaled, 'item')}) is placed by scale, and may"
                " be a hex or two out."
            )


def _is_hidden(layer: Element) -> bool:
    opacity = number(layer.get("opacity") or "1", "a layer's opacity")
    is_shown = is_visible(layer.get("isVisible", "true")) and not is_see_through(opacity)
    return not is_shown or speaks_of_secrecy(layer.get("name", ""))
