"""The one place where Arcadia uses the network."""

import asyncio
from functools import cache

import httpx

from planner.formats.webhooks.answers import Verdict, WebhookAnswer, read_answer
from planner.formats.webhooks.posts import WebhookRequest

TIME_LIMIT = 15
MAX_ANSWER_BYTES = 16 * 1024

_HEADERS = {"User-Agent": "Arcadia", "Accept-Encoding": "identity"}
_certificates = cache(httpx.create_ssl_context)


def send(post: WebhookRequest) -> WebhookAnswer:
    """httpx's errors may hold the address, so none gets past here."""
    who = "Discord" if post.to.is_discord else "The receiver"
    try:
        # httpx's own limits are on each read, so an answer that trickles in would pass them all.
        return asyncio.run(asyncio.wait_for(_exchange(post), TIME_LIMIT))
    except TimeoutError:
        return WebhookAnswer(Verdict.TRY_AGAIN, f"{who} did not answer within {TIME_LIMIT} seconds.")
    except httpx.ConnectError:
        return WebhookAnswer(Verdict.TRY_AGAIN, f"{who} could not be reached from this server.")
    except Exception as error:
        return WebhookAnswer(Verdict.TRY_AGAIN, f"{who} gave no answer that could be read ({type(error).__name__}).")


async def _exchange(post: WebhookRequest) -> WebhookAnswer:
    async with (
        httpx.AsyncClient(verify=_certificates(), trust_env=False, follow_redirects=False, timeout=None) as client,
        client.stream("POST", post.to.url, headers={**_HEADERS, **post.headers}, **post.body) as response,
    ):
        body = b""
        if response.is_client_error:
            async for chunk in response.aiter_raw():
                body += chunk
                if len(body) >= MAX_ANSWER_BYTES:
                    break
        return read_answer(response.status_code, response.headers, body, is_discord=post.to.is_discord)
