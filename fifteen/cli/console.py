"""Standard output and error, made safe for any console."""

import codecs
import io
import os
import sys
import unicodedata

# What stands in for a character that the console's encoding lacks.
_PLAIN = {
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("‘’‚", "'"),
    **dict.fromkeys("−–—─━═", "-"),
    **dict.fromkeys("│┃║", "|"),
    **dict.fromkeys("█▉▊▋▌▍▎▏■", "#"),
    **dict(zip("äöüÄÖÜß", ["ae", "oe", "ue", "Ae", "Oe", "Ue", "ss"], strict=True)),
    **{"×": "x", "·": "*", "•": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "≈": "~"},
    **{"→": "->", "←": "<-", "↔": "<->", "□": "_", "²": "^2", "³": "^3", "Σ": "sum"},
}


def prepare_streams() -> None:
    """Let no text fail to print, even with no console at all, as under ``pythonw``."""
    codecs.register_error("fifteen-plain", _plainer)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="fifteen-plain")


def note(text: object) -> None:
    """Say something on standard error, after the results so far."""
    sys.stdout.flush()
    print(text, file=sys.stderr, flush=True)


def discard_output() -> None:
    """Drop what cannot be written, so that Python does not try again as it exits."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _plainer(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_plain, error.object[error.start : error.end])), error.end


def _plain(character: str) -> str:
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _PLAIN.get(character) or unaccented or ("+" if "┌" <= character <= "╿" else "?")
