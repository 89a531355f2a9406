"""Run commands inside the test's own process."""

import io
import json
import sys
from dataclasses import dataclass

import pytest

from fifteen import i18n
from fifteen.cli import main, program


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, monkeypatch):
    """``cli("apply", board, "UL", stdin="")``. An unexpected error fails the test."""

    def reraise():
        raise sys.exception()

    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(program, "_report_fault", reraise)

    def run(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        capsys.readouterr()
        try:
            return Result(main([str(word) for word in arguments]), *capsys.readouterr())
        finally:
            i18n.set_language("en")

    return run
