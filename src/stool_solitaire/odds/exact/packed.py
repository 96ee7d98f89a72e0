"""Vector instructions for the exact count, which keeps two 16-bit residues in each 32-bit lane."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types

from stool_solitaire.odds.compiler import FEATURES
from stool_solitaire.odds.compiler.vectors import (
    VectorType,
    as_vector,
    call_llvm,
    constant,
    instruction,
    rearranged,
)

# The processor feature, LLVM's name for the instruction, and how many 16-bit halves it takes.
_X86_DOTS = [
    ("+avx512bw", "x86.avx512.pmaddw.d.512", 32),
    ("+avx2", "x86.avx2.pmadd.wd", 16),
]


def _joined(builder: Any, parts: list[Any]) -> Any:
    """Join vectors end to end."""
    while len(parts) > 1:
        both = range(2 * parts[0].type.count)
        parts = [rearranged(builder, parts[n], parts[n + 1], both) for n in range(0, len(parts), 2)]
    return parts[0]


def _packed_order(lanes: int) -> list[int]:
    """Return the order of lanes after `pack`: the first four of every eight, then the others.

    Processors can make this order without moving anything between 128-bit parts, which is slow.
    """
    return sorted(range(lanes), key=lambda lane: lane & 4)


def _riffle(lanes: int) -> list[int]:
    """Return the order that takes lanes from two vectors in turn, each in packed order."""
    return [lane + side for lane in _packed_order(lanes) for side in (0, lanes)]


@instruction
def pack(_: Any, low: Any, high: Any) -> Any:
    """Make 32-bit lanes, in an order of their own, from two vectors of 16-bit halves."""
    kind = VectorType(types.int32, low.lanes)
    order = _riffle(low.lanes)

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.bitcast(rearranged(builder, args[0], args[1], order), kind.llvm)

    return kind(low, high), emit


@instruction
def unpack(_: Any, packed: Any) -> Any:
    """Return the low halves, in the order that they had before `pack`."""
    lanes = packed.lanes
    order = [2 * _packed_order(lanes).index(lane) for lane in range(lanes)]

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        halves = builder.bitcast(args[0], ir.VectorType(ir.IntType(16), 2 * lanes))
        return rearranged(builder, halves, halves, order)

    return VectorType(types.int16, lanes)(packed), emit


@instruction
def columns(_: Any, array: Any, starts: Any, lanes: Any) -> Any:
    """Transpose: return eight vectors, of which the nth holds `array[starts[lane] + n]`."""
    kind, row = VectorType(array.dtype, constant(lanes)), VectorType(array.dtype, 8)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        data = context.make_array(array)(context, builder, args[0]).data
        offsets = context.make_array(starts)(context, builder, args[1]).data
        parts = []
        for lane in range(kind.lanes):
            start = builder.gep(data, [builder.load(builder.gep(offsets, [cgutils.intp_t(lane)]))])
            parts.append(builder.load(builder.bitcast(start, row.llvm.as_pointer()), align=1))
        parts = [_joined(builder, parts[n::8]) for n in range(8)]
        order = _riffle(kind.lanes)
        for _ in range(3):  # Three riffles transpose each square of eight by eight.
            parts = [
                rearranged(builder, parts[n], parts[n + 4], half)
                for n in range(4)
                for half in (order[: kind.lanes], order[kind.lanes :])
            ]
        return context.make_tuple(builder, signature.return_type, parts)

    return types.UniTuple(kind, 8)(array, starts, lanes), emit


@instruction
def dot(_: Any, left: Any, right: Any) -> Any:
    """Multiply the low halves of 32-bit lanes, and the high halves, as signed, and add the two."""

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        halves = [builder.bitcast(a, ir.VectorType(ir.IntType(16), 2 * left.lanes)) for a in args]

        def pick(lanes: range) -> list[Any]:
            return [rearranged(builder, half, half, lanes) for half in halves]

        # x86 has an instruction for this, which LLVM often fails to see in the portable form.
        for feature, name, width in _X86_DOTS:
            if feature in FEATURES:
                result = ir.VectorType(ir.IntType(32), width // 2)
                starts = range(0, 2 * left.lanes, width)
                parts = [
                    call_llvm(builder, name, result, *pick(range(n, n + width))) for n in starts
                ]
                return _joined(builder, parts)
        low, high = (
            builder.mul(*(builder.sext(h, left.llvm) for h in pick(range(side, 2 * left.lanes, 2))))
            for side in (0, 1)
        )
        return builder.add(low, high)

    return left(left, right), emit


@instruction
def scaled(_: Any, value: Any, factor: Any) -> Any:
    """Multiply 32-bit lanes by a float32, and round. The result must be under 2**22."""

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        floats = ir.VectorType(ir.FloatType(), value.lanes)
        factors = as_vector(builder, builder.bitcast(args[1], ir.IntType(32)), value)
        product = builder.fmul(
            builder.sitofp(args[0], floats), builder.bitcast(factors, floats), flags=["contract"]
        )
        # Floats this large have no fraction, so adding one rounds, and the low bits are the result.
        large = ir.Constant(floats, [1.5 * 2**23] * value.lanes)
        total = builder.fadd(product, large, flags=["contract"])
        return builder.sub(builder.bitcast(total, value.llvm), builder.bitcast(large, value.llvm))

    return value(value, types.float32), emit
