from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from planner.models import User
from tests.cast import PASSWORD, as_user

NEW = {"new_password1": "battery staple", "new_password2": "battery staple"}


def has_new_password(user):
    return User.objects.get(id=user.id).check_password("battery staple")


def test_changing_a_password_takes_the_old_one_and_logs_other_browsers_out(cast):
    here, elsewhere = as_user(cast.player), as_user(cast.player)
    assert "incorrectly" in here.post("/accounts/", {"old_password": "wrong", **NEW}).text
    here.post("/accounts/", {"old_password": PASSWORD, **NEW})
    assert has_new_password(cast.player)
    assert (here.get("/campaigns/").status_code, elsewhere.get("/campaigns/").status_code) == (200, 302)


def test_the_owners_reset_link_works_once_and_lifts_a_lock(cast, client):
    owner = as_user(User.objects.create_superuser("owner"))
    for _ in range(5):
        client.post("/accounts/login/", {"username": "player", "password": "wrong"})
    path = owner.post(f"/accounts/users/{cast.player.id}/reset-link").context["path"]
    assert client.post(client.get(path).url, NEW).url == "/campaigns/"
    assert has_new_password(cast.player)
    assert "no longer works" in Client().get(path, follow=True).text
    assert Client().post("/accounts/login/", {"username": "player", "password": "battery staple"}).status_code == 302
    assert owner.post(f"/accounts/users/{'9' * 30}/reset-link").status_code == 404


def test_a_gm_cannot_reset_passwords(cast):
    assert as_user(cast.gm).get("/accounts/users/").status_code == 403
    assert as_user(cast.gm).post(f"/accounts/users/{cast.player.id}/reset-link").status_code == 403


def test_the_command_prints_a_reset_link(cast, client, transactional_db):
    call_command("reset_link", "Player", "--site", "http://testserver/", stdout=(out := StringIO()))
    client.post(client.get(out.getvalue().strip()).url, NEW)
    assert has_new_password(cast.player)
    with pytest.raises(CommandError, match="Did you mean “player”"):
        call_command("reset_link", "playr")
