import os
import sys
from io import TextIOWrapper

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "arcadia.settings"
    # A map printed to a pipe is a file, and files are UTF-8 whatever the system's own encoding.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    execute_from_command_line(sys.argv)
