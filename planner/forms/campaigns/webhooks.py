from collections.abc import Sequence
from typing import Any, cast

from django import forms

from planner.core.fields import one_line
from planner.models import NewsKind, Party, Webhook
from planner.models.webhooks import MAX_ADDRESS


class _SecretAddress(forms.PasswordInput):
    """Like a password, it is never sent back to the page. Unlike one, browsers do not offer to keep it."""

    input_type = "url"


class NewsForm(forms.Form):
    kinds = forms.MultipleChoiceField(
        label="What it gets",
        choices=NewsKind.choices,
        initial=NewsKind.values,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


class WebhookForm(NewsForm):
    address = forms.CharField(
        label="Webhook URL",
        max_length=MAX_ADDRESS,
        widget=_SecretAddress({"autocomplete": "off", "spellcheck": "false"}),
        help_text="Whoever has it can post in the channel, so it is never shown again.",
    )
    readers = forms.ChoiceField(
        label="Who reads the channel",
        help_text="It gets only what all of them may know.",
        error_messages={"invalid_choice": "That party is no longer there. Reload the page."},
    )
    name = forms.CharField(
        label="The channel's name", max_length=60, required=False, help_text="Optional. It labels the channel here."
    )
    field_order = ("address", "readers", "name", "kinds")

    def __init__(self, data: Any, parties: Sequence[Party]) -> None:
        super().__init__(data)
        self._parties = {party.id: party for party in parties}
        whole = [choice for choice in Webhook.Audience.choices if choice[0] != Webhook.Audience.PARTY]
        readers = cast(forms.ChoiceField, self.fields["readers"])
        readers.choices = [*whole, *((party.id, f"The players of {party.name}") for party in parties)]

    def clean_name(self) -> str:
        name = one_line(self.cleaned_data["name"])
        if "://" in name:
            raise forms.ValidationError("That looks like an address, and a name is shown on this page.")
        return name

    def webhook(self) -> dict[str, Any]:
        fields = dict(self.cleaned_data)
        party = self._parties.get(readers := fields.pop("readers"))
        return fields | {"party": party, "audience": Webhook.Audience.PARTY if party else readers}
