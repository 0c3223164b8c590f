"""`mma`: a warp computes `D = A * B + C` from fragments whose layout in its registers is specified."""

from __future__ import annotations

from collections.abc import Sequence

from nvvmcore.define import (
    Enum,
    Record,
    TypeInfo,
    attribute,
    check,
    convergent,
    f64,
    i32,
    native,
    operand,
    result,
    unit,
)
from nvvmcore.define.llvm_forms import Immediate, Operand, Term, llvm_form
from nvvmcore.dialects.llvm.types import any_struct, llvm_type
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, call, must_be
from nvvmcore.dialects.nvvm.chips import SM70, SM75, SM80, SM89, Chips, only
from nvvmcore.dialects.nvvm.matrices import (
    Fragment,
    MMAIntOverflow,
    MMAIntOverflowAttr,
    MMALayout,
    MMALayoutAttr,
    MMAShapeAttr,
    MMATypes,
    MMATypesAttr,
    Registers,
    Shape,
    Variant,
    check_registers,
    check_result,
    f16x2,
    fragment,
    shape_name,
    sizes,
)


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
# The dense products that chips before sm_80 have.
_OLDER: dict[tuple[str | None, Shape], Chips] = {
    ("f16", (8, 8, 4)): SM70.from_ptx(64),
    ("f16", (16, 8, 8)): SM75.from_ptx(65),
    **{(name, (8, 8, k)): SM75.from_ptx(65) for name, k in (("s8", 16), ("u8", 16), ("s4", 32), ("u4", 32))},
}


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

    @classmethod
    def of(
        cls, shape: Record, a_type: MMATypes | None, b_type: MMATypes | None, *operands: Registers
    ) -> Product:
        """Describe the product of some operands."""
        return cls(shape, a_type, b_type, *(tuple(one.type for one in registers) for registers in operands))

    def type_names(self, res: TypeInfo, overflow: MMAIntOverflow | None) -> str:
        """Spell the end of an intrinsic's name: the element types that tell it from others."""
        d_type, c_type = ("f16" if f16x2 in sums else "f32" for sums in (res.members or (), self.c))
        if self.a_type == "f16":
            return f"{d_type}.{c_type}"
        if self.a_type in NARROW_FLOATS.split():
            return f"{d_type}.{self.a_type}.{self.b_type}.{c_type}"
        inputs = f"{self.a_type}" if self.a_type == self.b_type else f"{self.a_type}.{self.b_type}"
        return "satfinite." * (overflow is MMAIntOverflow.satfinite) + inputs

    @property
    def needs_a_kind(self) -> bool:
        """Whether it is a product of narrow floats that only `.kind::f8f6f4` has."""
        is_plain_f8 = {self.a_type, self.b_type} <= {"e4m3", "e5m2"} and f16x2 not in self.c
        return self.a_type in NARROW_FLOATS.split() and not is_plain_f8


class WarpProductOp(NVVMOp):
    """An `mma` op. Every thread of the warp gives its share of A, B and C, and gets its share of D."""

    res = result(any_struct)
    shape = attribute(MMAShapeAttr)
    traits = (convergent,)
    syntax = native("nvvm.mma")


class MmaOp(WarpProductOp, name="mma.sync", since=SM70.from_ptx(64)):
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

    @llvm_form
    def _form(
        res: TypeInfo,
        shape: Record,
        b1Op: MMAB1Op | None,
        intOverflowBehavior: MMAIntOverflow | None,
        layoutA: MMALayout,
        layoutB: MMALayout,
        multiplicandAPtxType: MMATypes | None,
        multiplicandBPtxType: MMATypes | None,
        operandA: Registers,
        operandB: Registers,
        operandC: Registers,
    ) -> Term:
        product = Product.of(shape, multiplicandAPtxType, multiplicandBPtxType, operandA, operandB, operandC)
        bit_op = f".{b1Op}".replace("_", ".") if product.a_type == "b1" else ""
        name = f"mma{bit_op}.{shape_name(product.shape)}.{layoutA}.{layoutB}"
        needs = SM80.from_ptx(71) if bit_op else _OLDER.get((product.a_type, product.shape), SM80)
        return call(f"{name}.{product.type_names(res, intOverflowBehavior)}", needs=needs)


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
        if product.needs_a_kind and not orderedMetadata:
            return "it needs `orderedMetadata` for 4-bit and 6-bit floats, and to sum 8-bit floats in f16"
        return product.check_overflow(intOverflowBehavior)

    @llvm_form
    def _form(
        res: TypeInfo,
        shape: Record,
        intOverflowBehavior: MMAIntOverflow | None,
        multiplicandAPtxType: MMATypes | None,
        multiplicandBPtxType: MMATypes | None,
        orderedMetadata: bool,
        kind: MMAKind | None,
        operandA: Registers,
        operandB: Registers,
        operandC: Registers,
        sparseMetadata: Operand,
        sparsitySelector: Operand,
    ) -> Term:
        product = Product.of(shape, multiplicandAPtxType, multiplicandBPtxType, operandA, operandB, operandC)
        name = f"mma.sp{'.ordered.metadata' * orderedMetadata}.{shape_name(product.shape)}.row.col"
        needs = SM80.from_ptx(85 if orderedMetadata else 71)
        if product.a_type in NARROW_FLOATS.split():
            needs = SM89.from_ptx(max(needs.ptx, 84))
            if product.needs_a_kind or (orderedMetadata and kind is not None):
                name, needs = f"{name}.kind.f8f6f4", only(120, families=True)
        operands = operandA, operandB, operandC, sparseMetadata, Immediate(sparsitySelector)
        return call(f"{name}.{product.type_names(res, intOverflowBehavior)}", operands, needs=needs)
