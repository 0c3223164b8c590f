"""Building affine ops from Python, and editing them."""

import io

import numpy as np
import pytest

from nvvmcore import ir
from nvvmcore.dialects import affine, arith, func
from nvvmcore.passmanager import PassManager


@pytest.fixture
def main():
    with ir.Context(), ir.Location.unknown():
        module = ir.Module.parse("func.func @main(%out: memref<8xindex>, %n: index) { return }")
        (end,) = module.operation.find_all(func.ReturnOp)
        with ir.InsertionPoint(end):
            yield module, *end.operation.block.arguments


def test_built_loops_and_conditions_run(main, on_host):
    module, out, n = main
    d0 = ir.AffineDimExpr.get(0)
    is_odd = ir.IntegerSet.get(1, 0, [d0 % 2 - 1], [True])
    for i, total in affine.for_(1, n, iter_args=[n]):
        choice = affine.AffineIfOp(is_odd, [n.type], cond_operands=[i], has_else=True)
        with ir.InsertionPoint(choice.then_block):
            affine.yield_([affine.linearize_index([i, i], [], [10], True)])
        with ir.InsertionPoint(choice.else_block):
            affine.yield_([affine.apply(ir.AffineMap.get(1, 0, [d0 * -1]), [i])])
        more = arith.addi(total, choice)
        affine.store(more, out, [i], ir.AffineMap.get_identity(1))
        affine.yield_([more])
    found = np.zeros(8, np.int64)
    on_host(str(module))(found, np.int64(5))
    assert found.tolist() == [0, 16, 14, 47, 43, 0, 0, 0]


def test_a_builder_refuses_operands_that_do_not_fit(main):
    _, _, n = main
    with pytest.raises(ValueError, match="the upper bound takes 2 operands, not 1"):
        affine.AffineForOp(0, ir.AffineMap.get_identity(2), upper_bound_operands=[n])
    with pytest.raises(ValueError, match="the lower bound must be an int, a value, or a map"):
        affine.AffineForOp(n, 8, lower_bound_operands=[n])
    with pytest.raises(ValueError, match="the condition takes 1 operands, not 0"):
        affine.AffineIfOp(ir.IntegerSet.get_empty(1, 0))


def test_kept_text_follows_an_operand_that_is_named_twice():
    text = """func.func @f(%m: memref<8x8xf32>, %i: index, %j: index) {
  %0 = affine.load %m[ %i, %i + 1 ] : memref<8x8xf32>
  return
}
"""
    module = ir.Module.parse(text, ir.Context(), keep_source=True)
    assert str(module) == text
    (load,) = module.operation.find_all(affine.AffineLoadOp)
    load.operands[1] = load.operation.block.arguments[2]
    assert "%m[%j, %j + 1]" in str(module)


@pytest.mark.parametrize("version", [5, 6])
@pytest.mark.parametrize("word", ["", "disjoint"])
def test_bytecode_keeps_whether_indices_are_disjoint(word, version):
    text = f"func.func @f(%i: index) {{ affine.linearize_index {word} [%i, %i] by (4) : index\nreturn }}"
    module, saved = ir.Module.parse(text, ir.Context()), io.BytesIO()
    module.operation.write_bytecode(saved, desired_version=version)
    (op,) = ir.Module.parse(saved.getvalue(), ir.Context()).operation.find_all(affine.AffineLinearizeIndexOp)
    assert op.disjoint == bool(word)


def test_a_function_is_not_inlined_where_its_symbols_would_change(on_host):
    text = """
    func.func private @fill(%out: memref<8xindex>, %n: index) {
      affine.for %i = 0 to %n {
        %old = affine.load %out[%i] : memref<8xindex>
        %new = arith.addi %old, %n : index
        affine.store %new, %out[%i] : memref<8xindex>
      }
      return
    }
    func.func @main(%out: memref<8xindex>, %n: index) {
      call @fill(%out, %n) : (memref<8xindex>, index) -> ()
      affine.for %k = 0 to 3 {
        func.call @fill(%out, %k) : (memref<8xindex>, index) -> ()
      }
      return
    }"""
    module = ir.Module.parse(text, ir.Context())
    PassManager.parse("builtin.module(inline)").run(module)
    assert str(module).count("call @fill") == 1
    found = np.zeros(8, np.int64)
    on_host(str(module))(found, np.int64(4))
    assert found.tolist() == [7, 6, 4, 4, 0, 0, 0, 0]
