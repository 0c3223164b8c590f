"""Lowerings that are Python functions."""

import numpy as np
import pytest

from nvvmcore import ir
from nvvmcore.define import (
    Dialect,
    Op,
    TypeDef,
    any_attr,
    attribute,
    operand,
    parameter,
    region,
    result,
    terminator,
    type_attr,
)
from nvvmcore.define.llvm_forms import Intrinsic, llvm_form
from nvvmcore.dialects import arith, cf, llvm, scf
from nvvmcore.transforms.lowering import (
    LoweringTable,
    Refusal,
    converted,
    llvm_type,
    lowers,
    only_if,
)
from nvvmcore.transforms.lowering.blocks import inline, new_block
from nvvmcore.transforms.lowering.facts import constant_of
from nvvmcore.transforms.lowering.instructions import assembled, members
from nvvmcore.transforms.lowering.types import struct

dialect = Dialect("traced")


class PairType(TypeDef, dialect=dialect, name="pair"):
    part = parameter(type_attr())
    syntax = "`<` $part `>`"


class AnyOp(Op, dialect=dialect, name="any"):
    inputs = operand(variadic=True)
    note = attribute(any_attr, optional=True)
    outputs = result(variadic=True)


class TwiceOp(Op, dialect=dialect, name="twice"):
    start = operand()
    res = result()
    body = region()


class YieldOp(Op, dialect=dialect, name="yield"):
    value = operand()
    traits = (terminator,)


def function(*lines):
    body = "\n".join(lines)
    return f"""func.func @main(%a: i32, %b: i32, %out: memref<i32>) {{
      {body}
      memref.store %r, %out[] : memref<i32>
      return
    }}"""


def lowered(text, *rows):
    with ir.Context():
        module = ir.Module.parse(text)
        LoweringTable(*rows).apply(module.operation)
        module.operation.verify()
        return str(module)


def value_of(main, a, b):
    out = np.zeros((), np.int32)
    main(np.int32(a), np.int32(b), out)
    return int(out)


BINARY = function('%r = "traced.any"(%a, %b) : (i32, i32) -> i32')


def test_a_function_runs_once_for_each_signature_in_all_contexts():
    seen = []

    @lowers(AnyOp)
    def first(inputs):
        seen.append(str(inputs[0].type))
        return inputs[0]

    text = function(
        '%0 = "traced.any"(%a) : (i32) -> i32',
        '%1 = "traced.any"(%out) : (memref<i32>) -> memref<i32>',
        '%r = "traced.any"(%0) : (i32) -> i32',
    )
    assert lowered(text, first) == lowered(text, first)
    assert seen == ["i32", "memref<i32>"]


def test_what_a_function_asks_is_part_of_its_signature(on_host):
    @lowers(AnyOp)
    def scale(inputs):
        known = constant_of(inputs[1])
        return arith.muli(inputs[0], arith.constant(inputs[0].type, 1000 if known is None else known.value))

    text = function(
        "%c2 = arith.constant 2 : i32",
        "%c3 = arith.constant 3 : i32",
        '%0 = "traced.any"(%a, %c2) : (i32, i32) -> i32',
        '%1 = "traced.any"(%0, %b) : (i32, i32) -> i32',
        '%r = "traced.any"(%1, %c3) : (i32, i32) -> i32',
    )
    assert value_of(on_host(lowered(text, scale)), 7, 5) == 42_000


def test_it_may_build_regions(on_host):
    @lowers(AnyOp)
    def by_sums(inputs):
        zero, one = (arith.constant(inputs[0].type, number) for number in (0, 1))
        loop = scf.ForOp(zero, inputs[1], one, [zero])
        with ir.InsertionPoint(loop.body):
            scf.yield_([arith.addi(loop.inner_iter_args[0], inputs[0])])
        return loop

    assert value_of(on_host(lowered(BINARY, by_sums)), 6, 7) == 42


def _larger(inputs):
    rest = new_block(inputs[0].type)
    cf.cond_br(arith.cmpi(arith.CmpIPredicate.sgt, *inputs), inputs[:1], inputs[1:], rest, rest)
    with ir.InsertionPoint(rest):
        return arith.addi(rest.arguments[0], rest.arguments[0])


def test_it_may_add_blocks_if_it_says_so(on_host):
    main = on_host(lowered(BINARY, lowers(AnyOp, splits=True)(_larger)))
    assert [value_of(main, 3, 9), value_of(main, 8, 2)] == [18, 16]
    with pytest.raises(ir.MLIRError, match="splits=True"):
        lowered(BINARY, lowers(AnyOp)(_larger))


def test_a_region_may_be_put_in_place_twice_and_what_it_holds_is_lowered(on_host):
    text = function(
        '%r = "traced.twice"(%a) ({',
        "^bb0(%x: i32):",
        '  %0 = "traced.any"(%x, %b) : (i32, i32) -> i32',
        '  "traced.yield"(%0) : (i32) -> ()',
        "}) : (i32) -> i32",
    )
    twice = lowers(TwiceOp)(lambda start, body, res: inline(body, inline(body, [start], [res]), [res]))
    assert value_of(on_host(lowered(text, twice, lowers(AnyOp, splits=True)(_larger))), 1, 5) == 20


def test_a_type_with_parameters_is_converted_by_a_function(on_host):
    @lowers(AnyOp)
    def pack(inputs, outputs):
        only_if(isinstance(outputs[0], PairType))
        return assembled(llvm_type(outputs[0]), map(converted, inputs))

    difference = lowers(AnyOp)(lambda inputs: llvm.sub(*members(converted(inputs[0]))))
    text = function(
        '%0 = "traced.any"(%a, %b) : (i32, i32) -> !traced.pair<i32>',
        '%r = "traced.any"(%0) : (!traced.pair<i32>) -> i32',
    )
    types = {PairType: lambda pair: struct(*[llvm_type(pair.part)] * 2)}
    with ir.Context():
        module = ir.Module.parse(text)
        LoweringTable(pack, difference, types=types).apply(module.operation)
        assert value_of(on_host(str(module)), 50, 8) == 42


def test_names_that_mean_other_things_in_other_contexts_are_not_mixed_up():
    row = lowers(AnyOp)(lambda inputs: members(inputs[0])[0])
    for member in ("i32", "f64"):
        type = f'!llvm.struct<"s", ({member})>'
        text = f'func.func @f(%s: {type}) {{ %0 = "traced.any"(%s) : ({type}) -> {member}\n return }}'
        assert "llvm.extractvalue" in lowered(text, row)


def test_a_resource_keeps_its_data():
    text = """%0 = "traced.any"() {note = dense_resource<blob> : tensor<1xi32>} : () -> tensor<1xi32>
    {-# dialect_resources: {builtin: {blob: "0x040000002A000000"}} #-}"""
    printed = lowered(text, lowers(AnyOp)(lambda note: arith.constant(note.type, note)))
    assert "arith.constant dense_resource<blob>" in printed
    assert "2A000000" in printed


def test_a_parameter_that_is_no_field_raises_at_once():
    with pytest.raises(TypeError, match=r"`imputs`, which is not a field of traced\.any"):
        lowers(AnyOp)(lambda imputs: None)


def _refuse():
    raise Refusal("not today")


@pytest.mark.parametrize(
    ("function", "error", "words"),
    [
        (_refuse, ir.MLIRError, "traced.any: not today"),
        (lambda inputs: inputs, TypeError, "2 values for the 1 results"),
        (lambda: [None], TypeError, "no value for a result"),
        (lambda: arith.constant(ir.F32Type.get(), 1.0), TypeError, "gave f32 for a result .* that is i32"),
        (lambda inputs, outputs: AnyOp(outputs, inputs), ir.MLIRError, "go round in a circle"),
        (lambda: 1 // 0, ZeroDivisionError, "zero"),
    ],
)
def test_a_mistake_is_named(function, error, words):
    with pytest.raises(error, match=words):
        lowered(BINARY, lowers(AnyOp)(function))


class CountOp(Op, dialect=dialect, name="count"):
    value = operand()
    res = result()

    @llvm_form
    def _form(value):
        return Intrinsic(f"llvm.ctpop.{value.type}", value)


def test_an_op_with_an_llvm_form_needs_no_row(on_host):
    text = function(
        "%0 = arith.index_cast %a : i32 to index",
        '%1 = "traced.count"(%0) : (index) -> index',
        "%r = arith.index_cast %1 : index to i32",
    )
    assert value_of(on_host(text), -2, 0) == 63
