import errno
import socket
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from arcadia.addresses import is_every_interface, is_this_computer_only
from arcadia.server import listen
from planner import builtin
from planner.core.errors import Refused
from planner.management import daily_backups
from planner.management.database import open_database
from planner.queries.account_links import owner_path
from planner.services.accounts import sessions
from planner.services.maps import imports, visitor_maps
from planner.services.webhooks import sender


class Command(BaseCommand):
    help = "Bring the database up to date, then serve Arcadia."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other computers in")
        parser.add_argument("--port", type=int, default=8000)
        # arcadia.cli hands this to the settings.
        parser.add_argument("--url", help="the https:// address of the tunnel or the proxy that people come in by")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 < port < 65536:
            raise CommandError(f"There is no port {port}. Choose one from 1 to 65535.")
        # Windows would let waitress share a port. Nor may the database be upgraded under an Arcadia that is running.
        with _taking(host, port):
            for family, _, _, _, address in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM):
                socket.create_server(address, family=family).close()
        try:
            builtin.game_names()
        except Refused as refusal:
            raise CommandError(str(refusal)) from None
        open_database()
        visitor_maps.delete_expired()
        imports.delete_expired()
        sessions.delete_expired()
        if not settings.HOSTS_ARE_NAMED:
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, host] if is_this_computer_only(host) else ["*"]
        with _taking(host, port):
            server = listen(host, port)
        site = settings.SITE_URL or _site(host, port)
        self.stdout.write(f"Arcadia is at {site}/  (Ctrl+C stops it)")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}")
        if settings.SITE_URL:
            self.stdout.write(f"The tunnel or the proxy must lead to {_site(host, port)}, which you can open here too.")
        elif is_every_interface(host):
            self.stdout.write("Other computers reach it by this computer's network address, on the same port.")
        if path := owner_path():
            self.stdout.write(f"To run campaigns, make the owner's account. This link works once: {site}{path}")
        self.stdout.flush()
        sender.start()
        daily_backups.start()
        server.run()


@contextmanager
def _taking(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use, perhaps by another Arcadia, so stop that or choose another with --port."
            ) from None
        raise CommandError(f"Cannot serve on {host}, port {port}, so try another --host or --port: {error}") from None


def _site(host: str, port: int) -> str:
    name = "localhost" if is_every_interface(host) else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}"
