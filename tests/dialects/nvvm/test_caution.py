"""What each form of each op does with other threads, and to memory, reaches LLVM."""

import re

import pytest

from nvvmcore import _core, ir
from nvvmcore.define.traits import convergent, no_memory_effect, traits_of
from nvvmcore.translate import to_llvm_ir

from .samples import SAMPLES, kernel, sample_op

llvm = pytest.importorskip("llvmlite.binding")

# By the PTX manual, these order other accesses than their own, or reach memory that no pointer names.
ORDERING = re.compile(
    r"nvvm\.(bar|cluster\.|exit|fence|griddep|inline_ptx|memory|wgmma|.*wait|mbarrier\.(arrive|complete)"
    r"|tcgen05\.(commit|cp|fence|shift|mma$|mma\.)|cp\.async\.(mbarrier|bulk\.tensor|.*commit))"
)
# And in these, the threads of a warp, a CTA or a cluster take part together.
TOGETHER = re.compile(
    r"nvvm\.(bar|cluster\.|.*\.sync$|mma|wmma|wgmma|[ls][dt]matrix|tcgen05\.(ld|st|.*alloc))"
)
FENCE = 'asm sideeffect "", "~{memory}"'


@pytest.fixture(scope="module")
def ops():
    with ir.Context():
        return [sample_op(ir.Module.parse(kernel(sample))) for sample in SAMPLES]


def calls_in(text):
    """Give each call as LLVM reads it, with the attributes that it has from its callee."""
    text = str(llvm.parse_assembly(text))
    groups = dict(re.findall(r"attributes (#\d+) = (.*)", text))
    text = re.sub(r"#\d+", lambda found: groups[found[0]], text)
    declared = dict(re.findall(r"(?m)^declare [^@]*(@[\w.]+)(.*)", text))
    calls = [line for line in text.splitlines() if " call " in line]
    return [call + "".join(declared.get(name, "") for name in re.findall(r"@[\w.]+", call)) for call in calls]


def test_convergence_is_on_the_call_and_on_its_function(ops):
    for op in ops:
        is_convergent = convergent in traits_of(type(op.opview))
        assert is_convergent or not TOGETHER.match(op.name), op.name
        if is_convergent:
            text = to_llvm_ir(op.parent.parent)
            assert re.search(r"(?m)^define .* convergent", text), str(op)
            assert [call for call in calls_in(text) if "convergent" in call], str(op)


def test_inline_ptx_clobbers_memory_unless_its_op_has_no_effect_on_it(ops):
    calls = [(op, call) for op in ops for call in calls_in(to_llvm_ir(op.parent.parent)) if " asm " in call]
    assert len({op.name for op, _ in calls}) >= 10
    for op, call in calls:
        assert ("~{memory}" in call) == (no_memory_effect not in traits_of(type(op.opview))), call


def test_llvm_knows_what_memory_an_op_touches_or_orders(ops):
    for op in ops:
        calls = calls_in(_core.llvm_ir_text(op.parent.parent, for_gpu=True))
        if ORDERING.match(op.name):
            is_fenced = len(calls) >= 3 and FENCE in calls[0] and FENCE in calls[-1]
            assert is_fenced or any("memory(" not in call for call in calls), str(op)
        elif any("ptr" in str(operand.type) for operand in op.operands) and op.name != "nvvm.mapa":
            assert any("memory(none)" not in call for call in calls), str(op)
