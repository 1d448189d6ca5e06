from datetime import datetime
from typing import Any

from django import forms
from django.http import QueryDict

from planner.access import Viewer
from planner.core.fields import MAX_NUMBER
from planner.core.text.wording import as_typed
from planner.forms.naming import NameField
from planner.models import Note
from planner.models.base import new_id

MAX_NOTE = 10_000


class LongText(forms.CharField):
    def to_python(self, value: str | None) -> str:
        # A browser counts a line break as one letter, and sends it as two.
        return as_typed(value or "")


class NoteForm(forms.Form):
    text = LongText(
        label="Note",
        max_length=MAX_NOTE,
        widget=forms.Textarea({"rows": 2, "placeholder": "Write a note. Markdown works."}),
        error_messages={"required": "Write something first."},
    )
    audience = forms.ChoiceField(label="Who can read it")

    def __init__(self, typed: QueryDict | None, viewer: Viewer, **options: Any) -> None:
        super().__init__(typed, **options)
        private = Note.Audience.GMS if viewer.is_gm else Note.Audience.WRITER_AND_GMS
        offered = (Note.Audience.PARTY, private, self.initial.get("audience"))
        audience = self.fields["audience"]
        assert isinstance(audience, forms.ChoiceField)
        audience.choices = [choice for choice in Note.Audience.choices if choice[0] in offered]


class NewNoteForm(NoteForm):
    once = forms.CharField(required=False, initial=new_id, widget=forms.HiddenInput)
    about = forms.ChoiceField(choices=[("day", "A day"), ("hex", "A hex")])
    day = forms.IntegerField(
        required=False,
        min_value=-MAX_NUMBER,
        max_value=2 * MAX_NUMBER,
        widget=forms.NumberInput({"placeholder": "The latest"}),
    )
    hex = NameField(
        required=False,
        widget=forms.TextInput({"placeholder": "Number or place", "list": "places", "autocomplete": "off"}),
    )

    def clean(self) -> None:
        about = self.cleaned_data.get("about")
        # The field that is not in use is out of sight, so it must not be what is refused.
        self.errors.pop("day" if about == "hex" else "hex", None)
        if about == "hex" and self.cleaned_data.get("hex") == "":
            self.add_error("hex", "Pick it on the map, or type its number or the name of a place.")


class EditNoteForm(NoteForm):
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, typed: QueryDict | None, viewer: Viewer, note: Note) -> None:
        initial = {"text": note.text, "audience": note.audience, "version": note.version}
        super().__init__(typed, viewer, initial=initial, auto_id="edit_%s")


class PlaceInLog(forms.Form):
    """Where a reader is. Whatever is mangled counts as left out."""

    to = forms.IntegerField(min_value=0, max_value=MAX_NUMBER)
    since = forms.DateTimeField()

    def read(self) -> tuple[int | None, datetime | None]:
        self.is_valid()
        since = self.cleaned_data.get("since")
        return self.cleaned_data.get("to"), since if since and 2000 <= since.year < 9000 else None
