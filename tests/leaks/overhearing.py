"""Everything that reaches the channels that a player reads."""

from datetime import timedelta

from django.utils import timezone

from planner.services.turns import by_post
from tests.channels import Channel, after
from tests.play import order, settle


def players_channels(cast):
    return [Channel(cast.campaign, audience) for audience in (cast.party, "campaign")]


def overhear(world):
    """In the shape of `snoop`'s answers. It plays one more turn, by post, so that there is news of every kind."""
    cast, heard = world.cast, []

    def listen():
        for channel in world.channels:
            for one in channel.messages():
                body = f"{one.parts} {one.event} {bytes(one.picture).decode('latin-1')}"
                heard.append((one.event["type"], channel.webhook.audience, bool(one.picture), [], body))

    after(hours=1)
    settle(cast, is_by_post=True)
    campaign, turn = cast.campaign, cast.party.campaign.turn
    by_post.discard_drafts(campaign, turn)
    by_post.set_deadline(campaign, turn, timezone.now() + timedelta(hours=2))
    after(hours=1)
    listen()
    order(cast.party, cast.player, nights=1, message="We stay.")
    by_post.draft_batch(campaign, turn)
    listen()
    by_post.publish_batch(campaign, turn, timezone.now(), cast.gm)
    listen()
    return heard
