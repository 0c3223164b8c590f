"""C = A @ B.T on tensor cores. Each warp keeps one 16 x 8 tile of C in registers, and steps along k by 16.

A is m x k and B is n x k, both f16; C is m x n and f32. All are row-major.
"""

import numpy as np

from building import const, element, kernel
from nvvmcore import device, ir, translate
from nvvmcore.dialects import arith, llvm, nvvm, scf
from nvvmcore.extras import types

M, N, K = 16, 8, 16


def entry(matrix: ir.Value, width: ir.Value, row: ir.Value, column: ir.Value, of: ir.Type) -> ir.Value:
    return element(matrix, arith.addi(arith.muli(row, width), column), of)


def build() -> ir.Module:
    with ir.Context(), ir.Location.unknown():
        module, f16, f32 = ir.Module.create(), types.f16(), types.f32()
        pair, tile = types.vector(2, f16), llvm.StructType.get_literal([f32] * 4)
        with ir.InsertionPoint(module.body):
            body = kernel("matmul", pointers=3, integers=2)
        with ir.InsertionPoint(body):
            a, b, c, n, k = body.arguments
            # In every fragment, four lanes share a row, and each holds two neighbouring columns.
            lane = nvvm.read_ptx_sreg_laneid()
            group = arith.shrui(lane, const(2))
            offset = arith.muli(arith.andi(lane, const(3)), const(2))
            top = arith.addi(arith.muli(nvvm.read_ptx_sreg_ctaid_x(), const(M)), group)
            rows = [top, arith.addi(top, const(8))]
            left = arith.muli(nvvm.read_ptx_sreg_ctaid_y(), const(N))

            loop = scf.ForOp(const(0), k, const(K), [arith.constant(f32, 0.0)] * 4)
            with ir.InsertionPoint(loop.body):
                near = arith.addi(loop.induction_variable, offset)
                halves = [near, arith.addi(near, const(8))]
                product = nvvm.mma_sync(
                    res=tile,
                    shape=(M, N, K),
                    layout_a=nvvm.MMALayout.row,
                    layout_b=nvvm.MMALayout.col,
                    operand_a=[llvm.load(pair, entry(a, k, row, at, f16)) for at in halves for row in rows],
                    operand_b=[
                        llvm.load(pair, entry(b, k, arith.addi(left, group), at, f16)) for at in halves
                    ],
                    operand_c=loop.inner_iter_args,
                    multiplicand_a_ptx_type=nvvm.MMATypes.f16,
                    multiplicand_b_ptx_type=nvvm.MMATypes.f16,
                )
                scf.yield_([llvm.extractvalue(f32, product, [index]) for index in range(4)])

            for index, value in enumerate(loop.results):
                column = arith.addi(arith.addi(left, offset), const(index % 2))
                llvm.store(value, entry(c, n, rows[index // 2], column, f32))
            llvm.return_()
    return module


def check(machine: device.Device) -> None:
    program = translate.compile(build(), chip=machine.chip)
    m, n, k = 256, 136, 208
    a, b = (np.random.default_rng(rows).normal(size=(rows, k)).astype(np.float16) for rows in (m, n))
    c = np.zeros((m, n), np.float32)
    machine.launch(program, "matmul", grid=(m // M, n // N), block=32, args=[a, b, c, n, k])
    np.testing.assert_allclose(c, a.astype(np.float64) @ b.astype(np.float64).T, atol=1e-3)
    print(f"the {m} x {n} product matches NumPy's")


if __name__ == "__main__":
    check(device.gpu() if device.has_gpu() else device.simulator())
