import pytest

from planner.core.errors import Refused
from planner.models import User
from planner.queries.account_links import owner_path
from planner.services.accounts.users import add_user
from tests.cast import PASSWORD

pytestmark = pytest.mark.django_db


def account(username, password=PASSWORD):
    return {"username": username, "password1": password, "password2": password}


def test_the_link_makes_one_owner(client):
    path = owner_path()
    assert client.post(path, account("Mara")).url == "/campaigns/"
    assert client.get("/accounts/users/").status_code == 200
    assert owner_path() is None
    assert client.post(path, account("Second")).status_code == 404
    assert [user.username for user in User.objects.all()] == ["Mara"]


def test_a_guessed_link_makes_nobody(client):
    assert client.post(f"/accounts/owner/{'0' * 32}/", account("Mara")).status_code == 404
    assert not User.objects.exists()


def test_the_loser_of_a_race_is_told():
    add_user(User(username="first"), is_owner=True)
    with pytest.raises(Refused, match="only one"):
        add_user(User(username="second"), is_owner=True)
    with pytest.raises(Refused, match="just taken"):
        add_user(User(username="FIRST"))


def test_sign_up_is_closed_until_the_host_opens_it(client, settings):
    assert client.post("/accounts/new/", account("Mara")).status_code == 404
    settings.OPEN_SIGN_UP = True
    assert "/accounts/new/" in client.get("/accounts/login/").text
    assert client.post("/accounts/new/", account("Mara")).status_code == 302
    assert not User.objects.get().is_superuser


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (account("éMILE"), "is taken"),
        (account("new", "password"), "too common"),
        (account("a\0b"), "Null"),
        (account("x" * 5000), "at most 150"),
        (account("<b>"), "valid username"),
    ],
)
def test_a_bad_account_is_refused(client, typed, message):
    User.objects.create_user("Émile")
    assert message in client.post(owner_path(), typed).text
    assert User.objects.count() == 1
