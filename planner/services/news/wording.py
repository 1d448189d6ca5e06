"""The last step before a message is sent."""

from pydantic import TypeAdapter

from planner.core.news import Event
from planner.models import OutboxMessage
from planner.queries.news.posts import post_of

_EVENT: TypeAdapter[Event] = TypeAdapter(Event)


def put_into_words(message: OutboxMessage) -> bool:
    """Before each try. False if there is no longer anything to say. One that is partly sent keeps its words."""
    if not message.news:
        return True
    event = _EVENT.validate_python(message.news)
    post = post_of(event, message.webhook_id)
    row = OutboxMessage.objects.filter(id=message.id)
    if post is None:
        row.update(state=OutboxMessage.State.DROPPED, parts=[], picture=b"", event={})
    elif not message.parts_sent:
        # A picture that the service has refused stays off.
        message.picture = post.picture if message.picture or not message.parts else b""
        message.parts, message.event = post.parts, {"type": event.type, **post.as_data}
        row.update(parts=message.parts, picture=message.picture, event=message.event)
    return post is not None
