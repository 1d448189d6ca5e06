import os
import shutil

import pytest
from django.core.servers.basehttp import WSGIRequestHandler
from playwright.sync_api import expect

from tests.cast import as_user
from tests.roomy import roomy

# Playwright runs an event loop in the tests' thread, which Django takes for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

# The headless shell builds no window round each page, and so takes half the time.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, PROGRAMS)), None)
NO_CHROMIUM = "Browser tests need Chromium: install it (Debian: chromium-headless-shell), or set CHROMIUM to its path."

expect.set_options(timeout=15_000)
# The live server has a thread, and so a stack, for each connection.
roomy(WSGIRequestHandler.handle)


@pytest.fixture(scope="session")
def browser_type_launch_args():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(NO_CHROMIUM)
    return {"executable_path": CHROMIUM}


@pytest.fixture
def visit(browser, live_server, transactional_db):
    """Open a page in a browser of its own. An error in a script, or a breach of the content policy, fails the test."""
    contexts, errors = [], []

    def visit(path="/", user=None, **options):
        settings = {"viewport": {"width": 1366, "height": 800}, "reduced_motion": "reduce", **options}
        contexts.append(browser.new_context(base_url=live_server.url, **settings))
        if user:
            session = as_user(user).cookies["sessionid"].value
            contexts[-1].add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
