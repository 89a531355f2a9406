"""A file or a stream as lines of text, whichever editor or spreadsheet saved it."""

import codecs
import io
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from fifteen.errors import InputError
from fifteen.i18n import _, number

MAX_LINE = 1_000_000  # characters; a file may have any number of lines

_CHUNK = 4096  # bytes
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DOCUMENTS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"{\\rtf", b"\x1f\x8b")

# A board is mostly signs, which charset_normalizer takes for noise. So it is asked which of these
# encodings fit, and the lowest rank among them is taken. Noise counts only against zero bytes.
_RANKS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}


def file_lines(path: Path) -> Iterator[str]:
    """The lines of a file, read as they are needed."""
    try:
        with path.open("rb") as file:
            yield from stream_lines(file, path.name)
    except FileNotFoundError:
        message = _("There is no file “{file}”. Check its name and folder.")
        raise InputError(message.format(file=path)) from None
    except OSError as error:
        if path.is_dir():
            message = _("“{file}” is a folder. Name a file in it.")
        else:
            message = _("“{file}” cannot be read ({reason}). Close it elsewhere, or use a copy.")
        raise InputError(message.format(file=path, reason=error.strerror)) from None


def stream_lines(stream: BinaryIO, name: str) -> Iterator[str]:
    """The lines of a stream, with any kind of line end."""
    read_some = getattr(stream, "read1", stream.read)  # what a pipe has so far
    data = stream.read(4)
    data += read_some(_CHUNK - 4) if len(data) == 4 else b""
    # A longer file is judged by its beginning, which must not end inside a character.
    sample = data
    while len(data) == _CHUNK and not sample[-2:].isascii():
        sample = sample[:-4]
    encoding = encoding_of(sample)
    if data.startswith(_WORKBOOKS):
        message = _("“{file}” is a workbook or an archive. Save the board as CSV or plain text.")
        raise InputError(message.format(file=name))
    if data.startswith(_DOCUMENTS) or "\0" in data.decode(encoding, "replace").rstrip("\0"):
        message = _("“{file}” is not plain text. Save the board as CSV or plain text.")
        raise InputError(message.format(file=name))
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("replace"), True)
    rest, count = "", 0
    while data:
        *lines, rest = (rest + decoder.decode(data)).split("\n")
        for line in lines:
            count += 1
            yield _within_limit(line, count, name)
        _within_limit(rest, count + 1, name)
        data = read_some(_CHUNK)
    yield from (rest + decoder.decode(b"", final=True)).splitlines()


def _within_limit(line: str, place: int, name: str) -> str:
    if len(line) > MAX_LINE:
        message = _(
            "Line {line} of “{file}” has more than {most} characters. Put one board on each line."
        )
        raise InputError(message.format(line=place, file=name, most=number(MAX_LINE)))
    return line


def encoding_of(data: bytes) -> str:
    """The name of the encoding of these bytes. Decode them with ``errors="replace"``."""
    from charset_normalizer import from_bytes  # Slow to import, and a typed board needs none.

    matches = from_bytes(data, cp_isolation=[*_RANKS], threshold=1 if b"\0" in data else 1000)
    fitting = (match.encoding for match in matches)
    return min(fitting, key=_RANKS.__getitem__, default="utf_8").replace("utf_8", "utf_8_sig")
