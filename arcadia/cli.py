import os
import sys
from argparse import ArgumentParser
from io import TextIOWrapper

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "arcadia.settings"
    # A map printed to a pipe is a file, and files are UTF-8 whatever the system's own encoding.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    if sys.argv[1:2] == ["serve"] and (url := _url_option()):
        os.environ["ARCADIA_URL"] = url
    execute_from_command_line(sys.argv)


def _url_option() -> str | None:
    """The settings depend on it, and Django reads them before a command's options."""
    parser = ArgumentParser(add_help=False)
    parser.add_argument("--url", nargs="?")
    url: str | None = parser.parse_known_args()[0].url
    return url
