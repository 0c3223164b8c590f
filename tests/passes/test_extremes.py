"""The general passes on IR that is very deep, or damaged."""

import random
import re
from pathlib import Path

import pytest

from nvvmcore import ir
from nvvmcore.passmanager import PassManager

PASSES = ["cse", "sccp", "loop-invariant-code-motion", "inline{default-pipeline=}", "symbol-dce"]


def ops_in(op):
    for region in op.regions:
        for block in region:
            for inner in block:
                yield inner
                yield from ops_in(inner)


@pytest.mark.parametrize("name", PASSES)
def test_damaged_ir_does_not_stop_a_pass(name):
    rng, manager = random.Random(4), PassManager.parse(f"any({name})")
    manager.enable_verifier(False)
    for path in sorted(Path(__file__).parent.glob("*.mlir")) * 6:
        context = ir.Context()
        context.allow_unregistered_dialects = True
        module = ir.Module.parse(path.read_text(), context)
        ops = list(ops_in(module.operation))
        values = [result for op in ops for result in op.results]
        for op in rng.sample(ops, len(ops) // 5):
            if op.operands and rng.random() < 0.7:
                op.operands[rng.randrange(len(op.operands))] = rng.choice(values)
            elif not op.regions:
                op.move_before(rng.choice(ops))
        manager.run(module)
        text = module.operation.get_asm(print_generic_op_form=True)
        assert len(re.findall(r'"[\w.]+"\(', text)) == module.operation.count_ops()


def test_a_long_chain_of_calls_is_inlined():
    chain = "".join(
        f"func.func private @f{n}() {{ call @f{n + 1}() : () -> () return }}" for n in range(5000)
    )
    ends = "func.func @main() { call @f0() : () -> () return } func.func private @f5000() { return }"
    module = ir.Module.parse(ends + chain, ir.Context())
    PassManager.parse("any(inline{default-pipeline=})").run(module)
    assert [op.operation.name for op in ops_in(module.operation)] == ["func.func", "func.return"]
