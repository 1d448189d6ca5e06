"""An open page, as far as its script and the change feed go."""

import json
import re


def feed_of(response):
    return json.loads(re.search(r'<script id="feed"[^>]*>(.*?)</script>', response.text)[1])


class OpenPage:
    def __init__(self, client, address):
        self.client = client
        page = feed_of(client.get(address))
        self.url, self.known = page["url"], page["digests"]

    def ask(self, **headers):
        return self.client.get(self.url, headers={"HX-Request": "true", **headers})

    def changed(self):
        """The topics that have changed since the page was opened, or last asked."""
        before, self.known = self.known, self.ask().json()["digests"]
        return {topic for topic, digest in self.known.items() if digest != before.get(topic)}
