"""From bytes to lines of text, whichever editor or spreadsheet saved them."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from fifteen.errors import InputError
from fifteen.i18n import _, number

MAX_LINE = 1_000_000  # characters; a file may have any number of lines

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DOCUMENTS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"{\\rtf", b"\x1f\x8b")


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
    data = stream.read(4)
    read_some = getattr(stream, "read1", stream.read)  # what a pipe has so far
    data += read_some(4096) if len(data) == 4 else b""
    decoder = io.IncrementalNewlineDecoder(_decoder(data, name), translate=True)
    rest, count = "", 0
    while data:
        *lines, rest = (rest + decoder.decode(data)).split("\n")
        for line in lines:
            count += 1
            yield _within_limit(line, count, name)
        _within_limit(rest, count + 1, name)
        data = read_some(65_536)
    yield from (rest + decoder.decode(b"", final=True)).splitlines()


def _within_limit(line: str, place: int, name: str) -> str:
    if len(line) > MAX_LINE:
        message = _(
            "Line {line} of “{file}” has more than {most} characters. Put one board on each line."
        )
        raise InputError(message.format(line=place, file=name, most=number(MAX_LINE)))
    return line


def _decoder(start: bytes, name: str) -> codecs.IncrementalDecoder:
    encoding = next((encoding for mark, encoding in _MARKS if start.startswith(mark)), None)
    if encoding is None and re.match(rb"([^\0]\0){2}", start):
        encoding = "utf-16-le"
    elif encoding is None and re.match(rb"(\0[^\0]){2}", start):
        encoding = "utf-16-be"
    if encoding:
        return codecs.getincrementaldecoder(encoding)("replace")
    if start.startswith(_WORKBOOKS):
        message = _("“{file}” is a workbook or an archive. Save the board as CSV or plain text.")
        raise InputError(message.format(file=name))
    if start.startswith(_DOCUMENTS) or b"\0" in start.rstrip(b"\0"):
        message = _("“{file}” is not plain text. Save the board as CSV or plain text.")
        raise InputError(message.format(file=name))
    codecs.register_error("fifteen-windows", _as_windows_text)
    return codecs.getincrementaldecoder("utf-8-sig")("fifteen-windows")


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """What is not UTF-8 was most likely saved by an older Windows program."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end
