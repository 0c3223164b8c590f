"""`mma`: a warp computes `D = A * B + C` from fragments whose layout in its registers is specified."""

from __future__ import annotations

from nvvmcore.define import Enum, attribute, check, convergent, f64, i32, native, operand, result, unit
from nvvmcore.dialects.llvm.types import any_struct, llvm_type
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, must_be
from nvvmcore.dialects.nvvm.chips import SM70, SM80
from nvvmcore.dialects.nvvm.matrices import (
    MMAIntOverflow,
    MMAIntOverflowAttr,
    MMALayout,
    MMALayoutAttr,
    MMAShapeAttr,
    MMATypes,
    MMATypesAttr,
    Variant,
    check_registers,
    check_result,
    f16x2,
    fragment,
    shape_name,
    sizes,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from nvvmcore.define import Record, TypeInfo
    from nvvmcore.dialects.nvvm.matrices import Fragment, Shape


class MMAB1Op(Enum):
    """How single bits are multiplied before the ones among them are counted."""

    none, xor_popc, and_popc = Enum.cases(3)


class MMAB1OpAttr(NVVMEnumAttr, name="mma_b1op", enum=MMAB1Op):
    """PTX's `.xor.popc` and `.and.popc`."""


class MMAKind(Enum):
    """A family of element types that may be mixed in one product."""

    f8f6f4 = Enum.case(0)


class MMAKindAttr(NVVMEnumAttr, name="mma_kind", enum=MMAKind):
    """PTX's `.kind` on `mma.sp`."""


class MmaVariant(Variant):
    """A row of the tables of `mma`. `bits` is the room that an element of A or B takes, if not the usual.

    A sparse row has `selectors`: for each shape, how many groups of threads could supply the metadata.
    """

    def __init__(
        self,
        inputs: str,
        accumulators: str,
        *shapes: Shape,
        selectors: Sequence[int] = (),
        bits: int | None = None,
    ) -> None:
        super().__init__(inputs, accumulators, *shapes)
        self.selectors = dict(zip(shapes, selectors, strict=False))
        self.bits = bits


NARROW_FLOATS = "e4m3 e5m2 e3m2 e2m3 e2m1"

DENSE = (
    MmaVariant("f16", "f16 f32", (8, 8, 4), (16, 8, 8), (16, 8, 16)),
    MmaVariant("bf16", "f32", (16, 8, 8), (16, 8, 16)),
    MmaVariant("tf32", "f32", (16, 8, 4), (16, 8, 8)),
    MmaVariant("f64", "f64", (8, 8, 4)),
    MmaVariant("s8 u8", "s32", (8, 8, 16), (16, 8, 16), (16, 8, 32)),
    MmaVariant("s4 u4", "s32", (8, 8, 32), (16, 8, 32), (16, 8, 64)),
    MmaVariant("b1", "s32", (8, 8, 128), (16, 8, 128), (16, 8, 256)),
)
SPARSE = (
    MmaVariant("f16", "f16 f32", (16, 8, 16), (16, 8, 32), selectors=(4, 2)),
    MmaVariant("bf16", "f32", (16, 8, 16), (16, 8, 32), selectors=(4, 2)),
    MmaVariant("tf32", "f32", (16, 8, 8), (16, 8, 16), selectors=(4, 2)),
    MmaVariant("s8 u8", "s32", (16, 8, 32), (16, 8, 64), selectors=(2, 1)),
    MmaVariant("s4 u4", "s32", (16, 8, 64), (16, 8, 128), selectors=(2, 1)),
    MmaVariant(NARROW_FLOATS, "f16 f32", (16, 8, 64), selectors=(1,)),
)


def _shown_by(registers: Fragment) -> str | None:
    return {f16x2: "f16", f64: "f64"}.get(registers[0]) if registers else None


class Product:
    """The signature of one `mma` op.

    The element type of registers of f16 or f64 need not be named, and for B the name is then ignored.
    """

    def __init__(
        self, shape: Record, a_type: MMATypes | None, b_type: MMATypes | None, *registers: Fragment
    ) -> None:
        self.shape = sizes(shape)
        self.a, self.b, self.c = registers
        self.a_type = _shown_by(self.a) if a_type is None else a_type.spelling
        self.b_type = _shown_by(self.b) or (None if b_type is None else b_type.spelling)

    @property
    def is_by_quad_pairs(self) -> bool:
        """Whether the warp computes four products, each in eight threads, as Volta's tensor cores do."""
        return self.a_type == "f16" and self.shape == (8, 8, 4)

    def check(self, table: Sequence[MmaVariant], res: TypeInfo, selector: object = None) -> str | None:
        """Complain unless a row of the table allows the product, and the registers are that row's."""
        a_type, b_type = self.a_type, self.b_type
        if a_type is None or b_type is None:
            name = "B" if a_type else "A"
            return f"{name}'s registers do not show its element type, so it needs `multiplicand{name}PtxType`"
        row = next((row for row in table if a_type in row.inputs), None)
        if row is None:
            return must_be("the element type of A", a_type, *(name for row in table for name in row.inputs))
        if self.shape not in row.shapes:
            return must_be(f"with {a_type}, the shape", shape_name(self.shape), *map(shape_name, row.shapes))

        (m, n, k), threads = self.shape, 8 if self.is_by_quad_pairs else 32
        kept = k // 2 if row.selectors else k
        a, b = (fragment(a_type, count, threads=threads, bits=row.bits) for count in (m * kept, k * n))
        sums = [fragment(name, m * n, threads=threads) for name in row.accumulators]
        # Only quad pairs can widen the sums, from f16 in C to f32 in D.
        return (
            check_registers("A", self.a, a)
            or must_be(f"with {a_type} in A, the element type of B", b_type, *row.inputs)
            or check_registers("B", self.b, b)
            or check_registers("C", self.c, *sums)
            or check_result(res, *(sums[sums.index(self.c) :] if self.is_by_quad_pairs else [self.c]))
            or self._check_selector(row, selector)
        )

    def _check_selector(self, row: MmaVariant, selector: object) -> str | None:
        if not isinstance(selector, int):
            return None
        return must_be("for this shape and type, the selector", selector, *range(row.selectors[self.shape]))

    def check_overflow(self, overflow: MMAIntOverflow | None) -> str | None:
        """Complain unless a product of integers says what overflow does, and no other saturates."""
        if self.a_type in ("s8", "u8", "s4", "u4"):
            return f"with {self.a_type} it needs `intOverflowBehavior`" if overflow is None else None
        if overflow is MMAIntOverflow.satfinite:
            return f"`satfinite` is for products of 4-bit and 8-bit integers, not of {self.a_type}"
        return None


class WarpProductOp(NVVMOp):
    """An `mma` op. Every thread of the warp gives its share of A, B and C, and gets its share of D."""

    res = result(any_struct)
    shape = attribute(MMAShapeAttr)
    traits = (convergent,)
    syntax = native("nvvm.mma")


class MmaOp(WarpProductOp, name="mma.sync", since=SM70):
    """Multiply two dense matrices and add a third, across a warp."""

    b1Op = attribute(MMAB1OpAttr, optional=True)
    intOverflowBehavior = attribute(MMAIntOverflowAttr, optional=True)
    layoutA = attribute(MMALayoutAttr)
    layoutB = attribute(MMALayoutAttr)
    multiplicandAPtxType = attribute(MMATypesAttr, optional=True)
    multiplicandBPtxType = attribute(MMATypesAttr, optional=True)
    operandA = operand(llvm_type, variadic=True)
    operandB = operand(llvm_type, variadic=True)
    operandC = operand(llvm_type, variadic=True)

    @check
    def is_an_instruction(
        res: TypeInfo,
        shape: Record,
        b1Op: MMAB1Op | None,
        intOverflowBehavior: MMAIntOverflow | None,
        layoutA: MMALayout,
        layoutB: MMALayout,
        multiplicandAPtxType: MMATypes | None,
        multiplicandBPtxType: MMATypes | None,
        operandA: Fragment,
        operandB: Fragment,
        operandC: Fragment,
    ) -> str | None:
        product = Product(shape, multiplicandAPtxType, multiplicandBPtxType, operandA, operandB, operandC)
        if complaint := product.check(DENSE, res) or product.check_overflow(intOverflowBehavior):
            return complaint
        if product.a_type == "b1" and b1Op in (None, MMAB1Op.none):
            return "with b1 it needs a `b1Op` of xor_popc or and_popc"
        if (layoutA, layoutB) != (MMALayout.row, MMALayout.col) and not product.is_by_quad_pairs:
            return "the layouts must be row for A and col for B; only m8n8k4 with f16 has others"
        return None


class MmaSpOp(WarpProductOp, name="mma.sp.sync", since=SM80):
    """Multiply and add across a warp, where half of A is zeros that are left out.

    The metadata places the other half, and the selector, a constant, picks the threads that supply it.
    """

    intOverflowBehavior = attribute(MMAIntOverflowAttr, optional=True)
    multiplicandAPtxType = attribute(MMATypesAttr, optional=True)
    multiplicandBPtxType = attribute(MMATypesAttr, optional=True)
    orderedMetadata = attribute(unit)
    kind = attribute(MMAKindAttr, optional=True)
    operandA = operand(llvm_type, variadic=True)
    operandB = operand(llvm_type, variadic=True)
    operandC = operand(llvm_type, variadic=True)
    sparseMetadata = operand(i32)
    sparsitySelector = operand(i32)

    @check
    def is_an_instruction(
        res: TypeInfo,
        shape: Record,
        intOverflowBehavior: MMAIntOverflow | None,
        multiplicandAPtxType: MMATypes | None,
        multiplicandBPtxType: MMATypes | None,
        orderedMetadata: bool,
        operandA: Fragment,
        operandB: Fragment,
        operandC: Fragment,
        sparsitySelector_value: object,
    ) -> str | None:
        product = Product(shape, multiplicandAPtxType, multiplicandBPtxType, operandA, operandB, operandC)
        if complaint := product.check(SPARSE, res, sparsitySelector_value):
            return complaint
        is_plain_f8 = {product.a_type, product.b_type} <= {"e4m3", "e5m2"} and f16x2 not in operandC
        if product.a_type in NARROW_FLOATS.split() and not (is_plain_f8 or orderedMetadata):
            return "it needs `orderedMetadata` for 4-bit and 6-bit floats, and to sum 8-bit floats in f16"
        return product.check_overflow(intOverflowBehavior)
