from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection
from django.utils import timezone

from planner.models import Entry, Note, Receipt
from planner.services.accounts.receipts import Attempt
from tests.bots import Bot, to
from tests.parties.sheet_pages import fresh


def test_a_write_is_known_by_its_key_or_else_for_a_while_by_what_it_asks(cast):
    bot, party, note = Bot(cast.player), f"/parties/{cast.party.id}", {"text": "Hello"}
    assert bot.fails(f"{party}/notes", note | {"day": 9}, key="a") == (422, "refused")
    ids = [bot(f"{party}/notes", note, key=key)["id"] for key in (None, None, "a", "a", "b")]
    assert [ids.index(one) for one in ids] == [0, 0, 2, 2, 4]
    assert bot.fails(f"{party}/notes", {"text": "Other"}, key="a") == (409, "key_reused")
    assert Bot(cast.teammate)(f"{party}/notes", note, key="a")["author"] == "teammate"

    orders = to([3, 4], revision=0)
    assert bot(f"{party}/orders", orders) == bot(f"{party}/orders", orders)
    Receipt.objects.update(expires=timezone.now())
    assert bot.fails(f"{party}/orders", orders) == (409, "stale")
    assert bot(f"{party}/notes", note)["id"] not in ids
    assert Receipt.objects.count() == 1


def test_two_at_once_are_one_write_with_one_answer(transactional_db, cast, monkeypatch):
    both_found_no_receipt, carry_out = Barrier(2, timeout=30), Attempt.carry_out

    def together(*arguments):
        both_found_no_receipt.wait()
        return carry_out(*arguments)

    def send(request):
        try:
            return gm(*request)
        finally:
            connection.close()

    monkeypatch.setattr(Attempt, "carry_out", together)
    gm, party = Bot(cast.gm), f"/parties/{cast.party.id}"
    with ThreadPoolExecutor(2) as pool:
        for request in [
            (f"{party}/notes", {"text": "Hello"}),
            (f"{party}/notes", {"text": "Hello"}, "key"),
            (f"{party}/orders", to([9, 5], revision=0)),
            (f"{party}/resolve", {"revision": 1}, "other key"),
        ]:
            one, other = pool.map(send, [request] * 2)
            assert one == other
    assert (Note.objects.count(), Entry.objects.count(), fresh(cast.party).revision) == (2, 1, 2)
