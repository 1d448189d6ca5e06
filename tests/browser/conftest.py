import os
import shutil
import threading
import time

import pytest
from django.core.servers.basehttp import WSGIRequestHandler
from django.core.signals import request_finished, request_started
from playwright.sync_api import expect

from tests.cast import as_user
from tests.roomy import roomy

# Playwright runs an event loop in the tests' thread, which Django takes for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

# The headless shell builds no window round each page, and so takes a third less time.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, PROGRAMS)), None)
NO_CHROMIUM = "Browser tests need Chromium: install it (Debian: chromium-headless-shell), or set CHROMIUM to its path."
# After a link is followed, Playwright would press a button before the new page's scripts have come.
UNTOUCHABLE_WHILE_LOADING = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { pointer-events: none }");
  document.adoptedStyleSheets.push(sheet);
  addEventListener("DOMContentLoaded", () => sheet.replaceSync(""));
}"""

expect.set_options(timeout=15_000)
# The live server has a thread, and so a stack, for each connection.
roomy(WSGIRequestHandler.handle)


@pytest.fixture(scope="session")
def browser_type_launch_args():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(NO_CHROMIUM)
    return {"executable_path": CHROMIUM}


@pytest.fixture
def quiet_server(live_server, transactional_db):
    """A request that outlived its page must not write to the next test's database, or fill a cache from it."""
    at_work = set()

    def begin(**_):
        at_work.add(threading.current_thread())

    def end(**_):
        at_work.discard(threading.current_thread())

    request_started.connect(begin)
    request_finished.connect(end)
    yield live_server
    request_started.disconnect(begin)
    deadline = time.monotonic() + 60
    while any(thread.is_alive() for thread in at_work - {threading.current_thread()}):
        assert time.monotonic() < deadline, "The server is still at work."
        time.sleep(0.01)
    request_finished.disconnect(end)


@pytest.fixture
def visit(browser, quiet_server):
    """Open a page in a browser of its own. An error in a script, or a breach of the content policy, fails the test."""
    contexts, errors = [], []

    def visit(path="/", user=None, **options):
        settings = {"viewport": {"width": 1366, "height": 800}, "reduced_motion": "reduce", **options}
        contexts.append(browser.new_context(base_url=quiet_server.url, **settings))
        contexts[-1].add_init_script(UNTOUCHABLE_WHILE_LOADING)
        if user:
            session = as_user(user).cookies["sessionid"].value
            contexts[-1].add_cookies([{"name": "sessionid", "value": session, "url": quiet_server.url}])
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
