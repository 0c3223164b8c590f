"""Every instruction that an nvvm op up to sm_90a becomes is simulated, or the docs say that it is missing."""

import re
from contextlib import suppress
from pathlib import Path

from nvvmcore import device, ir, translate
from nvvmcore.dialects.nvvm.requirements import check_chip

from .samples import SAMPLES, kernel

PAGE = Path(__file__).parents[3] / "docs/running-kernels.md"


def test_what_the_simulator_lacks_is_what_the_docs_list():
    texts, missing = {}, set()
    with ir.Context():
        for number, sample in enumerate(SAMPLES):
            with suppress(ir.MLIRError):
                check_chip(ir.Module.parse(text := kernel(sample, number)).operation, "sm_90a")
                texts[f"k{number}"] = text
        ptx = translate.to_ptx(ir.Module.parse("".join(texts.values())), chip="sm_90a")
    assert len(texts) > 300
    module = device.simulator(max_steps=1).load(ptx)
    for name in texts:
        try:
            with suppress(device.KernelError):
                module.launch(name, grid=1, block=1, parameters=[bytes(8)])
        except device.PTXError as error:
            missing.add(re.search(r"has no instruction ([\w.:]*\w)|$", str(error))[1] or str(error))
    row = re.search(r"(?m)^\| Of nvvm ops up to `sm_90a` \|(.*)", PAGE.read_text("utf-8"))[1]
    listed = re.findall(r"`([^`]+)`", row)
    assert {opcode for opcode in missing if not any(part in opcode for part in listed)} == set()
    assert all(any(part in opcode for opcode in missing) for part in listed)
