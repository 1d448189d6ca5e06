from planner.core.errors import Refused
from planner.models import Party, SavedPlan, User
from planner.services.writing import writing

MAX_PLANS = 100


def save_plan(party: Party, name: str, query: str, author: User) -> None:
    with writing(party.campaign, party):
        same_name = party.plans.filter(name=name, map=party.map).first()
        if same_name and same_name.query != query:
            raise Refused("The party has another plan of that name. Choose a new name, or delete the old plan.")
        if party.plans.count() >= MAX_PLANS:
            raise Refused(f"A party can keep {MAX_PLANS} plans. Delete one first.")
        if not same_name:
            party.plans.create(name=name, map=party.map, query=query, author=author)


def delete_plan(party: Party, plan: SavedPlan) -> None:
    with writing(party.campaign):
        plan.delete()
