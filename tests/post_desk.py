"""Pressing the GM's buttons in play by post, as htmx does."""

import re

from django.urls import reverse

from planner.models import Draft, Entry
from tests.cast import as_user

HTMX = {"HX-Request": "true"}


def hidden(html):
    """The first value of each hidden field."""
    return dict(reversed(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', html)))


class Desk:
    def __init__(self, cast, user=None):
        self.campaign, self.client = cast.campaign, as_user(user or cast.gm)

    def look(self):
        return self.client.get(reverse("campaign", args=[self.campaign.id])).text

    def listed(self, list_id):
        found = re.search(rf'<ul class="entries" id="{list_id}">.*?</ul>', self.look(), re.S)
        return found[0] if found else ""

    def card(self, party):
        return re.search(rf'<article id="draft-{party.id}".*?</article>', self.look(), re.S)[0]

    def post(self, name, fields, party=None):
        return self.client.post(reverse(name, args=[(party or self.campaign).id]), fields, headers=HTMX)

    def press(self, name, page=None):
        """Follows the job to its end, and returns the page that it leads to."""
        answer = self.post(name, hidden(page or self.look()))
        while "HX-Redirect" not in answer.headers:
            assert "<progress" in answer.text
            answer = self.post(name, hidden(answer.text))
        self.campaign.refresh_from_db()
        return self.look()

    def play_turn(self):
        self.press("resolve-everyone")
        return self.press("publish-turn")

    def narrate(self, party, text, card=None, **more):
        return self.post("narrate-draft", hidden(card or self.card(party)) | {"narration": text, **more}, party)

    def open(self, party):
        return self.client.get(reverse("draft", args=[party.id])).text

    def rule(self, party, page=None, **ruling):
        return self.post("save-draft", hidden(page or self.open(party)) | ruling, party)


def turns_of(party):
    return list(Entry.objects.filter(party=party, kind=Entry.Kind.TURN, is_rewound=False))


def days_by_turn(party):
    days = {
        (day["turn"], day["number"]) for entry in party.entries.filter(is_rewound=False) for day in entry.story["days"]
    }
    return {turn: sum(of == turn for of, _ in days) for turn, _ in days}


def ruling_of(party):
    return Draft.objects.get(party=party).ruling
