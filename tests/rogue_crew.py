"""A Rogue Planet campaign, as the demo makes it."""

from planner import builtin
from planner.services.campaigns.demo import make_demo


class Crew:
    def __init__(self):
        self.campaign = make_demo(builtin.sample_map("rogue-planet"), "rogue-planet", is_sample=True).campaign
        self.party = self.campaign.parties.get()
        self.okoro, self.vesna = self.party.sheets.all()
        self.gm, self.player = self.campaign.memberships.get(role="gm").user, self.okoro.owner
