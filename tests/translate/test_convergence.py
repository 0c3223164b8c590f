"""What threads do together stays in one place, and accesses stay on their side of what orders them."""

import re

import numpy as np
import pytest

from nvvmcore import device, ir, translate

HELPERS = """
  llvm.func @unknown()
  llvm.func internal @inner() attributes {no_inline} { nvvm.barrier0 llvm.return }
  llvm.func internal @outer() attributes {no_inline} { llvm.call @inner() : () -> () llvm.return }"""


def ptx_of(body):
    text = f"""{HELPERS}
      llvm.func @k(%out: !llvm.ptr<1>, %s: !llvm.ptr<3>, %bar: !llvm.ptr<3> {{llvm.noalias}}, %f: !llvm.ptr,
                   %x: i32, %c: i1) attributes {{nvvm.kernel}} {{ {body} }}"""
    ptx = translate.to_ptx(ir.Module.parse(text, ir.Context()), chip="sm_90a")
    return re.sub(r"//.*", "", ptx.partition(".entry")[2])


@pytest.mark.parametrize(
    ("op", "instruction"),
    [
        ("nvvm.barrier.arrive number_of_threads = %x", "bar.arrive"),
        ('nvvm.inline_ptx "bar.sync 1, 64;"', "bar.sync"),
        ('llvm.inline_asm has_side_effects "bar.sync 1;", "" : () -> ()', "bar.sync"),
        ('llvm.inline_asm "bar.sync 1;", "" : () -> ()', "bar.sync"),
        ("llvm.call @outer() : () -> ()", "call"),
        ("llvm.call @unknown() : () -> ()", "call"),
        ("llvm.call %f() : !llvm.ptr, () -> ()", "call"),
    ],
)
def test_it_is_not_copied_into_the_sides_of_a_branch(op, instruction):
    ptx = ptx_of(f"""llvm.cond_br %c, ^before, ^meet
      ^before: llvm.store %x, %out : i32, !llvm.ptr<1> llvm.br ^meet
      ^meet: {op} llvm.cond_br %c, ^after, ^end
      ^after: llvm.store %x, %s : i32, !llvm.ptr<3> llvm.br ^end
      ^end: llvm.return""")
    assert len(re.findall(rf"(?m)^\s*{instruction}\b", ptx)) == 1


@pytest.mark.parametrize(
    "barrier",
    [
        "nvvm.barrier0",
        'nvvm.inline_ptx "bar.sync 1, 64;"',
        'llvm.inline_asm has_side_effects "bar.sync 1;", "" : () -> ()',
        "llvm.call @outer() : () -> ()",
    ],
)
def test_threads_that_part_before_and_after_a_barrier_meet_at_it(barrier):
    text = f"""{HELPERS}
      llvm.mlir.global internal @cell() {{addr_space = 3 : i32}} : i32
      llvm.func @k(%out: !llvm.ptr<1>, %writer: i32, %x: i32) attributes {{nvvm.kernel}} {{
        %s = llvm.mlir.addressof @cell : !llvm.ptr<3>
        %t = nvvm.read.ptx.sreg.tid.x : i32
        %c = llvm.icmp "eq" %t, %writer : i32
        llvm.cond_br %c, ^write, ^meet
        ^write: llvm.store %x, %s : i32, !llvm.ptr<3> llvm.br ^meet
        ^meet: {barrier} llvm.cond_br %c, ^end, ^read
        ^read: %y = llvm.load %s : !llvm.ptr<3> -> i32
        %own = llvm.getelementptr %out[%t] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i32
        llvm.store %y, %own : i32, !llvm.ptr<1> llvm.br ^end
        ^end: llvm.return }}"""
    program, out = (
        translate.compile(ir.Module.parse(text, ir.Context()), chip="sm_90a"),
        np.zeros(64, np.int32),
    )
    device.simulator().launch(program, "k", grid=1, block=64, args=[out, 40, 7])
    assert out.tolist() == [7 * (thread != 40) for thread in range(64)]


@pytest.mark.parametrize(
    ("op", "instruction"),
    [
        ("nvvm.barrier.arrive number_of_threads = %x", "bar.arrive"),
        ('nvvm.inline_ptx "st.shared.u32 [{$r0}], {$r1};" ro(%s, %x : !llvm.ptr<3>, i32)', "st.shared"),
        ('llvm.inline_asm has_side_effects "st.shared.u32 [$0], 1;", "r" %x : (i32) -> ()', "st.shared"),
        (
            "nvvm.mbarrier.arrive %bar, %x {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<3>",
            "mbarrier.arrive",
        ),
        ("%done = nvvm.mbarrier.try_wait %bar, %x : !llvm.ptr<3>, i32 -> i1", "mbarrier.try_wait"),
    ],
)
def test_loads_stay_on_their_sides(op, instruction):
    use = "llvm.store volatile %done, %out : i1, !llvm.ptr<1>" * op.startswith("%done")
    ptx = ptx_of(f"""%old = llvm.load %s : !llvm.ptr<3> -> i32
      {op}
      %new = llvm.load %s : !llvm.ptr<3> -> i32
      {use} llvm.cond_br %c, ^use, ^end
      ^use: %both = llvm.sub %new, %old : i32 llvm.store %both, %out : i32, !llvm.ptr<1> llvm.br ^end
      ^end: llvm.return""")
    assert re.findall(rf"ld.shared|{instruction}", ptx) == ["ld.shared", instruction, "ld.shared"]


def test_export_marks_all_that_can_reach_a_convergent_op_and_nothing_else():
    text = f"""{HELPERS}
      llvm.func @plain() {{ llvm.call @unknown() : () -> () llvm.return }}
      llvm.func @by_pointer(%f: !llvm.ptr) {{ llvm.call %f() : !llvm.ptr, () -> () llvm.return }}
      llvm.func @takes() -> !llvm.ptr {{
        %f = llvm.mlir.addressof @outer : !llvm.ptr llvm.return %f : !llvm.ptr }}"""
    exported = translate.to_llvm_ir(ir.Module.parse(text, ir.Context()))
    assert re.findall(r"define .*@(\w+).* convergent", exported) == ["inner", "outer", "by_pointer"]
    assert re.findall(r"call void (@inner|@unknown|%0)\(\) convergent", exported) == ["@inner", "%0"]
