"""The LLVM forms of a user's dialect."""

import pytest

from nvvmcore import ir
from nvvmcore.define import Dialect, Op, attribute, f32, i16, i32, operand, result
from nvvmcore.define.llvm_forms import Intrinsic, cast, constant, llvm_form
from nvvmcore.transforms import find_pass

asked = []


class Formed(Op, dialect=Dialect("formed")):
    value = operand(i32)
    res = result(i32)
    syntax = "$value attr-dict"


class Count(Formed, name="count"):
    llvm_form = Intrinsic("llvm.ctpop.i32")


class Clamp(Formed, name="clamp"):
    most = attribute(i32)

    @llvm_form
    def _form(value, most):
        asked.append(most)
        if most > 0x7FFF:
            return "its bound must fit 16 bits"
        least = Intrinsic("llvm.smin.i16", cast("trunc", value, i16), constant(most, i16), returns=i16)
        return cast("sext", least, i32)


class Mistyped(Formed, name="mistyped"):
    llvm_form = Intrinsic("llvm.nvvm.i2f.rn", returns=f32)


def lowered(body):
    with ir.Context():
        module = ir.Module.parse(f"llvm.func @f(%a: i32) -> i32 {{\n{body}\nllvm.return %r : i32\n}}")
    find_pass("convert-nvvm-to-llvm")(intrinsics=True).run(module.operation)
    module.operation.verify()
    return module.operation.get_asm(enable_debug_info=True, use_local_scope=True)


def test_a_fixed_form_takes_the_operands_and_the_location_of_the_op():
    text = lowered('%r = formed.count %a loc("here")')
    assert '%0 = llvm.call_intrinsic "llvm.ctpop.i32"(%arg0) : (i32) -> i32 loc("here")' in text
    assert "llvm.return %0" in text


def test_a_function_runs_once_for_each_signature():
    body = "%b = formed.clamp %a {most = 7 : i32}\n%c = formed.clamp %b {most = 9 : i32}\n"
    for _ in range(2):
        assert lowered(body + "%r = formed.clamp %c {most = 7 : i32}").count("llvm.sext") == 3
    assert (asked.count(7), asked.count(9)) == (1, 1)


@pytest.mark.parametrize(
    ("op", "complaint"),
    [
        ("clamp %a {most = 70000 : i32}", "its bound must fit"),
        ("mistyped %a", "its LLVM form gives f32 for i32"),
    ],
)
def test_a_refusal_is_reported_at_the_op(op, complaint):
    with pytest.raises(ir.MLIRError, match=rf":2:6: formed.\w+: {complaint}"):
        lowered(f"%r = formed.{op}")
