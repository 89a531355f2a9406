"""Numba turns a loop into LLVM code. This is the only module that imports it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numba
from llvmlite import ir
from numba.extending import lower_builtin, type_callable

from fifteen.solve.engine import instructions

if numba.config.DISABLE_JIT:
    raise ImportError("NUMBA_DISABLE_JIT is set")

_WORD, _POINTER, _INTEGER = numba.int64, numba.types.CPointer, numba.types.Integer


def translate(function: Callable[..., int], kinds: list[str]) -> Any:
    """The function as a C function. A kind is "" for a number, or a pointer's NumPy type."""
    arguments = [_POINTER(getattr(numba, kind)) if kind else _WORD for kind in kinds]
    return numba.cfunc(_WORD(*arguments), error_model="numpy")(function)


def _count_ones(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.ctpop(args[0])


def _lowest_one(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.cttz(args[0], ir.IntType(1)(1))


def _prefetch(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    address, small = builder.gep(args[0], [args[1]]), ir.IntType(32)
    shape = ir.FunctionType(ir.VoidType(), [address.type, small, small, small])
    function = builder.module.declare_intrinsic("llvm.prefetch", [address.type], shape)
    builder.call(function, [address, small(0), small(3), small(1)])  # read, keep, data
    return context.get_dummy_value()


def _copy(items: int, context: Any, builder: Any, signature: Any, args: Any) -> Any:
    block = ir.VectorType(context.get_data_type(signature.args[0].dtype), items).as_pointer()
    target, source = (builder.bitcast(builder.gep(args[i], [args[i + 1]]), block) for i in (0, 2))
    builder.store(builder.load(source, align=1), target, align=1)
    return context.get_dummy_value()


def _teach(function: Any, typer: Any, code: Any, *arguments: Any) -> None:
    type_callable(function)(lambda _context: typer)
    lower_builtin(function, *arguments)(code)


_teach(instructions.count_ones, lambda word: _WORD, _count_ones, _INTEGER)
_teach(instructions.lowest_one, lambda word: _WORD, _lowest_one, _INTEGER)
_teach(instructions.prefetch, lambda array, place: numba.none, _prefetch, _POINTER, _INTEGER)
for _function, _items in [
    (instructions.copy_node, instructions.NODE),
    (instructions.copy_block, instructions.BLOCK),
]:
    _teach(
        _function,
        lambda target, at, source, start: numba.none,
        partial(_copy, _items),
        *(_POINTER, _INTEGER) * 2,
    )
