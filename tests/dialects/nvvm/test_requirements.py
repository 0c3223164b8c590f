"""Every form of every op compiles for the oldest chip that it claims, and is refused for older ones."""

import shutil
import subprocess
import sysconfig
from collections import defaultdict
from pathlib import Path

import pytest

from nvvmcore import ir
from nvvmcore.dialects.nvvm.base import dialect
from nvvmcore.dialects.nvvm.requirements import check_chip, ptx_version, required_chips
from nvvmcore.translate import to_llvm_ir

from .samples import SAMPLES, kernel, sample_op

PTXAS = next(Path(sysconfig.get_path("purelib")).glob("nvidia/*/bin/ptxas"), None)
OLDEST_OF_PTXAS = 75
CHIPS = [*map(str, (20, 30, 50, 61, 70, 72, 75, 80, 86, 89, 90)), "90a", "100", "100a", "110a", "120", "120a"]


@pytest.fixture(scope="module")
def kernels():
    with ir.Context():
        texts = [kernel(sample, number) for number, sample in enumerate(SAMPLES)]
        return [(text, ir.Module.parse(text)) for text in texts]


def run(text, *command):
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    assert done.returncode == 0, f"{command}: {done.stderr[:2000]}"
    return done.stdout


def module_of(sample):
    with ir.Context():
        return ir.Module.parse(kernel(sample))


def test_the_samples_have_every_op(kernels):
    ops = {name for name in dialect.definitions if name.startswith("nvvm.")}
    assert {sample_op(module).name for _, module in kernels} == ops


@pytest.mark.skipif(not (PTXAS and shutil.which("llc-22")), reason="no ptxas or LLVM")
def test_every_form_assembles_for_its_oldest_chip_and_version_of_ptx(kernels, tmp_path):
    batches = defaultdict(str)
    for text, module in kernels:
        chips = required_chips(sample_op(module))
        batches[chips.oldest_name, max(chips.oldest, OLDEST_OF_PTXAS), ptx_version(module.operation)] += text
    for (chip, number, version), text in batches.items():
        with ir.Context():
            module = ir.Module.parse(text)
        check_chip(module.operation, chip)
        llvm_ir = to_llvm_ir(module)
        ptx = run(llvm_ir, "llc-22", "-mtriple=nvptx64-nvidia-cuda", f"-mcpu={chip}", f"-mattr=+ptx{version}")
        assert ptx.count(".entry") == text.count("llvm.func")
        run(
            ptx,
            PTXAS,
            "-O0",
            f"-arch=sm_{number}{'a' * chip.endswith('a')}",
            "-o",
            tmp_path / "out.cubin",
            "-",
        )


def test_every_form_is_refused_for_older_chips(kernels):
    for _, module in kernels:
        op = sample_op(module)
        oldest = required_chips(op).oldest_name
        for chip in CHIPS[: CHIPS.index(oldest.removeprefix("sm_"))]:
            with pytest.raises(ir.MLIRError, match=f"{op.name}: .*needs {oldest}.* the target is sm_{chip}$"):
                check_chip(module.operation, f"sm_{chip}")


def test_a_wrong_chip_is_reported_at_the_first_op_that_needs_more():
    with ir.Context():
        module = ir.Module.parse(
            """llvm.func @f() {
              nvvm.memory.barrier <gpu>
              nvvm.memory.barrier <cluster>
              nvvm.wgmma.fence.aligned
              llvm.return
            }"""
        )
    with pytest.raises(ir.MLIRError) as refused:
        check_chip(module.operation, "sm_80")
    [error] = refused.value.error_diagnostics
    assert error.position[1] == 3
    assert (
        error.message == "nvvm.memory.barrier: in this form, it needs sm_90 or later, but the target is sm_80"
    )
    check_chip(module.operation, "sm_90a")


@pytest.mark.parametrize(
    ("sample", "chip", "version"),
    [
        ("nvvm.mbarrier.arrive_drop %s : !llvm.ptr<3>", "sm_80", 70),
        ("nvvm.mbarrier.arrive_drop %s {relaxed = true} : !llvm.ptr<3>", "sm_90", 86),
        ("nvvm.fence.proxy.release <gpu>", "sm_90", 83),
        ("nvvm.exit", "sm_100f", 88),
    ],
)
def test_the_version_of_ptx_suits_both_the_ops_and_the_chip(sample, chip, version):
    assert ptx_version(module_of(sample).operation, chip) == version
