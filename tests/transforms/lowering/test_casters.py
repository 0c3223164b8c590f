"""A DSL's own classes of values stay out of lowerings. Casters last for the process, so this starts one."""

import subprocess
import sys

PROGRAM = """
from nvvmcore import ir
from nvvmcore.transforms.lowering import lower_to_llvm

ir.register_value_caster(ir.IndexType.static_typeid)(lambda value: "mine")
text = "func.func @f(%n: index) { %0 = memref.alloc(%n) : memref<?xi8> return }"
module, other = (ir.Module.parse(text, ir.Context()) for _ in range(2))
lower_to_llvm(module)
print("malloc" in str(module), other.body.operations[0].arguments[0])
"""


def test_a_value_caster_is_not_applied_in_a_lowering():
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], text=True) == "True mine\n"
