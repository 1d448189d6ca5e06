import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from django.templatetags.static import static

from arcadia.secret_key import secret_key
from tests.servers import free_port

SERVE = [sys.executable, Path(__file__).parents[2] / "manage.py", "serve", "--port"]


def test_serve_starts_from_an_empty_folder_but_not_on_a_port_in_use_or_a_read_only_database(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    environment = {**os.environ, "ARCADIA_DATA": str(tmp_path / "data")}
    with subprocess.Popen([*SERVE, port], env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert f"http://127.0.0.1:{port}/" in server.stdout.readline()
            assert "Its data is in" in server.stdout.readline()
            owner_link = server.stdout.readline().strip().partition(f":{port}/")[2]
            pages = {"healthz": "ok", "": "Itinerary", static("leaflet/leaflet.js")[1:]: "Leaflet", owner_link: "owner"}
            for path, expected in pages.items():
                with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}") as response:
                    assert expected in response.read().decode()
            second = subprocess.run([*SERVE, port], env=environment, capture_output=True, text=True, timeout=60)
            assert second.returncode == 1
            assert second.stderr.count("\n") == 1
            assert f"Port {port} is in use" in second.stderr
        finally:
            server.terminate()

    # File modes do not bind root. SQLite only reads a file that asks for a later version to write it.
    with closing(sqlite3.connect(file := tmp_path / "data" / "arcadia.sqlite3")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with file.open("r+b") as header:
        header.seek(18)
        header.write(b"\3")
    third = subprocess.run([*SERVE, port], env=environment, capture_output=True, text=True, timeout=60)
    assert (third.returncode, third.stderr.count("\n"), "database is read-only" in third.stderr) == (1, 1, True)


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    key = secret_key(tmp_path)
    secret_key.cache_clear()
    assert len(key) >= 50
    assert secret_key(tmp_path) == key
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(("port", "data", "message"), [("99999", "data", "no port 99999"), (None, "file", "folder")])
def test_serve_says_why_it_cannot_start(tmp_path, port, data, message):
    (tmp_path / "file").touch()
    environment = {**os.environ, "ARCADIA_DATA": str(tmp_path / data)}
    ended = subprocess.run(
        [*SERVE, port or str(free_port())], env=environment, capture_output=True, text=True, timeout=60
    )
    assert (ended.returncode, message in ended.stderr, "Traceback" in ended.stderr) == (1, True, False)
