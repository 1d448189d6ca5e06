"""What the uploader says about a file. It is sent whole at each change, but with one page of terrain names only."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.http import QueryDict

from planner.core.map.hexes import Layout, Numbering
from planner.formats.maps.common.terrain_table import TerrainChoice, TerrainRow
from planner.formats.reading import COLUMN_ROLES, Question, Reading
from planner.forms.hex_fields import LAYOUTS, NUMBERINGS, HexSizeField
from planner.forms.naming import NameField
from planner.models import PendingImport
from planner.queries.maps.imports import GAPS, ImportChoices, as_the_file_says, known_terrains, terrain_colours

NAMES_A_PAGE = 60
MAX_COLUMNS = 200
_LAY_OVER = "lay-over"
_MANNERS = [("replace", "Replace the map"), (_LAY_OVER, "Lay the file over it")]


@dataclass(frozen=True)
class NameRow:
    row: TerrainRow
    becomes: forms.BoundField
    keeps_name: forms.BoundField | None
    colour: str


class ReviewForm(forms.Form):
    """A field that is not sent stays as it was, so a page that is a step behind changes only what it shows."""

    name = NameField(label="Map's name", required=False)
    manner = forms.ChoiceField(
        label="The map that is there", required=False, choices=_MANNERS, widget=forms.RadioSelect
    )
    layout = forms.ChoiceField(label="Hex layout", required=False, choices=LAYOUTS)
    size = HexSizeField(label="Hex size", required=False, help_text="Such as 6 mi or 10 km.")
    numbering = forms.ChoiceField(
        label="Hex numbers",
        required=False,
        choices=NUMBERINGS,
        help_text="For column 12, row 7.",
    )

    def __init__(self, data: QueryDict | None, pending: PendingImport, page: str | None = None) -> None:
        self._chosen = chosen = ImportChoices.parse(pending.choices)
        self.file: Reading = as_the_file_says(pending, chosen)
        hexmap = self.file.hexmap
        initial = {
            "name": chosen.name or hexmap.name,
            "manner": _MANNERS[chosen.lays_over][0],
            "layout": chosen.layout or hexmap.grid.layout,
            "size": chosen.size or hexmap.size,
            "numbering": chosen.numbering or hexmap.numbering.style,
        }
        super().__init__(data, initial=initial)
        del self.fields["name" if pending.map else "manner"]
        self._add_parts()
        self._known, self.colours = known_terrains(pending), terrain_colours(pending)
        rows = (row for row in self.file.terrains if not (chosen.lays_over and row.name in GAPS))
        self._rows = sorted(rows, key=lambda row: row.guess is not None)
        self.page = Paginator(self._rows, NAMES_A_PAGE).get_page(page)
        shown = self.page if data is None else [row for row in self._rows if f"becomes-{_key(row)}" in data]
        self.names = [self._add_name(row) for row in shown]

    @property
    def part(self) -> object:
        """Which part of the file is used. The other fields' first values, and the terrain names, follow from it."""
        return self._chosen.layer, self._chosen.columns, self._chosen.answers, self._chosen.lays_over

    @property
    def unplaced_count(self) -> int:
        return sum(row.guess is None for row in self._rows)

    @property
    def unanswered_count(self) -> int:
        return sum(row.guess is None and row.name not in self._chosen.terrains for row in self._rows)

    @property
    def columns(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("column-")]

    @property
    def questions(self) -> list[forms.BoundField]:
        return [self[_answer_name(question)] for question in self.file.questions]

    def choices(self) -> ImportChoices:
        typed, chosen, hexmap = self.cleaned_data, self._chosen, self.file.hexmap
        said: dict[str, Any] = {}
        for name, kind, in_file in (
            ("name", str, hexmap.name),
            ("layout", Layout, hexmap.grid.layout),
            ("size", str, hexmap.size),
            ("numbering", Numbering, hexmap.numbering.style),
        ):
            if typed.get(name):
                said[name] = getattr(ImportChoices, name) if typed[name] == in_file else kind(typed[name])
        if typed.get("manner"):
            said["lays_over"] = typed["manner"] == _LAY_OVER
        return replace(chosen, **said, **self._parts(), answers=self._answers(), terrains=self._terrains())

    def _add_parts(self) -> None:
        layers = self.file.layers
        if len(layers) > 1:
            self.fields["layer"] = forms.TypedChoiceField(
                label="Layer or sheet", required=False, coerce=int, empty_value=None, choices=list(enumerate(layers))
            )
            self.initial["layer"] = layers.index(self.file.layer) if self.file.layer in layers else 0
        for position, column in enumerate(self.file.columns[:MAX_COLUMNS]):
            self.fields[f"column-{position}"] = forms.ChoiceField(
                label=column.heading or f"Column {position + 1}",
                help_text=column.sample,
                required=False,
                choices=list(COLUMN_ROLES.items()),
                initial=column.role,
            )
        for question in self.file.questions:
            self.fields[_answer_name(question)] = forms.ChoiceField(
                label=question.text,
                required=False,
                choices=list(question.options.items()),
                initial=self._chosen.answers.get(question.key, question.default),
                widget=forms.RadioSelect,
            )

    def _answers(self) -> dict[str, str]:
        typed = {question.key: self.cleaned_data.get(_answer_name(question)) for question in self.file.questions}
        answers = self._chosen.answers | {key: answer for key, answer in typed.items() if answer}
        defaults = {question.key: question.default for question in self.file.questions}
        return {key: answer for key, answer in answers.items() if answer != defaults.get(key)}

    def _parts(self) -> dict[str, Any]:
        position = self.cleaned_data.get("layer")
        if position is not None and position != self.initial["layer"]:
            return {"layer": self.file.layers[position], "columns": {}}
        found = dict(enumerate(column.role for column in self.file.columns))
        roles = {position: self.cleaned_data.get(f"column-{position}") or role for position, role in found.items()}
        return {} if roles == found else {"columns": roles}

    def _add_name(self, row: TerrainRow) -> NameRow:
        choice, becomes, keeps = self._chosen.terrains.get(row.name, row.choice), *_field_names(row)
        self.fields[becomes] = forms.ChoiceField(
            label=f"{row.name} becomes",
            required=False,
            choices=[*((name, name) for name in sorted(self._known)), ("", "void (not part of the map)")],
            initial=choice.terrain or "",
        )
        colour = self.colours.get(choice.terrain or "", "none")
        if row.name in self._known:
            return NameRow(row, self[becomes], None, colour)
        self.fields[keeps] = forms.BooleanField(required=False, initial=choice.keeps_name)
        return NameRow(row, self[becomes], self[keeps], colour)

    def _terrains(self) -> dict[str, TerrainChoice]:
        terrains = dict(self._chosen.terrains)
        for row in (shown.row for shown in self.names):
            becomes, keeps = map(self.cleaned_data.get, _field_names(row))
            terrains[row.name] = TerrainChoice(becomes or None, bool(becomes and keeps))
            if terrains[row.name] == row.choice:
                del terrains[row.name]
        return terrains


def _key(row: TerrainRow) -> str:
    """A name may hold anything, and its place in the table changes with the layer."""
    return sha256(ascii(row.name).encode()).hexdigest()[:12]


def _answer_name(question: Question) -> str:
    return f"answer-{question.key}"


def _field_names(row: TerrainRow) -> tuple[str, str]:
    return f"becomes-{_key(row)}", f"keeps-{_key(row)}"
