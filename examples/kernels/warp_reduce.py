"""Sum an array: each thread adds a strided share, a warp joins its sums by shuffles, and lane 0 adds that."""

import numpy as np

from building import const, element, kernel
from nvvmcore import device, ir, translate
from nvvmcore.dialects import arith, llvm, nvvm, scf
from nvvmcore.extras import types

WARP = 32


def warp_sum(value: ir.Value) -> ir.Value:
    every_lane, last_lane = const(-1), const(WARP - 1)
    for step in range(5):
        other = nvvm.shfl_sync(value.type, every_lane, value, const(1 << step), last_lane, nvvm.ShflKind.bfly)
        value = arith.addf(value, other)
    return value


def build() -> ir.Module:
    with ir.Context(), ir.Location.unknown():
        module, f32 = ir.Module.create(), types.f32()
        with ir.InsertionPoint(module.body):
            body = kernel("sum", pointers=2, integers=1)
        with ir.InsertionPoint(body):
            values, total, length = body.arguments
            threads = nvvm.read_ptx_sreg_ntid_x()
            start = arith.addi(arith.muli(nvvm.read_ptx_sreg_ctaid_x(), threads), nvvm.read_ptx_sreg_tid_x())
            stride = arith.muli(nvvm.read_ptx_sreg_nctaid_x(), threads)
            loop = scf.ForOp(start, length, stride, [arith.constant(f32, 0.0)])
            with ir.InsertionPoint(loop.body):
                value = llvm.load(f32, element(values, loop.induction_variable, f32))
                scf.yield_([arith.addf(loop.inner_iter_args[0], value)])

            joined = warp_sum(loop.result)
            is_first_lane = arith.cmpi(arith.CmpIPredicate.eq, nvvm.read_ptx_sreg_laneid(), const(0))
            with ir.InsertionPoint(scf.IfOp(is_first_lane).then_block):
                llvm.atomicrmw(llvm.AtomicBinOp.fadd, total, joined, llvm.AtomicOrdering.monotonic)
                scf.yield_([])
            llvm.return_()
    return module


def check(machine: device.Device) -> None:
    program = translate.compile(build(), chip=machine.chip)
    values = np.random.default_rng(0).random(1_000_003, dtype=np.float32)
    total = np.zeros(1, np.float32)
    machine.launch(program, "sum", grid=64, block=256, args=[values, total, len(values)])
    np.testing.assert_allclose(total[0], values.sum(dtype=np.float64), rtol=1e-5)
    print(f"the sum of {len(values):,} values matches NumPy's")


if __name__ == "__main__":
    check(device.gpu() if device.has_gpu() else device.simulator())
