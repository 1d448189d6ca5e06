"""What the things on a map's layers have in common: who may see them, and at which zoom level they lie."""

from xml.etree.ElementTree import Element

from planner.formats.worldographer.sheet import Sheet


def is_set(flag: str | None) -> bool:
    return (flag or "").strip().lower() in ("1", "true")


def short_name(name: str | None) -> str:
    """2025's "Classic/Flat Swamp" is 2017's "Flat Swamp"."""
    return (name or "").rpartition("/")[2].strip()


class View:
    def __init__(self, root: Element, level: str, sheet: Sheet) -> None:
        self._level, self._sheet = level, sheet
        self.layers = [layer.get("name", "") for layer in root.iterfind("maplayer")]
        self.hidden_layers = {layer.get("name") for layer in root.iterfind("maplayer[@isVisible='false']")}

    def is_secret(self, item: Element) -> bool:
        """Hiding a layer is the other way to keep things from players."""
        return is_set(item.get("isGMOnly")) or item.get("mapLayer", "") in self.hidden_layers

    def admits(self, noun: str, level: str | None) -> bool:
        """Another level's positions are on another scale."""
        if level in (None, "", "null", self._level):
            return True
        self._sheet.leave_out(noun, "of another zoom level")
        return False
