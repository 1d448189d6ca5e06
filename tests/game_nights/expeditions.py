"""A night in a campaign that has a home."""

from planner.models import FormerPlayer, Sheet
from tests.game_nights.night import Night
from tests.parties.sheet_pages import fresh

EXPEDITIONS = ["come_home", "set_out", "undo_homecoming"]


class NightWithHome(Night):
    def __init__(self, cast, dice, **settings):
        super().__init__(cast, dice, **settings)
        self.post(self.gm, "make-home", self.campaign, name="Hearth", map=cast.map.id, at="1,2")
        self.home, self.came_home = self.campaign.parties.home(), {}

    def play(self, action):
        super().play(action)
        if not Sheet.objects.exclude(party=self.home).exists():
            self.do_set_out()
        for sheet in Sheet.objects.select_related("party"):
            assert sheet.party.day >= self.came_home.get(sheet.id, [0])[-1], f"{sheet} is in two places at once"

    def players_of(self, party):
        former = FormerPlayer.objects.filter(party=party, user__memberships__isnull=False)
        return super().players_of(party) or [one.user for one in former]

    def do_come_home(self, party, _):
        self.post(self.gm, "put-party", party, map=party.map_id, at="1,2")
        sheets = list(party.sheets.all())
        self.post(self.gm, "come-home", party)
        if fresh(party).has_returned:
            self.record.done["came home"] += 1
            for sheet in sheets:
                self.came_home.setdefault(sheet.id, [0]).append(fresh(party).day)
        self._reopen_if_undrafted(*self.campaign.parties.all())

    def do_set_out(self, *_):
        if roster := [sheet.id for sheet in self.home.sheets.all()]:
            going = self.dice.sample(roster, self.dice.randint(1, len(roster)))
            assert self.post(self.gm, "set-out", self.home, sheets=going)

    def do_undo_homecoming(self, *_):
        if party := self.campaign.parties.filter(stage="returned").last():
            self.post(self.gm, "undo-homecoming", party)
            for sheet in party.sheets.all():
                self.came_home[sheet.id].pop()
