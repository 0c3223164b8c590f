"""The memory that a kernel asks for."""

import pytest

from nvvmcore import ir
from nvvmcore.transforms.lowering import lower_to_llvm


@pytest.mark.parametrize(("kind", "space"), [("workgroup", 3), ("private", 5)])
@pytest.mark.parametrize("alignment", [33, 0, -(2**63)])
def test_an_alignment_that_is_no_power_of_two_is_refused(kind, space, alignment):
    memory = f"{kind}(%m: memref<8xf32, {space}> {{llvm.align = {alignment} : i64}})"
    module = ir.Module.parse(f"gpu.module @m {{ gpu.func @f() {memory} {{ gpu.return }} }}", ir.Context())
    with pytest.raises(ir.MLIRError, match=f"`llvm.align` must be a power of two, not {alignment}"):
        lower_to_llvm(module.operation)
