"""Real server processes, for what Django's test client cannot show."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

MANAGE = [sys.executable, Path(__file__).parents[1] / "manage.py"]


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    log: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return self.log.read_text()

    def wait_until_up(self):
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), build_opener(ProxyHandler({})).open(f"{self.url}/healthz", timeout=30):
                return
            time.sleep(0.05)
        raise AssertionError(f"The server did not come up:\n{self.output}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(environment, *options, wait=True, command=MANAGE, **popen):
    """Run `serve` on a free loopback port, with `environment` over this process's, until the block ends."""
    port = free_port()
    arguments = [*command, "serve", "--port", str(port), *options]
    environment = {**os.environ, **{name: str(value) for name, value in environment.items()}}
    with (
        TemporaryDirectory() as folder,
        (log := Path(folder) / "log").open("w") as output,
        subprocess.Popen(arguments, env=environment, stdout=output, stderr=output, **popen) as process,
    ):
        try:
            server = Server(process, port, log)
            if wait:
                server.wait_until_up()
            yield server
        finally:
            process.kill()
