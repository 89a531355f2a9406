"""The licences of all that goes into a download, found from the files that go into it."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

_LICENCE = re.compile(r"(^|[/_.-])(licen[cs]es?|copying|notice)\b(?!.*\.pyc?$)", re.IGNORECASE)
_HEAD = """\
Fifteen is built with the packages below, each under its own licence.
The terms of tkdnd stand at the head of its files, in tkinterdnd2/tkdnd.
"""


class Package(NamedTuple):
    title: str
    files: frozenset[Path]
    licences: tuple[Path, ...]


def notices(
    files: Iterable[Path], own: Iterable[Path] = (), known: Iterable[Package] | None = None
) -> str:
    """The licence texts of the packages that own these files. Those under ``own`` are ours.

    The build stops at a file that no package owns, and at a package with no licence text.
    """
    left = {file.resolve() for file in files}
    left -= {file for folder in own for file in left if file.is_relative_to(folder.resolve())}
    used = []
    for package in [*wheels(), *conda_packages()] if known is None else known:
        if left & package.files:
            left -= package.files
            used += [package] * (not package.title.startswith("fifteen "))
    if left:
        sys.exit(f"No package owns these files, so their licence is unknown: {sorted(left)[:20]}")
    if bare := [package.title for package in used if not package.licences]:
        sys.exit(f"These packages have no licence text: {bare}")
    used.sort(key=lambda package: package.title.lower())
    parts = [_HEAD, *(f"  {package.title}" for package in used)]
    for package in used:
        parts.append(f"\n{'=' * 80}\n{package.title}\n{'=' * 80}")
        for path in package.licences:
            parts += [f"\n--- {path.name}\n", path.read_text("utf-8", "replace")]
    return "\n".join(parts)


def wheels() -> Iterator[Package]:
    for wheel in metadata.distributions():
        paths = {str(file): Path(str(file.locate())).resolve() for file in wheel.files or ()}
        texts = [path for name, path in sorted(paths.items()) if _LICENCE.search(name)]
        yield Package(f"{wheel.name} {wheel.version}", frozenset(paths.values()), tuple(texts))


def conda_packages() -> Iterator[Package]:
    """Python itself, Tk, and the libraries that they link to."""
    prefix = Path(sys.base_prefix)
    for path in prefix.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        texts = sorted(Path(record["extracted_package_dir"], "info/licenses").rglob("*"))
        texts += [prefix / name for name in record["files"] if name.startswith("share/licenses/")]
        yield Package(
            f"{record['name']} {record['version']} ({record['license']})",
            frozenset((prefix / name).resolve() for name in record["files"]),
            tuple(text for text in texts if text.is_file()),
        )
