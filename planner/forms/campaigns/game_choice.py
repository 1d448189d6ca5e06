"""Choosing a game: a built-in one, or one's own by a few questions."""

from fractions import Fraction
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.html import format_html

from planner import builtin
from planner.core.errors import Refused
from planner.core.rules.answers import LEAST_DISTANCE, MOST_DISTANCE, MOST_LOAD, Answers
from planner.core.rules.mechanics.marching import UNITS
from planner.core.rules.ruleset import Ruleset
from planner.core.text.figures import plain_number
from planner.forms.naming import NameField

_GROUND = {
    "1": "Slows nobody",
    "3/4": "Three quarters of the distance",
    "2/3": "Two thirds of the distance",
    "1/2": "Half the distance",
    "1/3": "A third of the distance",
    "1/4": "A quarter of the distance",
}
_ROADS = {
    "0": "Make no difference",
    "1": "Are as quick as open ground",
    "3/2": "Add half to open ground’s distance",
    "2": "Double open ground’s distance",
}
_LOAD_UNITS = {"lb": "Pounds", "kg": "Kilograms", "stone": "Stone", "coins": "Coins", "slots": "Slots"}
# By the box that must be ticked for them to be asked.
_FOLLOWING = {"has_loads": ("load_unit", "most_load"), "has_mounts": ("mounted",)}


def _games() -> list[tuple[str, str]]:
    """One that asks questions comes last, just above them."""
    games = sorted((builtin.rules(game) for game, _ in builtin.game_names()), key=lambda rules: bool(rules.answers))
    label = '<span class="{}">{} <small>{}</small></span>'
    return [(one.system, format_html(label, "asks" if one.answers else "", one.name, one.about)) for one in games]


class _DistanceField(forms.DecimalField):
    def __init__(self, label: str, missing: str, help_text: str) -> None:
        super().__init__(
            label=label,
            help_text=help_text,
            min_value=LEAST_DISTANCE,
            max_value=MOST_DISTANCE,
            decimal_places=2,
            # Not a number input: a browser will not send a form while one that is out of sight holds a bad value.
            widget=forms.TextInput({"inputmode": "decimal"}),
            error_messages={"required": missing},
        )

    def to_python(self, value: str | None) -> Any:
        try:
            return super().to_python(value and plain_number(value.strip(), "The distance"))
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


class ChosenGameField(forms.CharField):
    """Carries a choice of game, as `builtin.chosen_rules` takes it, through a later step."""

    widget = forms.HiddenInput

    def validate(self, value: str) -> None:
        super().validate(value)
        try:
            builtin.chosen_rules(value)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


class GameForm(forms.Form):
    """The page shows, and the form checks, only the questions that apply. Once clean, `game` holds the answers too."""

    game = forms.ChoiceField(choices=_games, initial=builtin.DEFAULT_GAME, widget=forms.RadioSelect({"class": "games"}))
    game_name = NameField(label="Game's name", required=False, help_text="Optional.")
    unit = forms.ChoiceField(
        label="Travel is counted in", choices={key: f"{UNITS[key].title()} a day" for key in UNITS}
    )
    distance = _DistanceField(
        "A day on foot", "Say how far a party walks in a day.", "How many of those, on open ground. For example, 24."
    )
    rough = forms.ChoiceField(label="Rough ground", choices=_GROUND, initial="2/3", help_text="Forest, hills, desert.")
    very_rough = forms.ChoiceField(
        label="Very rough ground", choices=_GROUND, initial="1/2", help_text="Mountains, jungle, swamp, snow."
    )
    road = forms.ChoiceField(
        label="Roads", choices=_ROADS, initial="1", help_text="The rules editor can change any of this later."
    )
    has_loads = forms.BooleanField(label="Loads count", required=False)
    load_unit = forms.ChoiceField(label="Loads are counted in", choices=_LOAD_UNITS)
    most_load = forms.IntegerField(
        label="The most that a character carries",
        min_value=1,
        max_value=MOST_LOAD,
        widget=forms.TextInput({"inputmode": "numeric"}),
        error_messages={"required": "Say how much a character can carry."},
    )
    has_mounts = forms.BooleanField(label="Mounts change how far a party goes", required=False)
    mounted = _DistanceField("A day on horseback", "Say how far a horse goes in a day.", "In the same unit as on foot.")

    use_required_attribute = False

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for name in QUESTIONS:
            box = next((box for box, names in _FOLLOWING.items() if name in names), "")
            self.fields[name].widget.attrs["data-question"] = box

    def clean(self) -> None:
        super().clean()
        typed = self.cleaned_data
        asks = "game" in typed and builtin.rules(typed["game"]).answers
        unticked = [name for box, names in _FOLLOWING.items() if not typed.get(box) for name in names]
        for name in unticked if asks else QUESTIONS:
            self.errors.pop(name, None)
            typed.pop(name, None)
        if not asks or self.errors.keys() & QUESTIONS:
            return
        if Fraction(typed["very_rough"]) > Fraction(typed["rough"]):
            self.add_error("very_rough", "It cannot be quicker than rough ground.")
            return
        given = {name: typed[name] for name in QUESTIONS if name in Answers.model_fields and name in typed}
        answers = Answers(name=typed["game_name"] or builtin.rules(typed["game"]).name, **given)
        typed["game"] = builtin.choice_of(typed["game"], answers)


QUESTIONS = tuple(name for name in GameForm.base_fields if name != "game")


class ChosenGameForm(forms.Form):
    game = ChosenGameField()


def rules_in(query: QueryDict) -> Ruleset:
    """Those of the game that an address carries. If that is unsound, the form that is sent on will say so."""
    form = ChosenGameForm(query)
    return builtin.chosen_rules(form.cleaned_data["game"] if form.is_valid() else builtin.DEFAULT_GAME)
