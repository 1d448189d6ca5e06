from tests.parties.sheet_pages import send


def set_day(cast, *parts, **more):
    """Saves “The travelling day” in Settings."""
    typed = {"season": "summer", "encounter_checks": 1} | dict.fromkeys(parts, "on") | more
    answer = send(cast.gm, "campaign-settings", cast.campaign, part="day", **typed)
    cast.campaign.refresh_from_db()
    return answer
