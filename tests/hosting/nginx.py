"""A real nginx on loopback, with the settings that docs/server.md gives, less their encryption."""

import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.servers import Server, free_port

_DOCS = Path(__file__).parents[2] / "docs" / "server.md"


@contextmanager
def documented_nginx(upstream_port, folder):
    if not (program := shutil.which("nginx") or shutil.which("/usr/sbin/nginx")):
        pytest.skip("nginx is not installed.")
    port, log = free_port(), folder / "log"
    site = re.search(r"```nginx\n(.*?)```", _DOCS.read_text("utf-8"), re.DOTALL)[1]
    site = re.sub(r"server {\s+listen 80;[^}]*}|ssl_certificate.*", "", site)
    site = site.replace("443 ssl", f"127.0.0.1:{port}").replace(":8000", f":{upstream_port}")
    folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; events {}"
        f"http {{ access_log off; {folders} {site.replace('$scheme', 'https')} }}"
    )
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", log]) as process:
        try:
            proxy = Server(process, port, log)
            proxy.wait_until_up()
            yield proxy
        finally:
            process.kill()
