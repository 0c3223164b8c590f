"""What a dialect states in Python: folds, rules for types, checks of regions, and directives."""

import re

import numpy as np
import pytest

from nvvmcore import define as d
from nvvmcore import ir
from nvvmcore.passmanager import PassManager

own = d.Dialect("hooked", constant_maker="hooked.literal")
calls = []


class BoxType(d.TypeDef, dialect=own, name="box"):
    sizes = d.parameter(d.array_of(d.i64))
    element = d.parameter(d.type_attr())
    shape = d.directive(
        r"((?:\d+x)*)(\w+)",
        expected="sizes and an element",
        read=lambda match: ([int(size) for size in match[1].split("x")[:-1]], match[2]),
        write=lambda sizes, element: "x".join(map(str, (*sizes, element))),
    )
    syntax = "`<` custom<shape>($sizes, $element) `>`"


class LiteralOp(d.Op, dialect=own, name="literal"):
    value = d.attribute(d.i32)
    res = d.result(d.instance_of(BoxType))
    traits = (d.pure, d.constant_like)
    syntax = "$value attr-dict `:` qualified(type($res))"


class ScaleOp(d.Op, dialect=own, name="scale"):
    source = d.operand(name="in")
    by = d.attribute(d.i64)
    res = d.result(d.same_as("in"))
    traits = (d.pure,)
    syntax = "$in `by` $by attr-dict `:` type($in)"

    @staticmethod
    def fold(in_value, by):
        calls.append(by)
        if isinstance(in_value, d.DenseElements):
            return [one * by for one in in_value.values] if len(in_value.values) > 1 else None
        if in_value is not None:
            return in_value * by
        return {1: "source", -1: "nothing"}.get(by)


class SplitOp(d.Op, dialect=own, name="split"):
    whole = d.operand(d.i64)
    high, low = d.result(d.i64), d.result(d.i64)
    traits = (d.pure,)
    syntax = "$whole attr-dict"

    @staticmethod
    def fold(whole_value):
        return None if whole_value is None else (whole_value % 2**64 & ~0xFF, whole_value & 0xFF)


def rows(box, step):
    if not box.sizes or box.sizes[0] % step:
        raise ValueError(f"{box} has no rows of {step}")
    return [f"!hooked.box<{step}x{box.element}>"] * (box.sizes[0] // step)


class RowsOp(d.Op, dialect=own, name="rows"):
    box = d.operand(d.instance_of(BoxType))
    step = d.attribute(d.i64)
    first = d.result(d.derived(lambda box: box.element, "box"))
    parts = d.result(d.derived(rows, "box", "step"), variadic=True)
    syntax = "$box `,` $step attr-dict `:` qualified(type($box))"


def read_terms(match):
    if "0*" in match[0]:
        raise ValueError("no term may have the factor 0")
    return [int(factor) for factor in re.findall(r"(\d+)\*", match[0])]


class SumOp(d.Op, dialect=own, name="sum"):
    values = d.operand(d.i32, variadic=True)
    factors = d.attribute(d.dense_array(d.i64))
    res = d.result(d.i32)
    terms = d.directive(
        r"\d+\*%[\w#]+( \+ \d+\*%[\w#]+)*",
        expected="terms such as `2*%x`",
        read=read_terms,
        write=lambda values, factors: " + ".join(map("{}*{}".format, factors.values, values)),
    )
    syntax = "custom<terms>($values, $factors) attr-dict"


class MapOp(d.Op, dialect=own, name="map"):
    source = d.operand()
    body = d.region(min_blocks=1, max_blocks=1)

    @d.check
    def keeps_the_type(source, body):
        (block,) = body
        fits = block == ((source,), "hooked.end", (source,))
        return None if fits else f"its body must turn {source} into {source}, not {block.yields}"


class EndOp(d.Op, dialect=own, name="end"):
    value = d.operand()
    traits = (d.terminator,)


def parse(body, arguments="%x: i32, %y: i32", results=""):
    return ir.Module.parse(f"func.func @main({arguments}) -> ({results}) {{\n{body}\n}}", ir.Context())


def run(name, module):
    PassManager.parse(f"builtin.module({name})", module.context).run(module.operation)
    return str(module)


@pytest.mark.parametrize("name", ["canonicalize", "sccp,canonicalize"])
def test_folded_code_computes_what_the_folds_say(on_host, name):
    text = """
      %six = arith.constant 6 : i32
      %lanes = arith.constant dense<[1, 2]> : vector<2xi32>
      %wide = arith.constant -2 : i64
      %same = hooked.scale %x by 1 : i32
      %number = hooked.scale %six by 7 : i32
      %vector = hooked.scale %lanes by 50 : vector<2xi32>
      %high, %low = hooked.split %wide
      %lane = vector.extract %vector[1] : i32 from vector<2xi32>
      %0 = arith.addi %same, %number : i32
      %1 = arith.addi %0, %lane : i32
      %2 = arith.extsi %1 : i32 to i64
      %3 = arith.muli %2, %high : i64
      %4 = arith.addi %3, %low : i64
      memref.store %4, %out[] : memref<i64>
      return"""
    out = np.zeros((), np.int64)
    on_host(run(name, parse(text, "%x: i32, %out: memref<i64>")))(np.int32(5), out)
    assert out == (5 + 42 + 100) * -256 + 254


def test_a_fold_runs_once_for_each_distinct_input():
    module = parse(
        "".join(f'%{n} = hooked.scale %x by 1234 : i32\n"hooked.map"(%{n}) {END}\n' for n in range(9))
        + "return"
    )
    run("canonicalize", module)
    assert calls.count(1234) == 1


END = '({^bb0(%a: i32): "hooked.end"(%a) : (i32) -> ()}) : (i32) -> ()'


@pytest.mark.parametrize("source", ["arith.constant 100 : i8", "ub.poison : i8"])
def test_an_op_stays_if_its_operand_is_poison_or_its_number_does_not_fit(source):
    module = parse(f"%0 = {source}\n%1 = hooked.scale %0 by 3 : i8\nreturn %1 : i8", results="i8")
    assert "hooked.scale" in run("canonicalize", module)


def test_a_dialects_own_op_holds_constants_of_its_own_types():
    box = "!hooked.box<2xi32>"
    text = f"%0 = hooked.literal 4 : {box}\n%1 = hooked.scale %0 by 3 : {box}\nreturn %1 : {box}"
    folded = run("canonicalize", parse(text, results=box))
    assert f"%0 = hooked.literal 12 : {box}\n    return %0" in folded


def test_a_fold_that_names_no_operand_raises():
    with pytest.raises(TypeError, match="the fold of ScaleOp gave 'nothing'"):
        run("canonicalize", parse("%0 = hooked.scale %x by -1 : i32\nreturn %0 : i32", results="i32"))


def test_a_rule_infers_types_in_text_and_in_builders_and_checks_them():
    box = "!hooked.box<4xf16>"
    module = parse(f"%0:3 = hooked.rows %b, 2 : {box}\nreturn", f"%b: {box}")
    (parsed,) = module.operation.find_all(RowsOp)
    assert list(map(str, parsed.results.types)) == ["f16", *["!hooked.box<2xf16>"] * 2]
    with module.context, ir.Location.unknown(), ir.InsertionPoint(parsed):
        assert list(map(str, RowsOp(parsed.box, 4).results.types)) == ["f16", box]
    with pytest.raises(ir.MLIRError, match=r"!hooked\.box<4xf16> has no rows of 3"):
        parse(f"%0:3 = hooked.rows %b, 3 : {box}\nreturn", f"%b: {box}")
    with pytest.raises(ir.MLIRError, match="going by `box`, the result `first` must be f16, not f32"):
        parse(f'%0:2 = "hooked.rows"(%b) <{{step = 4}}> : ({box}) -> (f32, {box})\nreturn', f"%b: {box}")


def test_a_check_sees_what_a_region_takes_and_yields():
    parse(f'"hooked.map"(%x) {END}\nreturn')
    with pytest.raises(ir.MLIRError, match=r"its body must turn f32 into f32, not \(i32,\)"):
        parse(f'"hooked.map"(%f) {END.removesuffix("(i32) -> ()")} (f32) -> ()\nreturn', "%f: f32")


@pytest.mark.parametrize("ending", ["\n", "\r\n", " // 9*%x\n"])
def test_a_directive_reads_and_writes_operands_and_attributes(ending):
    lines = ["%0 = hooked.sum 2*%x + 3*%x", "%1 = hooked.sum 2*%0 + 3*%y", "%2 = hooked.sum 2*%y + 3*%1 {a}"]
    module = parse(ending.join([*lines, "return"]))
    generic = module.operation.get_asm(print_generic_op_form=True)
    assert '"hooked.sum"(%0, %arg1) <{factors = array<i64: 2, 3>}>' in generic
    written = str(ir.Module.parse(generic, ir.Context())).replace("%arg0", "%x").replace("%arg1", "%y")
    assert [line.strip() for line in written.splitlines()[2:5]] == lines


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("%0 = hooked.sum %x", r"2:17: .*expected terms such as `2\*%x`"),
        ("%0 = hooked.sum 0*%x", "2:17: .*no term may have the factor 0"),
        ("%0 = hooked.sum 1*%x + 1*%z", "2:26: .*%z"),
        ("%0 = hooked.sum " + "1*%x + " * 600 + "1*%x", "at most 4096 bytes"),
        ("%0 = hooked.literal 1 : !hooked.box<2xi33x>", "2:37: "),
    ],
)
def test_bad_text_in_a_directive_is_an_error_at_its_place(line, message):
    with pytest.raises(ir.MLIRError, match=message):
        parse(f"{line}\nreturn")


def test_a_directive_that_leaves_an_operand_out_raises():
    module = parse('%0 = "hooked.sum"(%x, %y) <{factors = array<i64: 1>}> : (i32, i32) -> i32\nreturn')
    with pytest.raises((ir.MLIRError, ValueError), match="must write each of its operands once"):
        str(module)
