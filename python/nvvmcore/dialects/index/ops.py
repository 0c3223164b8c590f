"""The ops of the index dialect. A name that ends in `s` reads its operands as signed, and `u` as unsigned."""

from __future__ import annotations

from typing import ClassVar

from nvvmcore.define import (
    Dialect,
    Enum,
    EnumAttr,
    Op,
    Trait,
    TypeInfo,
    any_integer,
    attribute,
    check,
    commutative,
    constant_like,
    i1,
    index,
    native,
    no_memory_effect,
    operand,
    pure,
    result,
)

dialect = Dialect("index", constant_maker=native("index.constant"))


class IndexCmpPredicate(Enum, spelling=str.lower):
    """A relation between indices."""

    EQ, NE, SLT, SLE, SGT, SGE, ULT, ULE, UGT, UGE = Enum.cases(10)


class IndexCmpPredicateAttr(EnumAttr, dialect=dialect, name="cmp_predicate", enum=IndexCmpPredicate):
    """The relation that `index.cmp` tests."""

    syntax = "$value"


class _Binary(Op, dialect=dialect):
    lhs = operand(index)
    rhs = operand(index)
    result = result(index)
    traits: ClassVar[tuple[Trait, ...]] = (no_memory_effect,)
    syntax = "$lhs `,` $rhs attr-dict"


class _Total(_Binary):
    traits: ClassVar[tuple[Trait, ...]] = (pure,)


class _Commutative(_Total):
    traits = (commutative,)


class _Cast(Op, dialect=dialect):
    input = operand(any_integer | index)
    output = result(any_integer | index)
    traits = (pure,)
    syntax = "$input attr-dict `:` type($input) `to` type($output)"

    @check
    def one_side_is_an_index(input: TypeInfo, output: TypeInfo) -> str | None:
        if (input == index) == (output == index):
            return f"it casts between an index and an integer, not from {input} to {output}"
        return None


class AddOp(_Commutative, name="add"):
    """Add, wrapping round."""

    fold = native("int.add")


class MulOp(_Commutative, name="mul"):
    """Multiply, wrapping round."""

    fold = native("int.mul")


class MaxSOp(_Commutative, name="maxs"):
    """Give the greater of two signed values."""

    fold = native("index.maxs")


class MaxUOp(_Commutative, name="maxu"):
    """Give the greater of two unsigned values."""

    fold = native("index.maxu")


class MinSOp(_Commutative, name="mins"):
    """Give the lesser of two signed values."""

    fold = native("index.mins")


class MinUOp(_Commutative, name="minu"):
    """Give the lesser of two unsigned values."""

    fold = native("index.minu")


class AndOp(_Commutative, name="and"):
    """Keep the bits that are set in both."""

    fold = native("int.and")


class OrOp(_Commutative, name="or"):
    """Keep the bits that are set in either."""

    fold = native("int.or")


class XOrOp(_Commutative, name="xor"):
    """Keep the bits that are set in only one."""

    fold = native("int.xor")


class SubOp(_Total, name="sub"):
    """Subtract, wrapping round."""

    fold = native("int.sub")


class ShlOp(_Total, name="shl"):
    """Shift left. A shift by the width or more gives poison."""

    fold = native("index.shl")


class ShrSOp(_Total, name="shrs"):
    """Shift right, copying the sign. A shift by the width or more gives poison."""

    fold = native("index.shrs")


class ShrUOp(_Total, name="shru"):
    """Shift right, filling with zeros. A shift by the width or more gives poison."""

    fold = native("index.shru")


class DivSOp(_Binary, name="divs"):
    """Divide signed values, rounding toward zero."""

    fold = native("index.divs")


class DivUOp(_Binary, name="divu"):
    """Divide unsigned values, rounding down."""

    fold = native("index.divu")


class CeilDivSOp(_Binary, name="ceildivs"):
    """Divide signed values, rounding up."""

    fold = native("index.ceildivs")


class CeilDivUOp(_Binary, name="ceildivu"):
    """Divide unsigned values, rounding up."""

    fold = native("index.ceildivu")


class FloorDivSOp(_Binary, name="floordivs"):
    """Divide signed values, rounding down."""

    fold = native("index.floordivs")


class RemSOp(_Binary, name="rems"):
    """Give what `divs` leaves over, which has the sign of `lhs`."""

    fold = native("index.rems")


class RemUOp(_Binary, name="remu"):
    """Give what `divu` leaves over."""

    fold = native("index.remu")


class CastSOp(_Cast, name="casts"):
    """Cast to or from an index, by cutting bits off or by copying the sign."""

    fold = native("index.casts")


class CastUOp(_Cast, name="castu"):
    """Cast to or from an index, by cutting bits off or by adding zeros."""

    fold = native("index.castu")


class CmpOp(Op, dialect=dialect, name="cmp"):
    """Say whether a relation holds between two indices."""

    fold = native("index.cmp")
    pred = attribute(IndexCmpPredicateAttr)
    lhs = operand(index)
    rhs = operand(index)
    result = result(i1)
    traits = (pure,)
    syntax = "`` $pred `(` $lhs `,` $rhs `)` attr-dict"


class SizeOfOp(Op, dialect=dialect, name="sizeof"):
    """Give the number of bits in an index on the target."""

    result = result(index)
    traits = (pure,)
    syntax = "attr-dict"


class ConstantOp(Op, dialect=dialect, name="constant"):
    """Give an index."""

    value = attribute(index)
    result = result(index)
    traits = (pure, constant_like)
    result_namer = native("index.constant")
    syntax = "attr-dict $value"


class BoolConstantOp(Op, dialect=dialect, name="bool.constant"):
    """Give `true` or `false`."""

    value = attribute(bool)
    result = result(i1)
    traits = (pure, constant_like)
    result_namer = native("arith.constant")
    syntax = "attr-dict $value"
