"""Compiling the kernels of modules with gpu.launch and gpu.module."""

import re
from pathlib import Path

import numpy as np
import pytest

from nvvmcore import device, ir
from nvvmcore.cli import run
from nvvmcore.dialects import math
from nvvmcore.passmanager import PassManager
from nvvmcore.translate import to_cubin, to_ptx

EXAMPLE = Path(__file__).parents[2] / "examples" / "softmax.mlir"


def parse(text):
    return ir.Module.parse(text, ir.Context())


def gpu_module(name, body="", *, head="", beside=""):
    return f"""gpu.module @{name} {head} {{
      {beside}
      gpu.func @k(%out: !llvm.ptr) kernel {{
        {body}
        gpu.return
      }}
    }}"""


def entries(ptx):
    return re.findall(r"\.entry (\w+)", ptx)


def stored_by(ptx, name, dtype=np.int32):
    out = np.zeros(1, dtype)
    device.simulator().launch(ptx, name, grid=1, block=1, args=[out])
    return out[0]


def test_the_example_compiles_and_is_left_as_it_is(tmp_path):
    module = parse(EXAMPLE.read_text("utf-8"))
    before, ptx = str(module), to_ptx(module, chip="sm_80")
    assert str(module) == before
    assert entries(ptx) == ["softmax_kernel"]
    assert ptx.count(".param .u64") == 14
    assert ".maxntid 100, 1, 1" in ptx
    assert "__nv_" not in ptx
    assert run(["compile", str(EXAMPLE), "--chip", "sm_80", "-o", str(tmp_path / "k.cubin")]) == 0
    assert (tmp_path / "k.cubin").read_bytes().startswith(b"\x7fELF")


def test_clashing_names_are_numbered_and_each_kernel_keeps_its_own_callee():
    def one(name, number):
        callee = f"func.func private @f() -> i32 {{\n%0 = arith.constant {number} : i32\nreturn %0 : i32\n}}"
        body = "%0 = func.call @f() : () -> i32\nllvm.store %0, %out : i32, !llvm.ptr"
        body += "\n%size = llvm.mlir.constant(4 : i64) : i64"
        body += "\n%at = llvm.call @malloc(%size) : (i64) -> !llvm.ptr"
        body += "\nllvm.store volatile %0, %at : i32, !llvm.ptr"
        return gpu_module(name, body, beside=f"{callee}\nllvm.func @malloc(i64) -> !llvm.ptr")

    host = "func.func @host(%t: tensor<2xf32>) -> tensor<2xf32> { return %t : tensor<2xf32> }"
    ptx = to_ptx(parse(f"{one('a', 1111)}\nmodule {{ {one('b', 2222)} }}\n{host}"))
    assert entries(ptx) == ["k", "k_0"]
    assert [stored_by(ptx, name) for name in entries(ptx)] == [1111, 2222]


def test_a_gpu_module_is_compiled_for_its_target_with_the_layout_around_it():
    body = "%0 = index.sizeof\n%1 = index.castu %0 : index to i16\nllvm.store %1, %out : i16, !llvm.ptr"
    inner = gpu_module("a", body, head='[#nvvm.target<chip = "sm_89">]')
    module = parse(f"module attributes {{dlti.dl_spec = #dlti.dl_spec<index = 24 : i64>}} {{ {inner} }}")
    for root in (module, module.body.operations[0]):
        ptx = to_ptx(root)
        assert ".target sm_89" in ptx
        assert stored_by(ptx, "k", np.int16) == 24


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        (
            {"head": '[#nvvm.target<chip = "sm_80">]'},
            {"head": '[#nvvm.target<chip = "sm_90">]'},
            "in `targets`",
        ),
        ({"beside": "llvm.func @f()"}, {"beside": "llvm.func @f(i32)"}, "declares @f otherwise"),
    ],
)
def test_modules_that_cannot_be_one_are_refused(first, second, words):
    with pytest.raises(ir.MLIRError, match=words):
        to_ptx(parse(gpu_module("a", **first) + gpu_module("b", **second)))


def test_an_op_that_cannot_be_lowered_is_named_at_its_place():
    body = """%0 = llvm.load %out : !llvm.ptr -> f32
      %elected = nvvm.elect.sync -> i1
      cf.cond_br %elected, ^some, ^all
    ^some:
      %1 = gpu.subgroup_reduce add %0 : (f32) -> f32 loc("k.py":7:3)
      llvm.store %1, %out : f32, !llvm.ptr
      cf.br ^all
    ^all:"""
    module = parse(gpu_module("a", body))
    words = r'"k.py":7:3.*gpu.subgroup_reduce: all threads of the warp must reach it'
    with pytest.raises(ir.MLIRError, match=words):
        to_ptx(module)
    with pytest.raises(ir.MLIRError, match=words):
        PassManager.parse("builtin.module(gpu.module(convert-gpu-to-nvvm))", module.context).run(
            module.operation
        )


@pytest.mark.parametrize("ty", ["f16", "bf16", "f32", "vector<2xf64>"])
def test_every_function_of_floats_assembles_in_a_plain_module(ty):
    classes = [one for one in vars(math).values() if isinstance(one, type) and hasattr(one, "fastmath")]
    counts = {"atan2": 2, "copysign": 2, "powf": 2, "fma": 3, "clampf": 3}
    lines = [f"%x = llvm.load %at : !llvm.ptr -> {ty}"]
    for name in sorted({one.OPERATION_NAME.removeprefix("math.") for one in classes}):
        result = re.sub(r"b?f\d+", "i1", ty) if name.startswith("is") else ty
        operands, types = ["%x"] * counts.get(name, 1), [ty] * counts.get(name, 1)
        if name == "fpowi":
            types.append(re.sub(r"b?f\d+", "i32", ty))
            operands.append("%n")
            lines.append(f"%n = llvm.load %at : !llvm.ptr -> {types[1]}")
        results = [result] * (2 if name == "sincos" else 1)
        signature = f"({', '.join(types)}) -> ({', '.join(results)})"
        lines.append(f'%{name}:{len(results)} = "math.{name}"({", ".join(operands)}) : {signature}')
        lines.append(f"llvm.store volatile %{name}#0, %at : {result}, !llvm.ptr")
    assert len(lines) > 80
    body = "\n".join(lines)
    module = parse(f"llvm.func @k(%at: !llvm.ptr) attributes {{nvvm.kernel}} {{\n{body}\nllvm.return\n}}")
    assert to_cubin(module, chip="sm_80").startswith(b"\x7fELF")


@pytest.mark.parametrize(
    ("pipeline", "words"),
    [
        ("nvvm-attach-target{O=4}", "takes 0, 1, 2 or 3"),
        ("nvvm-attach-target{module=*}", "no regular expression"),
        ("gpu.module(convert-gpu-to-nvvm{allowed-dialects=tosa})", "but not 'tosa'"),
        ("gpu-kernel-outlining{data-layout-str=i32}", "must be a #dlti.dl_spec"),
    ],
)
def test_bad_options_are_explained(pipeline, words):
    module = parse(gpu_module("a"))
    with pytest.raises((ValueError, ir.MLIRError), match=words):
        PassManager.parse(f"builtin.module({pipeline})", module.context).run(module.operation)
