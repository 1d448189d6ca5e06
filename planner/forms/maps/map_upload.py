from typing import Any

from django import forms

from planner import builtin
from planner.core.errors import Refused
from planner.formats.reading import check_size
from planner.queries.maps.imports import Files

_FROM_TOOLS = "From Worldographer, Hexographer, Tiled, Text Mapper, Perilous Shores or Arcadia"
_KEYS = "a hex key as a spreadsheet, a Markdown note or a zip of an Obsidian folder"


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class _FilesField(forms.FileField):
    widget = _FilesInput

    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        clean_one = super().clean
        return [clean_one(file) for file in data or ()]


class MapUploadForm(forms.Form):
    file = forms.FileField(
        label="Map file",
        help_text=f"{_FROM_TOOLS}; {_KEYS}; or a picture.",
        error_messages={"required": "Choose a map file."},
    )
    companions = _FilesField(
        label="Tilesets and templates",
        required=False,
        help_text="Optional, for a Tiled map: they hold the names of its terrains.",
    )

    def contents(self) -> Files:
        """The map, and then its companions. The limit is on them all together."""
        files = [self.cleaned_data["file"], *self.cleaned_data["companions"]]
        try:
            check_size(sum(file.size for file in files))
        except Refused as refusal:
            raise Refused(f"{files[0].name}{' with its tilesets' if files[1:] else ''}: {refusal}") from None
        return [(file.name, file.read()) for file in files]


class VisitorUploadForm(MapUploadForm):
    game = forms.ChoiceField(
        choices=builtin.game_names,
        required=False,
        help_text="Its rules price the journey.",
    )
    previews = forms.BooleanField(
        label="Show a preview even if nothing needs checking",
        required=False,
        help_text="There you can change the hex size, layout and numbers.",
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["file"].help_text = f"{_FROM_TOOLS}; or {_KEYS}."
