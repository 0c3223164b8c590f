"""What nvvm ops become, where that takes more than a name."""

import re

import pytest

from nvvmcore import ir
from nvvmcore.define.recipes import intrinsic_ops
from nvvmcore.dialects.nvvm.base import dialect
from nvvmcore.transforms import find_pass

ARGUMENTS = "%a: i32, %b: i64, %p: i1, %s: !llvm.ptr<3>, %t: !llvm.ptr<6>, %g: !llvm.ptr, %odd: i7"


def lowered(body, intrinsics=False):
    with ir.Context():
        module = ir.Module.parse(f"llvm.func @f({ARGUMENTS}) {{\n{body}\nllvm.return\n}}")
    find_pass("convert-nvvm-to-llvm")(intrinsics=intrinsics).run(module.operation)
    module.operation.verify()
    return re.sub(r",?~\{memory\}", "", str(module))  # test_caution.py is about those


def test_by_default_only_inline_ptx_is_lowered():
    text = lowered("nvvm.barrier0\nnvvm.barrier.arrive number_of_threads = %a")
    assert "nvvm.barrier0" in text
    assert '"bar.arrive 0, $0;", "r" %arg0' in text


def test_a_predicate_is_never_dropped():
    text = lowered("nvvm.mbarrier.init %s, %a, predicate = %p : !llvm.ptr<3>, i32, i1", intrinsics=True)
    assert '"@$2 mbarrier.init.shared.b64 [$0], $1;", "r,r,b" %arg3, %arg0, %arg2' in text


@pytest.mark.parametrize(
    ("op", "assembly"),
    [
        ('"neg.s32 {$w0}, {$r0};" ro(%a : i32), predicate = %p -> i32', '"@$2 neg.s32 $0, $1;", "=r,r,b"'),
        ('"mov.u32 {$w0}, %laneid; // $x {$y}" -> i32', '"mov.u32 $0, %laneid; // $$x {$$y}", "=r"'),
        ('"st.u64 [$0], %1;" ro(%g, %b : !llvm.ptr, i64)', '"st.u64 [$0], $1;", "l,l"'),
        ('"x {$r0}1" ro(%a : i32)', '"x ${0}1", "r"'),
        ('"a; b;", predicate = %p', r'"{\0A@!$0 bra $$L__unless;\0Aa; b;\0A$$L__unless:\0A}", "b"'),
        (r'"// \22\FF\\"', r'"// \22\FF\\", ""'),
        ('"x {$rw0}, {$r0}" ro(%b : i64) rw(%a : i32) -> f32', '"x $0, $2", "=r,=f,l,0" %arg1, %arg0'),
    ],
)
def test_only_the_placeholders_in_users_text_are_rewritten(op, assembly):
    assert assembly in lowered(f"nvvm.inline_ptx {op}")


def test_an_updated_operand_changes_only_where_the_op_dominates():
    text = lowered(
        """nvvm.nanosleep %a
        llvm.cond_br %p, ^then, ^end
        ^then:
        nvvm.inline_ptx "one {$rw0}" rw(%a : i32)
        nvvm.inline_ptx "two {$rw0}" rw(%a : i32)
        llvm.br ^later
        ^later:
        nvvm.nanosleep %a
        llvm.br ^end
        ^end:
        nvvm.nanosleep %a"""
    )
    assert [line.split()[-1] for line in text.splitlines() if "nanosleep" in line] == ["%arg0", "%1", "%arg0"]
    assert '"two $0", "=r,0" %0' in text


def test_a_constant_goes_into_the_text_until_it_is_updated():
    text = lowered(
        """%c = llvm.mlir.constant(3 : i32) : i32
        nvvm.inline_ptx "before {$r0}" ro(%c : i32)
        nvvm.inline_ptx "update {$rw0}" rw(%c : i32)
        nvvm.inline_ptx "after {$r0}" ro(%c : i32)"""
    )
    assert '"before $0", "n" %0' in text
    assert '"after $0", "r" %1' in text


@pytest.mark.parametrize(
    ("op", "complaint"),
    [
        ('inline_ptx "mov.u32 {$w0}, 1;"', r"names `\{\$w0\}`, but it has no such"),
        ('inline_ptx "x $1" ro(%a : i32)', r"names `\$1`"),
        ('inline_ptx "x" ro(%odd : i7)', "no PTX register holds i7"),
        (r'inline_ptx "x\00y"', "NUL"),
        ("fence.proxy.acquire <gpu> %g, %a", "`size` must be a constant"),
        ("tcgen05.ld %t, %b {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : i32", "`offset` must be"),
    ],
)
def test_what_the_back_end_would_abort_on_is_refused_at_the_op(op, complaint):
    with pytest.raises(ir.MLIRError, match=f":2:1: nvvm.*{complaint}"):
        lowered(f"nvvm.{op}", intrinsics=True)


def test_a_plain_arrival_uses_the_intrinsic_of_sm_80():
    assert '"llvm.nvvm.mbarrier.arrive.drop.shared"' in lowered(
        "nvvm.mbarrier.arrive_drop %s : !llvm.ptr<3>", True
    )


def test_a_range_becomes_an_attribute_of_the_result():
    assert "llvm.range = #llvm.constant_range<i32, 1, 65>" in lowered(
        "nvvm.read.ptx.sreg.ntid.x range <i32, 1, 65> : i32", True
    )
    assert "range" not in lowered("nvvm.read.ptx.sreg.ntid.x range <i32, -1, -1> : i32", True)


def test_fixed_forms_read_backwards():
    ops = intrinsic_ops("nvvm")
    assert ops["llvm.nvvm.read.ptx.sreg.tid.x"] == ("nvvm.read.ptx.sreg.tid.x", "range")
    assert ops["llvm.nvvm.read.ptx.sreg.total_smem_size"] == ("nvvm.read.ptx.sreg.total.smem.size", None)
    registers = {name for name in dialect.definitions if ".sreg." in name}
    assert registers | {"nvvm.bar.warp.sync", "nvvm.rcp.approx.ftz.f"} <= {op for op, _ in ops.values()}
    assert not {"nvvm.barrier0", "nvvm.breakpoint"} & {op for op, _ in ops.values()}
