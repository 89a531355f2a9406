"""Numba, and a cache of compiled code that survives damage, full disks and other copies of us.

Numba trusts its cache files, and crashes on a damaged one. So it only ever sees a private
temporary folder, which is filled from a checksummed file of ours and saved back to it.
"""

import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.extending import intrinsic

from fifteen.solve.engine import store

_compiling = threading.Lock()
_compiled: dict[Callable[..., Any], Callable[..., Any]] = {}


def compiled(function: Callable[..., Any], signature: str) -> Callable[..., Any]:
    """The function as machine code that runs without the GIL."""
    with _compiling:
        if function not in _compiled:
            with suppress(OSError):  # There is no room for a temporary folder.
                _compiled[function] = _through_cache(function, signature)
        if function not in _compiled:
            _compiled[function] = numba.njit(signature, nogil=True)(function)
        return _compiled[function]


def _through_cache(function: Callable[..., Any], signature: str) -> Callable[..., Any]:
    python = sys.implementation.cache_tag
    path = store.code_folder() / f"{function.__name__}.{python}.numba-{numba.__version__}.bin"
    with tempfile.TemporaryDirectory(prefix="fifteen-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        for file, data in (store.read(path) or {}).items():
            (folder / file).parent.mkdir(exist_ok=True)
            (folder / file).write_bytes(data.tobytes())
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, name
        try:
            code: Any = numba.njit(signature, nogil=True, cache=True)(function)
        finally:
            numba.config.CACHE_DIR = theirs
        if code.stats.cache_misses:
            files = {f.relative_to(folder).as_posix(): f.read_bytes() for f in folder.glob("*/*")}
            store.keep(path, files)
    return code  # type: ignore[no-any-return]


def _count_ones(_typing: Any, word: Any) -> Any:
    return word(word), lambda _context, builder, _signature, args: builder.ctpop(args[0])


def _lowest_one(_typing: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], context.get_constant(numba.boolean, False))

    return word(word), generate


# Single processor instructions, for use in compiled code.
count_ones: Callable[[int], int] = intrinsic(_count_ones)
lowest_one: Callable[[int], int] = intrinsic(_lowest_one)
