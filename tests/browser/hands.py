"""What a user's hands do on the map."""

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def point(page, at):
    page.locator("hex-map[data-ready]").wait_for()
    found = page.locator("hex-map").evaluate("(map, at) => map.pointOf(at)", list(at))
    return found["x"], found["y"]


def click(page, at):
    page.mouse.click(*point(page, at))


def tap(page, at):
    page.locator("hex-map").scroll_into_view_if_needed()
    page.touchscreen.tap(*point(page, at))


def drag(page, start, end):
    page.mouse.move(*point(page, start))
    page.mouse.down()
    page.mouse.move(*point(page, end), steps=6)
    page.mouse.up()


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def fits_the_window(page):
    return page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def slow_replies(page, ms=700):
    """From now on, each reply reaches the page no sooner than this long after its request."""
    browser = page.context.new_cdp_session(page)
    browser.send("Network.enable")
    browser.send(
        "Network.emulateNetworkConditions",
        {"offline": False, "latency": ms, "downloadThroughput": -1, "uploadThroughput": -1},
    )
