import re
from io import BytesIO

from django.test import Client
from django.urls import reverse

from planner.formats.archive import BACKUP, Archive
from planner.models import Note
from planner.models.tokens import hashed
from planner.queries.account_links import reset_path
from planner.queries.campaigns.backup import write_backup
from tests.bots import Bot, failure, to
from tests.cast import PASSWORD, as_user
from tests.long_campaign import everything

NEW = {"new_password1": "battery staple 9", "new_password2": "battery staple 9"}


def test_a_token_is_shown_once_kept_hashed_and_revoked_only_by_its_user(cast):
    browser = as_user(cast.player)
    assert "required" in browser.post(reverse("make-token"), {"name": " "}).text
    secret = re.search(r"arcadia_[\w-]+", browser.post(reverse("make-token"), {"name": "<b>Dice"}).text)[0]
    page = browser.get(reverse("account")).text
    assert "&lt;b&gt;Dice" in page
    assert secret not in page + repr(everything())
    write_backup(file := BytesIO())
    assert [row["digest"] for row in Archive(file, BACKUP).rows("apitoken")] == [hashed(secret)]

    bot = Client(headers={"Authorization": f"Bearer {secret}"})
    revoke = reverse("revoke-token", args=[cast.player.api_tokens.get().id])
    as_user(cast.gm).post(revoke)
    assert bot.get("/api/campaigns").status_code == 200
    assert "You have no tokens" in browser.post(revoke).text
    assert failure(bot.get("/api/campaigns")) == (401, "unauthorized")


def test_a_token_opens_only_the_api_and_a_session_only_the_pages(cast):
    browser, bot = as_user(cast.gm), Bot(cast.player)
    assert failure(browser.get("/api/campaigns")) == (401, "unauthorized")
    assert (
        browser.get("/api/campaigns", headers={"Authorization": f"Bearer {bot.secret}"}).json()[0]["role"] == "player"
    )
    assert bot.client.get(reverse("account")).status_code == 302


def test_a_new_password_revokes_the_accounts_tokens(cast):
    changed, reset, other = Bot(cast.player), Bot(cast.rival), Bot(cast.gm)
    as_user(cast.player).post(reverse("account"), {"old_password": PASSWORD, **NEW})
    browser = Client()
    assert "Your tokens are revoked" in browser.post(browser.get(reset_path(cast.rival)).url, NEW, follow=True).text
    assert [bot.send("/campaigns").status_code for bot in (changed, reset, other)] == [401, 401, 200]


def test_a_read_only_token_plans_and_an_archived_campaign_is_only_read(cast):
    party, looker, bot = f"/parties/{cast.party.id}", Bot(cast.player, is_read_only=True), Bot(cast.player)
    assert looker.fails(f"{party}/notes", {"text": "Hello"}) == (403, "read_only")
    cast.campaign.is_archived = True
    cast.campaign.save()
    assert bot.fails(f"{party}/notes", {"text": "Hello"}) == (403, "forbidden")
    assert looker(f"{party}/plan", to([3, 4]))["path"][-1] == [3, 4]
    assert not Note.objects.exists()
