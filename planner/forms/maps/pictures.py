from typing import Annotated, Any

from django import forms
from pydantic import Field, TypeAdapter, ValidationError

from planner import builtin
from planner.core.errors import Refused, quoted
from planner.core.fields import HexField, Name
from planner.core.map.beginnings import empty_map
from planner.core.map.hexes import MAX_HEX_NUMBER, Grid, Hex, Layout, Numbering
from planner.core.map.hexmap import HexMap
from planner.core.map.pictures.placement import Pin, Placement
from planner.formats.maps.pictures import KINDS, MEDIA_TYPES
from planner.forms.campaigns.game_choice import ChosenGameField
from planner.forms.hex_fields import LAYOUTS, NUMBERING_HELP, NUMBERINGS, HexSizeField
from planner.forms.naming import NameField
from planner.models import Campaign, CampaignMap, Picture
from planner.models.base import new_id

MAX_LABELS = 2000
_PINS = ("a", "b")
_LABELS = TypeAdapter(Annotated[list[tuple[HexField, Name | None]], Field(max_length=MAX_LABELS)])


class PictureUploadForm(forms.Form):
    file = forms.FileField(
        label="Picture",
        widget=forms.FileInput({"accept": MEDIA_TYPES}),
        help_text=f"A {KINDS}, of up to 50 MB and 100 million pixels.",
        error_messages={"required": "Choose a picture."},
    )


class PictureAudienceForm(forms.Form):
    shown = forms.ChoiceField(label="Use it as", choices=Picture.Shown.choices)
    picture = forms.CharField(required=False, widget=forms.HiddenInput)


class LineUpForm(forms.Form):
    """It asks for a map's particulars only if there is no `stored` map, and a campaign's if there is no campaign."""

    layout = forms.ChoiceField(label="Hex layout", choices=LAYOUTS)
    campaign_name = NameField(label="Campaign's name")
    game = ChosenGameField(initial=builtin.DEFAULT_GAME)
    map_name = NameField(label="Map's name")
    size = HexSizeField(label="Hex size", help_text="From side to side, such as 6 mi or 10 km.")
    numbering = forms.ChoiceField(choices=NUMBERINGS, help_text=NUMBERING_HELP)

    def __init__(self, data: Any, picture: Picture, campaign: Campaign | None, stored: CampaignMap | None) -> None:
        super().__init__(data, initial={"map_name": picture.name, "campaign_name": picture.name})
        self._picture, self._stored = picture, stored
        if campaign:
            del self.fields["campaign_name"], self.fields["game"]
        if stored:
            del self.fields["map_name"], self.fields["size"], self.fields["numbering"]
            self.initial["layout"], self.fields["layout"].disabled = stored.layout, True
            self.fields["layout"].help_text = "The map's own. Add a picture in another layout as a new map."
        for pin in _PINS:
            self.fields[f"{pin}_hex"] = NameField(label="Hex")
            for part, label, most in (("x", "Pixels across", picture.width), ("y", "Pixels down", picture.height)):
                self.fields[f"{pin}_{part}"] = forms.FloatField(label=label, min_value=0, max_value=most)
        shown = Numbering(stored.numbering) if stored else Numbering.COMMA
        for pin, (column, row, x, y) in zip(_PINS, picture.pins, strict=False):
            self.initial.update({f"{pin}_hex": shown.label(Hex(column, row)), f"{pin}_x": x, f"{pin}_y": y})

    def clean(self) -> None:
        if {"layout", "numbering"} & self.errors.keys():
            return
        for pin in _PINS:
            if typed := self.cleaned_data.get(name := f"{pin}_hex"):
                at = self.cleaned_data[name] = self._numbering.parse(typed)
                if at is None or max(map(abs, at)) > MAX_HEX_NUMBER:
                    examples = " or ".join(dict.fromkeys([self._numbering.label(Hex(12, 7)), "12,7"]))
                    self.add_error(name, f"{quoted(typed)} is no hex in this numbering. Write one as {examples}.")

    @property
    def _numbering(self) -> Numbering:
        if self._stored:
            return Numbering(self._stored.numbering)
        return Numbering(self.cleaned_data["numbering"]).fitted(Layout(self.cleaned_data["layout"]))

    @property
    def pin_fields(self) -> dict[str, list[forms.BoundField]]:
        return {pin: [self[f"{pin}_{part}"] for part in ("hex", "x", "y")] for pin in _PINS}

    @property
    def particulars(self) -> list[forms.BoundField]:
        return [field for field in self if field.name in self.declared_fields.keys() - {"layout", "numbering", "game"}]

    @property
    def pins(self) -> list[Pin]:
        typed = ([self.cleaned_data[field.name] for field in fields] for fields in self.pin_fields.values())
        return [Pin(at.column, at.row, x, y) for at, x, y in typed]

    def grid(self) -> Grid:
        placement = Placement.through(Layout(self.cleaned_data["layout"]), self.pins)
        return placement.grid_over(self._picture.width, self._picture.height)

    def hexmap(self) -> HexMap:
        typed = self.cleaned_data
        return empty_map(typed["map_name"], self.grid(), typed["size"], self._numbering)


class GuessForm(forms.Form):
    request_id = forms.RegexField(r"^[0-9a-f]{16}\Z", initial=new_id, widget=forms.HiddenInput)
    labels = forms.CharField(initial="[]", widget=forms.HiddenInput)
    guesses_all = forms.BooleanField(label="Guess even hexes that look like none of mine", required=False)
    repaints = forms.BooleanField(label="Paint over hexes that have a terrain already", required=False)

    def labelled(self) -> dict[Hex, str | None]:
        try:
            return dict(_LABELS.validate_json(self.cleaned_data["labels"]))
        except ValidationError:
            raise Refused(f"Those labels could not be read. There can be {MAX_LABELS:,} at most.") from None
