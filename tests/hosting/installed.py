"""Whether the `arcadia` command that is named serves the whole product from an empty folder. `.ci/installs` runs it."""

import json
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from tests.servers import serving

PUBLIC = {
    "/": b"Eastgate",
    "/?game=rogue-planet": b"Landfall",
    "/chase/": b"chase",
    "/sample/drawing": b"Saltmere",
    "/sample/export/?file=pdf": b"/FontFile2",
    "/sample/export/?file=png&game=rogue-planet": b"\x89PNG",
}


def committed(folder):
    listing = subprocess.check_output(["git", "ls-tree", "-r", "--name-only", "HEAD", folder], text=True)
    return listing.splitlines()


def check(command, folder):
    cookies = HTTPCookieProcessor()
    browser = build_opener(ProxyHandler({}), cookies)
    environment = {"ARCADIA_DATA": f"{folder}/data"}
    with serving(environment, command=[command], cwd=folder) as server:

        def get(path, form=None):
            with browser.open(server.url + path, form and urlencode(form).encode()) as response:
                return response.read()

        for path, expected in PUBLIC.items():
            assert expected in get(path), path
        linked = re.findall(r'"(/static/[^"]+)"', get("/").decode())
        static = next(path for path in linked if path.endswith("/js/site.js")).removesuffix("/js/site.js")
        for path in linked:
            assert get(path), path
        package = next(Path(command).parents[1].glob("lib/*/site-packages"))
        for name in committed("static"):
            assert get(name.replace("static", static, 1)) == (package / "arcadia" / name).read_bytes(), name
        missing = [name for name in committed("templates") if not (package / "arcadia" / name).exists()]
        missing += [name for name in committed("planner") if not (package / name).exists()]
        assert not missing, missing

        demo = json.loads(subprocess.check_output([command, "demo"], env=environment, cwd=folder))
        get("/accounts/login/")
        token = next(cookie.value for cookie in cookies.cookiejar if cookie.name == "csrftoken")
        get("/accounts/login/", demo["gm"] | {"csrfmiddlewaretoken": token})
        assert b"<hex-map" in get(demo["url"])


if __name__ == "__main__":
    with TemporaryDirectory() as empty:
        check(sys.argv[1], empty)
