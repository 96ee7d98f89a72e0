"""Explicit vectors for the Numba kernels.

A `Vector` is a row of integers that lives in registers. Python's operators work on it lane by
lane, and a plain integer operand stands for itself in every lane. It compiles to LLVM's portable
vector instructions, so one kernel serves every processor. Loads and stores are unchecked.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias, cast

import numpy as np
from llvmlite import ir
from numba.core import cgutils, errors, types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

Vector: TypeAlias = Any  # It exists only inside compiled code, where mypy cannot follow.

CACHE_LINE = 64


def aligned(size: int, dtype: type[np.integer[Any]]) -> NDArray[Any]:
    """Return zeros that start on a cache line, so that no vector straddles two."""
    length = size * np.dtype(dtype).itemsize
    raw = np.zeros(length + CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % CACHE_LINE
    return raw[start : start + length].view(dtype)


def instruction(typer: Callable[..., Any]) -> Callable[..., Vector]:
    """Make a compiled function from one that takes types and returns a signature and an emitter."""
    return cast(Callable[..., Vector], intrinsic(prefer_literal=True)(typer))


@instruction
def align_stack(_: Any) -> Any:
    """Start the calling kernel's stack on a cache line.

    LLVM aligns a spilled vector to 16 bytes only. One that straddles a page halves the speed.
    """

    def emit(context: Any, builder: Any, *_: Any) -> Any:
        builder.function.attributes.add("noinline")  # Inlining would lose the alignment.
        builder.function.attributes.alignstack = CACHE_LINE
        return context.get_dummy_value()

    return types.none(), emit


class VectorType(types.Type):  # type: ignore[misc]
    """Numba's type for a vector of `lanes` integers, each of the type `lane`."""

    def __init__(self, lane: Any, lanes: int) -> None:
        self.lane, self.lanes = lane, lanes
        self.llvm = ir.VectorType(ir.IntType(lane.bitwidth), lanes)
        super().__init__(f"Vector({lanes} x {lane})")


@register_model(VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: VectorType) -> None:
        super().__init__(manager, kind, kind.llvm)


def constant(lanes: Any) -> int:
    """Return a number of lanes, which must be known when compiling."""
    if not isinstance(lanes, types.IntegerLiteral):
        raise errors.TypingError("the number of lanes must be a constant")
    return int(lanes.literal_value)


def rearranged(builder: Any, first: Any, second: Any, lanes: Any) -> Any:
    """Pick these lanes from two vectors, numbering the second's after the first's."""
    picks = ir.Constant(ir.VectorType(ir.IntType(32), len(lanes)), list(lanes))
    return builder.shuffle_vector(first, second, picks)


def as_vector(builder: Any, value: Any, kind: VectorType) -> Any:
    """Make a `kind` by repeating an integer or a shorter vector, and resizing each lane."""
    if not isinstance(value.type, ir.VectorType):
        value = builder.bitcast(value, ir.VectorType(value.type, 1))
    if value.type.count != kind.lanes:
        value = rearranged(builder, value, value, [n % value.type.count for n in range(kind.lanes)])
    if value.type.element.width >= kind.lane.bitwidth:
        return builder.trunc(value, kind.llvm)
    return (builder.sext if kind.lane.signed else builder.zext)(value, kind.llvm)


def _address(context: Any, builder: Any, signature: Any, args: Any, kind: VectorType) -> Any:
    """Point at `array[*index]`, given a call that starts with those two arguments."""
    array_type, index_type = signature.args[:2]
    array = context.make_array(array_type)(context, builder, args[0])
    parts = zip(cgutils.unpack_tuple(builder, args[1]), index_type, strict=True)
    index = [context.cast(builder, part, part_type, types.intp) for part, part_type in parts]
    pointer = cgutils.get_item_pointer(context, builder, array_type, array, index)
    return builder.bitcast(pointer, kind.llvm.as_pointer())


def call_llvm(builder: Any, name: str, result: Any, *args: Any) -> Any:
    """Call one of LLVM's intrinsic functions."""
    kind = args[0].type
    signature = ir.FunctionType(result, [arg.type for arg in args])
    name = f"llvm.{name}" + ("" if "x86" in name else f".v{kind.count}i{kind.element.width}")
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), args)


@instruction
def load(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    """Read a vector that starts at a tuple `index`."""
    kind = VectorType(array.dtype, constant(lanes))

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args, kind), align=1)

    return kind(array, index, lanes), emit


@instruction
def store(_: Any, array: Any, index: Any, vector: Any) -> Any:
    """Write a vector that starts at a tuple `index`, with its lanes cut or widened to fit."""
    kind = VectorType(array.dtype, vector.lanes)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        address = _address(context, builder, signature, args, kind)
        builder.store(as_vector(builder, args[2], kind), address, align=1)

    return types.void(array, index, vector), emit


@instruction
def vector(_: Any, value: Any, dtype: Any, lanes: Any) -> Any:
    """Repeat an integer, or convert a vector's lanes."""
    kind = VectorType(dtype.dtype, constant(lanes))

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return as_vector(builder, args[0], kind)

    return kind(value, dtype, lanes), emit


@instruction
def high_part(_: Any, value: Any, dtype: Any) -> Any:
    """Narrow each lane to its highest bits. That is quicker than shifting and then converting."""
    kind = VectorType(dtype.dtype, value.lanes)
    parts = value.lane.bitwidth // kind.lane.bitwidth

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        split = builder.bitcast(args[0], ir.VectorType(kind.llvm.element, parts * kind.lanes))
        return rearranged(builder, split, split, range(parts - 1, parts * kind.lanes, parts))

    return kind(value, dtype), emit


@instruction
def count_ones(_: Any, value: Any) -> Any:
    """Count the bits that are set in each lane."""

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return call_llvm(builder, "ctpop", value.llvm, args[0])

    return value(value), emit


@instruction
def any_lane(_: Any, value: Any) -> Any:
    """Say whether any lane is not zero."""

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        bits = builder.bitcast(cgutils.is_not_null(builder, args[0]), ir.IntType(value.lanes))
        return cgutils.is_not_null(builder, bits)

    return types.boolean(value), emit


def _define(symbol: Any, signed: Callable[..., Any], unsigned: Any = None) -> None:
    """Give vectors an operator, from a function of LLVM's builder and the two operands."""

    def result_type(left: Any, right: Any) -> Any:
        return next((kind for kind in (left, right) if isinstance(kind, VectorType)), None)

    def emit(_: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = signature.return_type
        build = unsigned if unsigned and not kind.lane.signed else signed
        return build(builder, *(as_vector(builder, arg, kind) for arg in args))

    type_callable(symbol)(lambda _: result_type)
    for operands in (
        (VectorType, VectorType),
        (VectorType, types.Integer),
        (types.Integer, VectorType),
    ):
        lower_builtin(symbol, *operands)(emit)


def _comparison(symbol: str) -> Callable[..., Any]:
    """A comparison gives a mask: all ones in the lanes where it holds, and zero elsewhere."""
    return lambda builder, a, b: builder.sext(builder.icmp_signed(symbol, a, b), a.type)


for _symbols, _build in (
    ((operator.add, operator.iadd), ir.IRBuilder.add),
    ((operator.sub, operator.isub), ir.IRBuilder.sub),
    ((operator.mul,), ir.IRBuilder.mul),
    ((operator.and_, operator.iand), ir.IRBuilder.and_),
    ((operator.or_, operator.ior), ir.IRBuilder.or_),
    ((operator.xor,), ir.IRBuilder.xor),
    ((operator.lshift,), ir.IRBuilder.shl),
    ((operator.eq,), _comparison("==")),
    ((operator.ne,), _comparison("!=")),
):
    for _symbol in _symbols:
        _define(_symbol, _build)
_define(operator.rshift, ir.IRBuilder.ashr, ir.IRBuilder.lshr)
