"""Firefox and WebKit, as Debian packages them. Playwright can drive neither, and Debian has no geckodriver."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.servers import free_port

PATIENCE = 30


class Browser:
    """The two libraries agree on finding, clicking and typing."""

    def __init__(self, go, run, click_at, size_window):
        self.go, self.run, self._click_at, self._size_window = go, run, click_at, size_window

    def resize(self, width, height):
        """To a page of this size, whatever the window has round it."""
        extra = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._size_window(width=width + extra[0], height=height + extra[1])
        self.until(f"return innerWidth === {width} && innerHeight === {height}")

    def shows(self, selector):
        """With no scrolling, and with nothing over it."""
        self.until(f"""
            const one = document.querySelector({selector!r}), box = one?.getBoundingClientRect();
            return !!box && one.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
        """)
        assert self.run("return document.documentElement.scrollWidth <= innerWidth")

    def until(self, script):
        deadline = time.monotonic() + PATIENCE
        while not (found := self.run(script)):
            assert time.monotonic() < deadline, f"{script}\n{self.run('return document.body.innerText')}"
            time.sleep(0.1)
        return found

    def sees(self, words):
        self.until(f"return document.readyState === 'complete' && document.body.innerText.includes({words!r})")

    def press(self, words, within="body"):
        self._shown(f"{within} :is(a, button, summary)", f"one.firstChild?.textContent.trim() === {words!r}").click()

    def fill(self, label, text):
        named = "[one.ariaLabel, one.labels?.[0]?.textContent]"
        field = self._shown("input, textarea", f"{named}.some((name) => name?.trim().startsWith({label!r}))")
        field.clear()
        field.send_keys(text)

    def pick(self, column, row):
        self.until("return !!document.querySelector('hex-map[data-ready]')")
        time.sleep(0.5)
        point = self.run(f"return document.querySelector('hex-map').pointOf([{column}, {row}])")
        self._click_at(round(point["x"]), round(point["y"]))

    def _shown(self, selector, test):
        found = f"[...document.querySelectorAll({selector!r})].find((one) => one.checkVisibility() && {test})"
        return self.until(f"const found = {found}; found?.scrollIntoView({{ block: 'center' }}); return found")


@contextmanager
def firefox():
    from marionette_driver.marionette import Marionette

    program = shutil.which("firefox-esr") or shutil.which("firefox")
    # It deletes any file that is named as its log, so that must never be os.devnull. "-" is standard output.
    driver = Marionette(
        bin=program,
        port=free_port(),
        headless=True,
        gecko_log="-",
        app_args=["-remote-allow-system-access"],
        # Or it asks its maker's servers for settings.
        prefs={"network.dns.disabled": True},
    )
    driver.start_session()

    def click_at(x, y):
        driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"}).pointer_move(x, y).click().perform()

    try:
        with driver.using_context("chrome"):
            # The window's toolbars would keep it wider than a phone.
            driver.execute_script("document.documentElement.style.minWidth = 0; gNavToolbox.hidden = true")
        yield Browser(driver.navigate, partial(driver.execute_script, sandbox=None), click_at, driver.set_window_rect)
    finally:
        driver.quit(in_app=False, clean=True)


@contextmanager
def webkit():
    from selenium import webdriver
    from selenium.webdriver.common.actions.action_builder import ActionBuilder

    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with TemporaryDirectory() as config, subprocess.Popen(xvfb, stdout=subprocess.PIPE) as screen:
        # The window's toolbar would keep it wider than a phone.
        (style := Path(config, "gtk-3.0", "gtk.css")).parent.mkdir()
        style.write_text("button, entry { min-width: 0; padding: 0; }")
        display = {"DISPLAY": f":{int(screen.stdout.readline())}", "XDG_CONFIG_HOME": config}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | display)

        def click_at(x, y):
            actions = ActionBuilder(driver)
            actions.pointer_action.move_to_location(x, y).click()
            actions.perform()

        try:
            with webdriver.WebKitGTK(service=service) as driver:
                yield Browser(driver.get, driver.execute_script, click_at, driver.set_window_rect)
        finally:
            screen.terminate()
