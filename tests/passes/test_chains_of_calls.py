"""A long chain of calls is inlined from the top, so that no body is copied into every link."""

import numpy as np
import pytest

from nvvmcore import ir
from nvvmcore.passmanager import PassManager
from nvvmcore.transforms import find_pass

STRAIGHT = "%r = func.call @NEXT(%y) : (i32) -> i32"
BRANCHING = f"""%odd = arith.trunci %y : i32 to i1
cf.cond_br %odd, ^on, ^more
^more:
cf.br ^on
^on:
{STRAIGHT}"""
# A callee with several blocks cannot stand here.
IN_A_REGION = f"""%c = arith.cmpi ne, %y, %x : i32
%r = scf.if %c -> i32 {{ {STRAIGHT.replace("%r", "%s")} scf.yield %s : i32 }} else {{ scf.yield %y : i32 }}"""
NAMED = f"%f = func.constant @NEXT : (i32) -> i32\n{STRAIGHT}"


def chain(calls, visibility="private"):
    """The nth link calls the next in the nth way, with 3x + 2n + 1."""
    links = "".join(
        f"""func.func {visibility} @f{n}(%x: i32) -> i32 {{
          %three = arith.constant 3 : i32
          %step = arith.constant {2 * n + 1} : i32
          %product = arith.muli %x, %three : i32
          %y = arith.addi %product, %step : i32
          {call.replace("NEXT", f"f{n + 1}")}
          return %r : i32
        }}\n"""
        for n, call in enumerate(calls)
    )
    return f"""{links}func.func private @f{len(calls)}(%x: i32) -> i32 {{ return %x : i32 }}
    func.func @main(%x: i32, %out: memref<i32>) {{
      %r = func.call @f0(%x) : (i32) -> i32
      memref.store %r, %out[] : memref<i32>
      return
    }}"""


@pytest.mark.parametrize("passes", ["inline", "inline{default-pipeline=}"])
@pytest.mark.parametrize(
    "ways", [[STRAIGHT], [BRANCHING, STRAIGHT], [NAMED], [*[STRAIGHT] * 9, IN_A_REGION, BRANCHING]]
)
def test_the_chain_computes_the_same(on_host, passes, ways):
    calls, out, wanted = (ways * 50)[:50], np.zeros((), np.uint32), 7
    for n in range(len(calls)):
        wanted = (3 * wanted + 2 * n + 1) % 2**32
    on_host(chain(calls), passes)(np.int32(7), out)
    assert out == wanted


def inlined(text, **options):
    module, inline, manager = (
        ir.Module.parse(text, ir.Context()),
        find_pass("inline")(**options),
        PassManager(),
    )
    manager.add(inline)
    manager.run(module)
    return module, inline.statistics


def test_the_work_grows_as_the_output_does():
    """Copying each body into every link would pass the limit on copied ops."""
    module, statistics = inlined(chain([STRAIGHT] * 4000), default_pipeline="")
    assert statistics == {"num-inlined": 4001, "num-dce'd": 4001}
    assert "call" not in str(module)


def test_links_that_stay_have_their_calls_inlined_too():
    module, _ = inlined(chain([NAMED] * 40), default_pipeline="", max_iterations=1)
    assert "call" not in str(module)


def test_each_op_tells_the_whole_stack_of_calls():
    def stacks(visibility):
        main = ir.SymbolTable(inlined(chain([STRAIGHT] * 40, visibility))[0].operation)["main"]
        return [str(op.location) for op in main.regions[0].blocks[0] if op.name == "arith.muli"]

    assert stacks("private") == stacks("public")
    assert stacks("private")[-1].count("callsite") == 40
