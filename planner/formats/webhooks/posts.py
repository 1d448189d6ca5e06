"""What is posted: Discord's own form, or JSON that is signed as Standard Webhooks lays down."""

import hmac
import json
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from planner.formats.webhooks.addresses import Destination


@dataclass(frozen=True)
class WebhookRequest:
    """`body` has httpx's names for the parts of a request."""

    to: Destination
    body: Mapping[str, Any]
    headers: Mapping[str, str] = field(default_factory=dict)


def discord_post(to: Destination, text: str, picture: bytes) -> WebhookRequest:
    payload = {"content": text, "allowed_mentions": {"parse": []}}
    if not picture:
        return WebhookRequest(to, {"json": payload})
    files = {"files[0]": ("map.png", picture, "image/png")}
    return WebhookRequest(to, {"data": {"payload_json": json.dumps(payload)}, "files": files})


def signed_post(
    to: Destination, data: Mapping[str, object], message_id: str, signing_key: str, now: int
) -> WebhookRequest:
    body = json.dumps(data).encode()
    signature = hmac.digest(signing_key.encode(), f"{message_id}.{now}.".encode() + body, "sha256")
    headers = {
        "Content-Type": "application/json",
        "Webhook-Id": message_id,
        "Webhook-Timestamp": str(now),
        "Webhook-Signature": f"v1,{b64encode(signature).decode()}",
    }
    return WebhookRequest(to, {"content": body}, headers)


def receivers_key(signing_key: str) -> str:
    return f"whsec_{b64encode(signing_key.encode()).decode()}"
