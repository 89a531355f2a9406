"""Compiles a loop once, and from then on loads its machine code from the cache.

Numba has a cache of its own, but importing Numba to read it takes longer than solving a hundred
boards, and a damaged file in it crashes Python. The loops use only numbers and pointers, so
their code stands alone, and LLVM can load it without Numba.
"""

import ctypes
import gc
import inspect
import re
import threading
import zlib
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import Any

from fifteen.solve.engine import cache_files

Loop = Callable[..., int]

_SOURCES = "kernels.py", "beam_kernels.py", "instructions.py", "compiler.py", "machine_code.py"

_lock = threading.RLock()
_loops: "dict[Loop, Compiled]" = {}
_owners: list[object] = []  # Code lives as long as the object that holds it.
_ordered: set[Loop] = set()  # of `compile_in_background`
_compilers: list[threading.Thread] = []


class NoCompilerError(Exception):
    """Numba cannot be used here. The message says why."""


class Compiled:
    """A loop's machine code. It is called as the loop is, with NumPy arrays, and frees the GIL."""

    def __init__(self, address: int, kinds: list[str]) -> None:
        types = [ctypes.c_void_p if kind else ctypes.c_int64 for kind in kinds]
        self._function, self._kinds = ctypes.CFUNCTYPE(ctypes.c_int64, *types)(address), kinds

    def __call__(self, *arguments: Any) -> int:
        return int(self._function(*self._plain(arguments)))

    def with_last(self, *arrays: Any) -> Loop:
        """The loop with these as its last arguments, checked once. The rest must be numbers."""
        pointers = self._plain(arrays)
        # The default keeps the arrays alive for as long as their pointers are.
        return lambda *numbers, _arrays=arrays: int(self._function(*numbers, *pointers))

    def _plain(self, last: Sequence[Any]) -> list[int]:
        plain = list(last)
        for place, (kind, array) in enumerate(zip(self._kinds[-len(last) :], last, strict=True)):
            if kind:
                if array.dtype != kind or not array.flags.c_contiguous:
                    raise TypeError(f"Argument {place} must be a contiguous array of {kind}.")
                plain[place] = array.ctypes.data
        return plain


def fast(loop: Loop) -> Compiled:
    """The loop as machine code: from memory, from the cache, or else compiled now."""
    if loop not in _loops:
        with _lock:
            if loop not in _loops:
                _loops[loop] = Compiled(_load(loop) or _compile(loop), _kinds(loop))
    return _loops[loop]


def is_ready(loop: Loop) -> bool:
    """Whether the loop's machine code is in memory."""
    return loop in _loops


def load_saved(loops: Sequence[Loop]) -> None:
    """Load those of these loops that are in the cache. This never waits for a compiler."""
    if _lock.acquire(blocking=False):
        try:
            for loop in loops:
                if loop not in _loops and (address := _load(loop)):
                    _loops[loop] = Compiled(address, _kinds(loop))
        except NoCompilerError:
            pass
        finally:
            _lock.release()


def compile_in_background(loops: Sequence[Loop]) -> None:
    """Have a thread make these loops ready, unless that was tried before."""

    def work() -> None:
        with suppress(NoCompilerError, MemoryError):  # The caller does without them.
            for loop in missing:
                fast(loop)

    if missing := [loop for loop in loops if loop not in _loops and loop not in _ordered]:
        _ordered.update(missing)
        # Not a daemon: Python waits for it at exit, and the next run finds the code.
        thread = threading.Thread(target=work, name="compiler", daemon=False)
        with suppress(RuntimeError):  # There are no threads to be had.
            thread.start()
            _compilers.append(thread)


def under_way() -> list[threading.Thread]:
    """The threads of `compile_in_background` that are not done yet."""
    return [thread for thread in _compilers if thread.is_alive()]


def _kinds(loop: Loop) -> list[str]:
    """For each parameter, the NumPy type of its array; or "" for a number."""
    hints = inspect.get_annotations(loop)
    return [getattr(hints[name], "__metadata__", [""])[0] for name in hints][:-1]


def _path(loop: Loop) -> Path:
    return cache_files.code_folder() / f"{loop.__name__}-{_fingerprint()}.bin"


def _load(loop: Loop) -> int | None:
    """The address of the loop's saved code, if there is any that is sound."""
    if saved := cache_files.read(_path(loop)):
        return _link(saved["name"].tobytes().decode(), saved["code"].tobytes())
    return None


def _compile(loop: Loop) -> int:
    """Compile the loop, save its code, and return the address."""
    with ExitStack() as stack:
        if gc.isenabled():  # Numba makes so many objects that collecting takes a tenth of its time.
            gc.disable()
            stack.callback(gc.enable)
            if not gc.get_freeze_count():  # Make the objects old, so that collections skip them.
                stack.callback(gc.unfreeze)
                stack.callback(gc.freeze)
        function = _compiler().translate(loop, _kinds(loop))
    name, text = function.native_name, function.inspect_llvm()
    if _calls_out(text):  # A later Numba might do this. Then its own copy must serve.
        _owners.append(function)
        return int(function.address)
    code = _machine().emit_object(_llvm().parse_assembly(text))
    cache_files.keep(_path(loop), {"name": name.encode(), "code": code})
    return _link(name, code)


def _link(name: str, code: bytes) -> int:
    llvm = _llvm()
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    _owners.append(engine)
    return int(engine.get_function_address(name))


def _calls_out(text: str) -> bool:
    """Whether this LLVM code needs anything from outside itself but LLVM's own functions."""
    return bool(re.search(r'^declare [^@]*@"?(?!"?llvm\.)|^@\S+ = external ', text, re.MULTILINE))


def _machine() -> Any:
    """This processor, described as Numba describes it for code that is made on the spot."""
    llvm = _llvm()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    return target.create_target_machine(
        cpu=llvm.get_host_cpu_name(),
        features=_features(),
        opt=3,
        reloc="static" if target.name.startswith("x86") else "default",
        codemodel="jitdefault",
        jit=True,
    )


def _features() -> str:
    try:
        return str(_llvm().get_host_cpu_features().flatten())
    except RuntimeError:  # LLVM cannot tell on every system.
        return ""


@cache
def _fingerprint() -> str:
    """Differs wherever saved code would not do: on another processor, or after an update."""
    llvm = _llvm()
    facts = llvm.llvm_version_info, llvm.get_process_triple(), llvm.get_host_cpu_name(), _features()
    sources = [Path(__file__).with_name(name).read_bytes() for name in _SOURCES]
    return f"{zlib.crc32(b''.join([repr(facts).encode(), *sources])):08x}"


@cache
def _llvm() -> Any:
    try:
        import llvmlite.binding as llvm

        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
    except Exception as error:  # A broken install raises OSError, among others.
        raise NoCompilerError(_first_line(error)) from error
    return llvm


def _compiler() -> Any:
    try:
        from fifteen.solve.engine import compiler
    except Exception as error:
        raise NoCompilerError(_first_line(error)) from error
    return compiler


def _first_line(error: Exception) -> str:
    return str(error).strip().split("\n")[0].rstrip(".") or type(error).__name__
