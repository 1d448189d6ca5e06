"""A stand-in holds the characters and notes of someone from a campaign file, until a member takes their place."""

from itertools import count

from planner.core.fields import one_line
from planner.models import Membership, Role, User
from planner.queries.campaigns.archive_rows import CAMPAIGN_TABLES, all_tables, user_columns
from planner.services.campaigns.members import change_role
from planner.services.writing import writing

_MAX_NAME = 100


def add_stand_in(campaign_id: str, name: str, *, is_gm: bool = False) -> User:
    """Nobody can log in as one, or sign up with its name, which has a space in it."""
    name = one_line(name)[:_MAX_NAME]
    names = (f"{name} (away{f' {number}' if number > 1 else ''})" for number in count(1))
    free = next(name for name in names if not User.objects.named(name).exists())
    return User.objects.create_user(
        free, first_name=name, is_active=False, stands_in_id=campaign_id, stands_in_as_gm=is_gm
    )


def take_place(stand_in: User, membership: Membership) -> None:
    with writing(membership.campaign, stand_in, membership):
        models = all_tables()
        for model in (models[table] for table in CAMPAIGN_TABLES):
            for name in user_columns(model):
                model._default_manager.filter(**{name: stand_in.id}).update(**{name: membership.user_id})
        if stand_in.stands_in_as_gm:
            change_role(membership, Role.GM)
        stand_in.delete()
