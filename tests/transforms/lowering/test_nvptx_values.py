"""The llvm ops that LLVM's back end lacks or gets wrong, run on the simulator."""

import math
import re
from fractions import Fraction

import numpy as np
import pytest
from ml_dtypes import bfloat16, finfo

from nvvmcore import device, ir, translate
from nvvmcore.transforms.lowering import nvptx

FLOATS = {"bf16": bfloat16, "f16": np.float16, "f32": np.float32, "f64": np.float64}
MODES = ["tonearest", "towardzero", "upward", "downward", "tonearestaway"]
CHIPS = ["sm_80", "sm_90a"]
CONSTRAINED = "llvm.intr.experimental.constrained"


def compiled(text, chip="sm_80"):
    return translate.compile(ir.Module.parse(text, ir.Context()), chip=chip)


def run(source, target, bodies, inputs, dtype, chip="sm_80"):
    """Give a row of results for each body, which makes `%y` from `%x`, an element of `inputs`."""
    stores = "\n".join(
        re.sub(r"%([yt]\w*)", rf"%\1_{row}", f"""{body}
        %to = llvm.getelementptr %first[{row * len(inputs)}] : (!llvm.ptr) -> !llvm.ptr, {target}
        llvm.store %y, %to : {target}, !llvm.ptr""")
        for row, body in enumerate(bodies)
    )  # fmt: skip
    text = f"""llvm.func @k(%in: !llvm.ptr, %out: !llvm.ptr) attributes {{nvvm.kernel}} {{
      %i = nvvm.read.ptx.sreg.ctaid.x : i32
      %from = llvm.getelementptr %in[%i] : (!llvm.ptr, i32) -> !llvm.ptr, {source}
      %first = llvm.getelementptr %out[%i] : (!llvm.ptr, i32) -> !llvm.ptr, {target}
      %x = llvm.load %from : !llvm.ptr -> {source}
      {stores}
      llvm.return }}"""
    out = np.zeros((len(bodies), len(inputs)), dtype)
    device.simulator().launch(compiled(text, chip), "k", grid=len(inputs), block=1, args=[inputs, out])
    return out.astype(np.float64).tolist()


def rounded(number, target, mode):
    """Round with exact arithmetic."""
    info, size = finfo(FLOATS[target]), abs(Fraction(number))
    exponent = max(size.numerator.bit_length() - size.denominator.bit_length(), int(info.minexp))
    unit = Fraction(2) ** (exponent - int(info.nmant))
    is_outward = mode == ("downward" if number < 0 else "upward")
    whole = {"tonearest": round, "tonearestaway": lambda x: math.floor(x + Fraction(1, 2))}.get(
        mode, math.ceil if is_outward else math.floor
    )
    size = whole(size / unit) * unit
    if size > float(info.max):
        size = math.inf if is_outward or "nearest" in mode else float(info.max)
    return math.copysign(size, number)


def near_ties(precision, width):
    """Give integers at, beside and between the ties of a format."""
    steps = [(2**precision + low << width - precision - 2) + by for low in (0, 1, 3) for by in (-1, 0, 1)]
    return [0, 1, 3, 65519, 65520, 2 ** (width - 1) - 1, *steps]


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize(
    ("source", "target"), [("f32", "f16"), ("f32", "bf16"), ("f64", "f32"), ("f64", "f16"), ("f64", "bf16")]
)
def test_a_float_is_narrowed_as_its_mode_says(source, target, chip):
    info = finfo(FLOATS[target])
    ulp, most, least = float(info.eps), float(info.max), float(info.smallest_subnormal)
    sizes = [1 + ulp * part for part in (0, 0.25, 0.5, 0.75, 1.5, 0.5 + 2**-40)]
    sizes += [least / 4, least / 2, least * 2.5, most, most * (1 + ulp / 8), float(finfo(FLOATS[source]).max)]
    inputs = np.array([*sizes, *np.negative(sizes)], FLOATS[source])
    bodies = [f"%y = {CONSTRAINED}.fptrunc %x {mode} ignore : {source} to {target}" for mode in MODES]
    wanted = [[rounded(float(x), target, mode) for x in inputs] for mode in MODES]
    assert run(source, target, bodies, inputs, FLOATS[target], chip) == wanted


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("target", FLOATS)
@pytest.mark.parametrize(("width", "cast"), [(32, "sitofp"), (64, "uitofp"), (128, "sitofp")])
def test_an_integer_is_rounded_once_and_as_its_mode_says(width, cast, target, chip):
    numbers = near_ties(min(int(finfo(FLOATS[target]).nmant) + 1, width - 3), width)
    numbers += [-1 - x for x in numbers] if cast == "sitofp" else [2**width - 1 - x for x in numbers]
    data = b"".join(x.to_bytes(width // 8, "little", signed=x < 0) for x in numbers)
    inputs = np.frombuffer(data, np.uint8).reshape(len(numbers), -1).copy()
    bodies = [f"%y = {CONSTRAINED}.{cast} %x {mode} ignore : i{width} to {target}" for mode in MODES]
    wanted = [[rounded(x, target, mode) for x in numbers] for mode in MODES]
    assert run(f"i{width}", target, bodies, inputs, FLOATS[target], chip) == wanted


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("type", FLOATS)
def test_one_bit_keeps_its_value_both_ways(type, chip):
    def through(to_bit, *back):
        return f"%t = llvm.{to_bit} %x : {type} to i1\n" + "\n".join(back)

    unsigned, signed = (f"%y = llvm.{cast} %t : i1 to {type}" for cast in ("uitofp", "sitofp"))
    widened = "%t32 = llvm.sext %t : i1 to i8", f"%y = llvm.sitofp %t32 : i8 to {type}"
    inputs = np.array([0, -0.0, 0.5, 1, 1.5], FLOATS[type])
    saturated = f'%t = llvm.call_intrinsic "llvm.fptoui.sat.i1.{type}"(%x) : ({type}) -> i1\n{unsigned}'
    bodies = [through("fptoui", unsigned), saturated]
    assert run(type, type, bodies, inputs, FLOATS[type], chip) == [[0, 0, 0, 1, 1]] * 2
    bodies = [through("fptosi", signed), through("fptosi", *widened)]
    assert run(type, type, bodies, -inputs, FLOATS[type], chip) == [[0, 0, 0, -1, -1]] * 2


@pytest.mark.parametrize("type", FLOATS)
def test_a_remainder_is_exact(type):
    inputs = np.array([5.5, -7, 60000, 1e10 if type != "f16" else 2049], FLOATS[type])
    body = f"%t = llvm.mlir.constant(3.0 : {type}) : {type}\n%y = llvm.frem %x, %t : {type}"
    assert run(type, type, [body], inputs, FLOATS[type]) == [[math.fmod(x, 3) for x in inputs]]


@pytest.mark.parametrize("type", FLOATS)
def test_the_intrinsics_of_c_are_computed(type):
    names = ["exp", "exp2", "log", "log2", "log10"]
    names += [form.format(name) for form in ("{}", "a{}", "{}h") for name in ("sin", "cos", "tan")]
    cases = {f"%y = llvm.intr.{name}(%x) : ({type}) -> {type}": getattr(math, name) for name in names}
    pair = f"!llvm.struct<({type}, {type})>"
    cases |= {
        f"%y = llvm.intr.exp10(%x) : ({type}) -> {type}": lambda x: 10**x,
        f"%y = llvm.intr.pow(%x, %x) : ({type}, {type}) -> {type}": lambda x: x**x,
        f"%y = llvm.intr.atan2(%x, %x) : ({type}, {type}) -> {type}": lambda x: math.pi / 4,
        f"%y = llvm.intr.powi(%x, %i) : ({type}, i32) -> {type}": lambda x: x ** (x > 0.3),
        f"%t = llvm.intr.sincos(%x) : ({type}) -> {pair}\n%y = llvm.extractvalue %t[1] : {pair}": math.cos,
        f"%t = llvm.intr.lround(%x) : ({type}) -> i64\n%y = llvm.sitofp %t : i64 to {type}": lambda x: (
            x > 0.3
        ),
        f"%t = llvm.intr.lrint(%x) : ({type}) -> i32\n%y = llvm.sitofp %t : i32 to {type}": round,
    }
    for name, function in (("modf", lambda x: x), ("sincospi", lambda x: math.sin(math.pi * x))):
        call = f'%t = llvm.call_intrinsic "llvm.{name}.{type}"(%x) : ({type}) -> {pair}'
        cases[f"{call}\n%y = llvm.extractvalue %t[0] : {pair}"] = function
    found = run(type, type, list(cases), np.array([0.25, 0.5], FLOATS[type]), FLOATS[type])
    wanted = [[float(function(x)) for x in (0.25, 0.5)] for function in cases.values()]
    np.testing.assert_allclose(found, wanted, rtol=4 * float(finfo(FLOATS[type]).eps))


@pytest.mark.parametrize(("base", "powers"), [(-1, [2**60 + 1, 2**60, 0]), (-2, [3, -2, 2**40, -(2**40)])])
def test_an_exponent_may_have_64_bits(base, powers):
    body = f"%t = llvm.mlir.constant({base}.0 : f32) : f32\n%y = llvm.intr.powi(%t, %x) : (f32, i64) -> f32"
    wanted = [-1, 1, 1] if base == -1 else [-8, 0.25, math.inf, 0]
    assert run("i64", "f32", [body], np.array(powers), np.float32) == [wanted]


def test_two_to_the_power_of_a_converted_integer_is_exact_in_f16():
    body = "%t = llvm.sitofp %x : i8 to f16\n%y = llvm.intr.exp2(%t) : (f16) -> f16"
    powers = np.array([-128, -63, -24, 0, 15, 16, 127], np.int8)
    assert run("i8", "f16", [body], powers, np.float16) == [[0, 0, 2**-24, 1, 2**15, math.inf, math.inf]]


def test_the_table_is_loaded_for_each_op_that_it_lowers():
    sources = [source for row in nvptx.corrections("sm_75", False, True).rows for source in row.sources]
    names = {source.OPERATION_NAME for source in sources}
    assert [name for name in names if not nvptx.SUSPECTS.match(name)] == ["llvm.call_intrinsic"]


def updating(op, type, how, space=1):
    return f"""llvm.func @k(%at: !llvm.ptr<{space}>, %x: {type}, %old: !llvm.ptr)
        attributes {{nvvm.kernel}} {{
      %second = llvm.getelementptr %at[1] : (!llvm.ptr<{space}>) -> !llvm.ptr<{space}>, {type}
      %y = llvm.atomicrmw {op} %second, %x {how} : !llvm.ptr<{space}>, {type}
      llvm.store %y, %old : {type}, !llvm.ptr
      llvm.return }}"""


UPDATES = {
    "add": 22,
    "sub": 2,
    "_and": 8,
    "_or": 14,
    "_xor": 6,
    "nand": -9,
    "xchg": 10,
    "max": 12,
    "umin": 10,
}
UPDATES |= {"uinc_wrap": 0, "udec_wrap": 10, "fadd": 22, "fsub": 2, "fmin": 10}


@pytest.mark.parametrize(
    ("op", "type"),
    [(op, type) for op in UPDATES for type in (FLOATS if op[0] == "f" else ("i8", "i32", "i64"))]
    + [("xchg", "f32"), ("_or", "i16")],
)
def test_an_atomic_update_has_its_value_ordering_and_scope(op, type):
    program = compiled(updating(op, type, 'syncscope("block") acq_rel'), "sm_90a")
    dtype = FLOATS.get(type) or np.dtype(f"int{type[1:]}")
    cells, old = np.array([7, 12, 7, 7], dtype), np.zeros(1, dtype)
    device.simulator().launch(program, "k", grid=1, block=1, args=[cells, 10, old])
    assert (cells.tolist(), old.tolist()) == ([7, UPDATES[op], 7, 7], [12])
    assert set(re.findall(r"atom\.\w+\.\w+", program.ptx)) == {"atom.acq_rel.cta"}


@pytest.mark.parametrize(
    ("how", "space", "chip", "instructions"),
    [
        ("monotonic", 0, "sm_80", ["atom.relaxed.sys.add.u32"]),
        ('syncscope("device") monotonic', 1, "sm_80", ["atom.global.add.u32"]),
        ('syncscope("device") release', 1, "sm_80", ["atom.release.gpu.global.add.u32"]),
        ('syncscope("cluster") acquire', 7, "sm_90", ["atom.acquire.cluster.shared::cluster.add.u32"]),
        ('syncscope("block") seq_cst', 3, "sm_80", ["fence.sc.cta", "atom.acquire.cta.shared.add.u32"]),
        ("acq_rel", 1, "sm_60", ["membar.sys", "atom.sys.global.add.u32", "membar.sys"]),
    ],
)
def test_each_ordering_and_scope_reaches_the_ptx(how, space, chip, instructions):
    ptx = translate.to_ptx(ir.Module.parse(updating("add", "i32", how, space), ir.Context()), chip=chip)
    assert re.findall(r"(?:atom|fence|membar)\.[\w.:]+", ptx) == instructions


def test_an_atomic_update_may_be_of_the_stack():
    program = compiled("""
      llvm.func internal @bump(%at: !llvm.ptr, %x: i32) attributes {no_inline} {
        %old = llvm.atomicrmw add %at, %x seq_cst : !llvm.ptr, i32
        llvm.return }
      llvm.func @k(%out: !llvm.ptr, %x: i32) attributes {nvvm.kernel} {
        %one = llvm.mlir.constant(1 : i32) : i32
        %own = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
        llvm.store %x, %own : i32, !llvm.ptr
        llvm.call @bump(%own, %x) : (!llvm.ptr, i32) -> ()
        %twice = llvm.load %own : !llvm.ptr -> i32
        llvm.call @bump(%out, %twice) : (!llvm.ptr, i32) -> ()
        llvm.return }""")
    out = np.array([1], np.int32)
    device.simulator().launch(program, "k", grid=1, block=3, args=[out, 5])
    assert out.tolist() == [31]
    assert "isspacep.local" in program.ptx
