"""What the rules editor asks, other than single values."""

from hashlib import sha256
from typing import Any

from django import forms

from planner import builtin
from planner.core.day.tables import Tables
from planner.core.errors import Refused
from planner.core.rules.rows import models
from planner.core.rules.ruleset import Ruleset
from planner.formats.rules import pasted_rules, rules_file
from planner.forms.naming import NameField
from planner.queries.rules.rule_uses import RuleUse

MAX_RULES_BYTES = 2 * 1024 * 1024


class NewRowForm(forms.Form):
    name = NameField()

    def __init__(self, data: Any, rules: Ruleset, table: str) -> None:
        super().__init__(data)
        if table == "equipment":
            if rules.has_loads:
                self.fields["like"] = forms.CharField(label=rules.layout.tables[table].columns["load"], max_length=30)
            return
        self.fields["like"] = forms.ChoiceField(
            label="Begins as a copy of",
            choices=[(name, name) for name in models(rules, builtin.rules(rules.system), table)],
        )
        if table == "kinds":
            race, mount = rules.words.race_in_full, rules.words.mount
            self.fields["like"].help_text = f"A copy of a {race} is a {race}, and a copy of a {mount} is a {mount}."
        if table == "kinds" and not rules.fixed_columns:
            self.fields["has_own_column"] = forms.BooleanField(
                label="It has its own column of terrain costs", required=False, initial=True
            )


class RemovalForm(forms.Form):
    def __init__(self, data: Any, use: RuleUse | None) -> None:
        super().__init__(data)
        if use:
            self.fields["replacement"] = forms.ChoiceField(
                label="Replace it with",
                choices=[("", "Choose…"), *((name, name) for name in use.choices)],
                help_text=f"It is used by {use.users}.",
                error_messages={"required": "It is in use, so choose what replaces it. Reload if you see no list."},
            )


class Proposal(forms.Form):
    """Many changes at once, which are shown before they are made."""

    # Those to roll on, once `propose` has found any.
    tables: Tables | None = None

    def propose(self, rules: Ruleset) -> tuple[Ruleset, list[str]]:
        """The new rules, and remarks on what was left out."""
        raise NotImplementedError

    def was_shown(self, changes: list[str]) -> bool:
        return self.data.get("confirms") == mark(changes)

    def replacement(self, use: RuleUse) -> str:
        return str(self.data.get(f"{use.table}:{use.name}", ""))


def mark(changes: list[str]) -> str:
    return sha256("\n".join(changes).encode()).hexdigest()


class _Paste(Proposal):
    text = forms.CharField(label="Pasted cells", strip=False, max_length=500_000)

    def __init__(self, data: Any, example: str) -> None:
        super().__init__(data)
        self.fields["text"].widget = forms.Textarea(
            {"rows": 10, "placeholder": example, "spellcheck": "false", "wrap": "off"}
        )


class PastedCosts(_Paste):
    def propose(self, rules: Ruleset) -> tuple[Ruleset, list[str]]:
        return pasted_rules.costs(self.cleaned_data["text"], rules)


class PastedEquipment(_Paste):
    replaces = forms.BooleanField(label="Remove the items that are not in this list", required=False)

    def propose(self, rules: Ruleset) -> tuple[Ruleset, list[str]]:
        return pasted_rules.equipment(self.cleaned_data["text"], rules, replaces=self.cleaned_data["replaces"])


class RulesUpload(Proposal):
    file = forms.FileField(label="Ruleset file", error_messages={"required": "Choose a ruleset file."})

    def propose(self, rules: Ruleset) -> tuple[Ruleset, list[str]]:
        file = self.cleaned_data["file"]
        if file.size > MAX_RULES_BYTES:
            raise Refused(f"{file.name} is larger than {MAX_RULES_BYTES >> 20} MB, which no ruleset is.")
        try:
            new, self.tables = rules_file.read_with_tables(file.read())
            # The editor shows each value beside what the file's answers first made it.
            builtin.original(new)
        except Refused as refusal:
            raise Refused(f"{file.name}: {refusal}") from None
        if new.system != rules.system:
            theirs, ours = (builtin.rules(one.system).name for one in (new, rules))
            raise Refused(
                f"{file.name} holds rules for {theirs}, and this campaign plays {ours}."
                f" Import the file into a campaign that plays {theirs}."
            )
        return new, []
