"""What may be merged, hoisted and dropped, op by op."""

import pytest

from nvvmcore import ir
from nvvmcore.passmanager import PassManager

GENERAL = "canonicalize,cse,sccp,loop-invariant-code-motion,inline,symbol-dce"
MATRICES = " ".join(f'!{role} = !gpu.mma_matrix<16x16xf16, "{role}Op">' for role in "ABC")

EFFECTFUL = [
    "nvvm.barrier0",
    "nvvm.bar.warp.sync %x : i32",
    "nvvm.shfl.sync bfly %x, %x, %x, %x : i32 -> i32",
    "nvvm.vote.sync ballot %x, %c -> i32",
    "nvvm.redux.sync add %x, %x : i32 -> i32",
    "nvvm.elect.sync -> i1",
    "gpu.shuffle xor %x, %x, %x : i32",
    "gpu.rotate %x, 1, 32 : i32",
    "gpu.subgroup_broadcast %x, first_active_lane : i32",
    "gpu.subgroup_reduce add %x : (i32) -> i32",
    "nvgpu.mma.sync (%a, %b, %b) {mmaShape = [16, 8, 16]} : (!a, !b, !b) -> !b",
    "nvgpu.ldmatrix %m[%n] {numTiles = 4 : i32, transpose = false} : memref<256xf16, 3> -> !a",
    "gpu.subgroup_mma_load_matrix %m[%n] {leadDimension = 16 : index} : memref<256xf16, 3> -> !A",
    "gpu.subgroup_mma_compute %A, %B, %C : !A, !B -> !C",
    "nvvm.read.ptx.sreg.clock : i32",
    "nvvm.read.ptx.sreg.globaltimer : i64",
    "llvm.load volatile %p : !llvm.ptr -> i32",
    "llvm.load %p atomic monotonic {alignment = 4} : !llvm.ptr -> i32",
    "llvm.atomicrmw add %p, %x monotonic : !llvm.ptr, i32",
    'llvm.call_intrinsic "llvm.nvvm.activemask"() : () -> i32',
    "llvm.intr.experimental.constrained.sitofp %x tonearest strict : i32 to f32",
    'llvm.inline_asm has_side_effects "mov.b32 $0, $1;", "=r,r" %x : (i32) -> i32',
    'llvm.inline_asm "mov.b32 $0, $1;", "=r,r,~{memory}" %x : (i32) -> i32',
    'llvm.inline_asm "ld.global.b32 $0, [$1];", "=r,l" %p : (!llvm.ptr) -> i32',
    'llvm.inline_asm "shfl.sync.bfly.b32 $0, $1, 1, 31, -1;", "=r,r" %x : (i32) -> i32',
    'llvm.inline_asm "mov.u32 $0, %clock;", "=r" : () -> i32',
]


def after(passes, *lines):
    """The names of the ops that are left in a loop that held `lines`."""
    source = f"""!a = vector<4x2xf16> !b = vector<2x2xf16>
    {MATRICES}
    func.func @f(%x: i32, %c: i1, %p: !llvm.ptr, %m: memref<256xf16, 3>, %n: index,
                 %a: !a, %b: !b, %A: !A, %B: !B, %C: !C) {{
      %zero = arith.constant 0 : i32
      %minus_one = arith.constant -1 : i32
      %one = arith.constant 1 : i32
      %wide = llvm.mlir.constant(4294967296 : i64) : i32
      %lanes = arith.constant dense<[1, 2]> : vector<2xi32>
      %holed = arith.constant dense<[1, 0]> : vector<2xi32>
      scf.for %i = %zero to %x step %x : i32 {{ {" ".join(lines)} "some.use"() : () -> () }}
      return }}"""
    context = ir.Context()
    context.allow_unregistered_dialects = True
    module = ir.Module.parse(source, context)
    PassManager.parse(f"builtin.module({passes})").run(module)
    *_, loop, _ = module.body.operations[0].regions[0].blocks[0]
    return [op.name for op in loop.regions[0].blocks[0]][:-2]


@pytest.mark.parametrize("line", EFFECTFUL)
def test_an_effect_is_never_merged_hoisted_or_dropped(line):
    assert after(GENERAL, line, line) == [line.split()[0]] * 2


@pytest.mark.parametrize(
    "line",
    [
        "nvvm.read.ptx.sreg.tid.x : i32",
        "llvm.load %p : !llvm.ptr -> i32",
        'llvm.inline_asm "brev.b32 $0, $1;", "=r,r" %x : (i32) -> i32',
        "llvm.intr.experimental.constrained.sitofp %x tonearest ignore : i32 to f32",
    ],
)
def test_an_unused_op_without_effects_is_dropped(line):
    assert after("cse", line) == []


@pytest.mark.parametrize("line", ["memref.assume_alignment %m, 16", "memref.distinct_objects %m"])
def test_a_promise_stays_where_it_is_made(line):
    assert after("loop-invariant-code-motion", f"{line} : memref<256xf16, 3>") == [line.split()[0]]


SIGNED = ["arith.divsi", "arith.remsi", "arith.floordivsi", "arith.ceildivsi", "llvm.sdiv", "llvm.srem"]
UNSIGNED = ["arith.divui", "arith.remui", "arith.ceildivui", "llvm.udiv", "llvm.urem"]


@pytest.mark.parametrize("name", SIGNED + UNSIGNED)
def test_a_division_is_hoisted_only_if_it_cannot_trap(name):
    def is_hoisted(operands):
        return not after("loop-invariant-code-motion", f"{name} {operands}")

    safe = {by for by in ("x", "zero", "one", "minus_one", "wide") if is_hoisted(f"%x, %{by} : i32")}
    assert safe == ({"one"} if name in SIGNED else {"one", "minus_one"})
    assert is_hoisted("%holed, %lanes : vector<2xi32>")
    assert not is_hoisted("%lanes, %holed : vector<2xi32>")


@pytest.mark.parametrize(("step", "left"), [("one", []), ("x", ["scf.for"])])
def test_a_loop_is_hoisted_only_if_it_must_end(step, left):
    assert after("loop-invariant-code-motion", f"scf.for %j = %zero to %x step %{step} : i32 {{}}") == left
