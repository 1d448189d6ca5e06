"""Calling the API as a program does."""

import json

from django.test import Client

from planner.services.accounts.tokens import make_token


class Bot:
    def __init__(self, user, **options):
        self.secret = make_token(user, "Bot", **options)
        self.client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {self.secret}"})

    def send(self, path, body=None, key=None):
        if body is None:
            return self.client.get(f"/api{path}")
        text = body if isinstance(body, str | bytes) else json.dumps(body)
        return self.client.post(
            f"/api{path}", text, "application/json", headers={"Idempotency-Key": key} if key else {}
        )

    def __call__(self, *request, **options):
        response = self.send(*request, **options)
        assert response.status_code == 200, response.text
        return response.json()

    def fails(self, *request, **options):
        return failure(self.send(*request, **options))


def failure(response):
    assert response.json()["error"]
    return response.status_code, response.json()["code"]


def to(*stops, **more):
    return {"stops": [{"at": at} for at in stops], **more}
