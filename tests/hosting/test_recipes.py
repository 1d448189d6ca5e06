"""The host's guide's two ways to go online, behind a real Caddy on loopback."""

import os
import re
import shutil
import socket
import sqlite3
import ssl
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import pytest

from tests.servers import free_port, serving

GUIDE = (Path(__file__).parents[2] / "docs" / "host-guide.md").read_text(encoding="utf-8")
ACCOUNT = {"username": "ann", "password1": "a long way round", "password2": "a long way round"}
CADDY_OPTIONS = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""
# Cloudflare passes on plain HTTP too, and adds the caller's address to whatever X-Forwarded-For they sent.
AS_A_TUNNEL = """SITE, PLAIN {
    reverse_proxy TARGET {
        trusted_proxies 127.0.0.1
    }
}
"""

pytestmark = pytest.mark.skipif(
    not shutil.which("caddy") and not os.environ.get("REQUIRE_CADDY"), reason="Caddy is not installed."
)


@pytest.fixture(autouse=True)
def _every_name_is_this_computer(monkeypatch):
    look_up = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *rest, **more: look_up("127.0.0.1", *rest, **more))


def in_the_guide(pattern):
    return re.search(pattern, GUIDE, re.DOTALL)[1]


def eventually(attempt):
    deadline = time.monotonic() + 60
    while True:
        try:
            return attempt()
        except (OSError, httpx.TransportError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


@contextmanager
def behind_caddy(folder, sites, site, server):
    """A browser that trusts this Caddy's certificates, and no others."""
    (folder / "Caddyfile").write_text(CADDY_OPTIONS + sites.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}"))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with subprocess.Popen([shutil.which("caddy") or "caddy", "run"], cwd=folder, env=homes) as caddy:
        try:
            root = folder / "caddy/pki/authorities/local/root.crt"
            trust = eventually(lambda: ssl.create_default_context(cafile=root))
            with httpx.Client(base_url=site, verify=trust, trust_env=False, timeout=60) as browser:
                eventually(lambda: browser.get("/healthz"))
                yield browser
        finally:
            caddy.kill()


def submit(browser, path, form, **headers):
    browser.get(path)
    headers |= {"Origin": str(browser.base_url).rstrip("/"), "X-CSRFToken": browser.cookies["csrftoken"]}
    return browser.post(path, data=form, headers=headers)


def go_online(browser, server, site, data):
    page = browser.get("/", follow_redirects=True)
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert browser.get(re.search(r'"(/static/[^"]+\.js)"', page.text)[1]).status_code == 200

    submit(browser, "/accounts/login/", {"username": "bob", "password": "wrong"}, **{"X-Forwarded-For": "192.0.2.9"})
    with closing(sqlite3.connect(data / "arcadia.sqlite3")) as database:
        assert database.execute("SELECT ip_address FROM axes_accessattempt").fetchall() == [("127.0.0.1",)]

    link = re.search(rf"works once: {site}(\S+)", server.output)[1]
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as own_browser:
        for visitor in (browser, own_browser):
            for path in ("/", "/accounts/login/", "/accounts/new/", "/accounts/owner/guess/"):
                assert link not in visitor.get(path, follow_redirects=True).text
            assert submit(visitor, "/accounts/owner/guess/", ACCOUNT).status_code in (403, 404)
        assert submit(browser, link, ACCOUNT).status_code == 302
        assert all(cookie.secure for cookie in browser.cookies.jar)
        assert browser.get("/accounts/users/").status_code == 200
        assert submit(own_browser, link, ACCOUNT | {"username": "eve"}).status_code in (403, 404)

        submit(own_browser, "/accounts/login/", {"username": "ann", "password": ACCOUNT["password1"]})
        assert own_browser.get("/accounts/users/").status_code == 200


def test_a_laptop_behind_a_tunnel(tmp_path, new_data_folder):
    data = new_data_folder()
    option, address = in_the_guide(r"arcadia serve (\S+ https://\S+trycloudflare.com)").split()
    site, plain = f"{address}:{free_port()}", f"{address.replace('https', 'http')}:{free_port()}"
    target = in_the_guide(r"cloudflared tunnel --url (\S+)")
    sites = AS_A_TUNNEL.replace("SITE", site).replace("PLAIN", plain).replace("TARGET", target)
    with (
        serving({"ARCADIA_DATA": data}, option, site) as server,
        behind_caddy(tmp_path, sites, site, server) as browser,
    ):
        assert browser.get(f"{plain}/chase/").headers["Location"] == f"{site}/chase/"
        go_online(browser, server, site, data)


def test_a_server_behind_caddy(tmp_path, new_data_folder):
    data = new_data_folder()
    option, address = in_the_guide(r"ExecStart=\S+ serve ([^\n]+)").split()
    name, port = address.removeprefix("https://"), free_port()
    site, sites = f"{address}:{port}", in_the_guide(r"```caddyfile\n(.*?)```").replace(name, f"{name}:{port}")
    environment = {"ARCADIA_DATA": data, "ARCADIA_HOSTS": "den.local:8000, attic.local"}
    with serving(environment, option, site) as server, behind_caddy(tmp_path, sites, site, server) as browser:
        go_online(browser, server, site, data)
        names = ("den.local:8000", "attic.local", "cellar.local")
        answers = [browser.get(f"{server.url}/healthz", headers={"Host": name}).status_code for name in names]
        assert answers == [200, 200, 400]
