from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.core.validators import MaxLengthValidator

from planner.forms.naming import NameField
from planner.models import User

_PASSWORD_HELP = "At least 8 characters. Not a common password, all digits, or like your username."


class LoginForm(auth_forms.AuthenticationForm):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.error_messages = {**self.error_messages, "invalid_login": "That username and password do not match."}
        self.fields["username"].validators.append(MaxLengthValidator(self.username_field.max_length))


class AccountForm(auth_forms.BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ("username",)
        field_classes = {"username": auth_forms.UsernameField}  # noqa: RUF012

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["username"].help_text = "Others in your campaigns see it. Letters, digits and . - _ @ + only."
        _reword(self.fields["password1"], self.fields["password2"])

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.named(username).exists():
            raise forms.ValidationError("That name is taken. Choose another, or log in if it is yours.")
        return username

    def unsaved_user(self) -> User:
        user: User = self.save(commit=False)
        return user


class ResetPasswordForm(auth_forms.SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        _reword(self.fields["new_password1"], self.fields["new_password2"])


class ChangePasswordForm(ResetPasswordForm, auth_forms.PasswordChangeForm):
    pass


def _reword(password: forms.Field, again: forms.Field) -> None:
    password.help_text = _PASSWORD_HELP
    again.label, again.help_text = f"{password.label} again", ""


class TokenForm(forms.Form):
    name = NameField(label="What it is for", help_text="Such as “Dice bot”.")
    is_read_only = forms.BooleanField(label="Read-only: it can look and plan, and changes nothing", required=False)
