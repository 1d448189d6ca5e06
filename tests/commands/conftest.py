from types import SimpleNamespace

import pytest
from django.core.management import execute_from_command_line


@pytest.fixture
def run(capsys):
    """Run a command as the shell would. The database is out of bounds unless the test asks for it."""

    def run(*arguments):
        status = 0
        try:
            execute_from_command_line(["arcadia", *map(str, arguments)])
        except SystemExit as exit_:
            status = exit_.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run
