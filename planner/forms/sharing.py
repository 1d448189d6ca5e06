from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import Truncator

from planner.access import Viewer
from planner.formats.prose import to_words
from planner.models import Note, Party
from planner.queries.sharing.shares import given_to, recipients, shareable_notes

MOST_NOTES = 200
_GONE = "That can no longer be chosen. Reload the page."


class _Recipient(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, party: Any) -> str:
        return str(party.known_as)


class ShareForm(forms.Form):
    """Its `cleaned_data` are the arguments of `share_map`."""

    to = _Recipient(
        None, label="Share with", required=False, empty_label="Everyone", error_messages={"invalid_choice": _GONE}
    )
    with_log = forms.BooleanField(
        label="Share the log too",
        required=False,
        initial=True,
        help_text="Its days and the GM’s narration. Your orders and the GM’s replies stay with the party.",
    )
    notes: "forms.ModelMultipleChoiceField[Note]" = forms.ModelMultipleChoiceField(
        None, required=False, widget=forms.CheckboxSelectMultiple, error_messages={"invalid_choice": _GONE}
    )

    def __init__(self, typed: QueryDict | None, viewer: Viewer, party: Party, **options: Any) -> None:
        super().__init__(typed, **options)
        to, notes = self.fields["to"], self.fields["notes"]
        assert isinstance(to, forms.ModelChoiceField)
        assert isinstance(notes, forms.ModelChoiceField)
        to.queryset, notes.queryset = recipients(viewer, party), shareable_notes(party)
        if not (viewer.is_gm or viewer.campaign.parties_see_each_other):
            to.help_text = "To share with a party that is not listed, ask your GM."
        # More is accepted than is offered, so that the same form can be sent twice.
        offered = shareable_notes(party).exclude(shares__in=given_to(party, None)).order_by("-created")[:MOST_NOTES]
        notes.widget.choices = [
            (note.id, f"{note.subject}: {Truncator(to_words(note.text)).chars(120)}") for note in offered
        ]

    def clean(self) -> None:
        if to := self.cleaned_data.get("to"):
            self.cleaned_data["known_as"] = to.known_as
