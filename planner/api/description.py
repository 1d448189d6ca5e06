"""What `/api/openapi.json` says beyond the operations: enough to write a bot from."""

from typing import Any

from planner.api.errors import Code

INTRODUCTION = """\
Arcadia plans overland travel on hex maps, and keeps a campaign's parties, orders and log.

**Tokens.** Make one on your Account page, and send it as `Authorization: Bearer TOKEN`. It can see and do what you
can, and no more. Bodies and answers are JSON. A hex is `[column, row]`. Answers may gain keys.

**A player's turn.** `GET /api/campaigns` has your parties' ids. `GET /api/parties/{party_id}` has a party's
`revision`, and `/places` and `/map` what it knows. Try a journey with `POST /plan`, and send it with `POST /orders`.
Once the GM has resolved it, the `revision` rises, and `GET /log` says what happened.

**A GM's turn.** `POST /api/parties/{party_id}/preview`, and then `/resolve`. In play by post,
`POST /api/campaigns/{campaign_id}/resolve` drafts every party, and `/publish` makes the drafts true.

**Retrying.** Any write can safely be sent again, even while the first is under way. With the same `Idempotency-Key`
header, a token gets the first answer again for 24 hours. With no key, the same orders, note or ruling get the first
answer again for 10 minutes. After that, orders and rulings are `stale`, and a note is a new note. Drafting, narrating
and publishing do only what is left to do. An error is not kept, so its key can be used again.

**Limits.** An account has four requests at work and four waiting, with its browsers' among them.

**Errors.** Each is `{"code": "stale", "error": "A sentence for a person."}`. Rely on the code, and not on the sentence.

| Status | Code | Meaning |
|---|---|---|
""" + "".join(f"| {code.status} | `{code.word}` | {code.meaning} |\n" for code in Code)

_ERROR = {
    "type": "object",
    "required": ["code", "error"],
    "properties": {
        "code": {"type": "string", "enum": [code.word for code in Code]},
        "error": {"type": "string", "description": "What is wrong, for a person to read."},
        "field": {"type": "string", "description": "With `invalid`: the way to the key, such as `stops.0.at`."},
        "party_id": {"type": "string", "description": "With `party_moved`."},
    },
}


def with_errors(description: dict[str, Any]) -> dict[str, Any]:
    """Each operation lists the statuses that it has reasons of its own for, and `default` stands for the server's."""
    responses = {str(code.status): _response([one for one in Code if one.status == code.status]) for code in Code}
    responses["default"] = _response([code for code in Code if code.status in (400, 405) or code.status >= 500])
    description["components"]["schemas"]["Error"] = _ERROR
    used = description["components"]["responses"] = {}
    for methods in description["paths"].values():
        for method, operation in methods.items():
            statuses = ["401", "403", "404", "422", "429", "default", *(["400", "413"] if method == "post" else [])]
            if any(parameter["in"] == "header" for parameter in operation["parameters"]):
                statuses.append("409")
            for status in sorted(statuses):
                used[f"Error{status.title()}"] = responses[status]
                operation["responses"][status] = {"$ref": f"#/components/responses/Error{status.title()}"}
    return description


def _response(codes: list[Code]) -> dict[str, Any]:
    examples = {code.word: {"value": {"code": code.word, "error": code.meaning}} for code in codes}
    return {
        "description": " ".join(f"`{code.word}`: {code.meaning}" for code in codes),
        "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}, "examples": examples}},
    }
