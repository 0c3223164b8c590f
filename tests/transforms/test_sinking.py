"""What a launch repeats for itself follows from the definitions of the ops."""

import pytest

from nvvmcore import define as d
from nvvmcore import ir
from nvvmcore.passmanager import PassManager

sizes = d.Dialect("sizes")


class CostlyOp(d.Op, dialect=sizes, name="costly"):
    size = d.result(d.index)
    traits = (d.pure,)


class CheapOp(d.Op, dialect=sizes, name="cheap"):
    size = d.result(d.index)
    traits = (d.pure, d.cheap_to_repeat)


@pytest.mark.parametrize(("name", "copies"), [("sizes.cheap", 1), ("sizes.costly", 0)])
def test_only_an_op_that_says_it_is_cheap_is_repeated(name, copies):
    with ir.Context():
        module = ir.Module.parse(f"""
            func.func @f(%n: index) {{
              %size = "{name}"() : () -> index
              gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n)
                  threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {{
                gpu.printf "%d", %size : index
                gpu.terminator
              }}
              return
            }}""")
        PassManager.parse("builtin.module(gpu-launch-sink-index-computations)").run(module.operation)
        assert str(module).partition("gpu.launch")[2].count(name) == copies
