"""Kernels from a few lines of PTX."""

import numpy as np
import pytest

from nvvmcore import device

KERNEL = """.version 8.4
.target sm_90a
.address_size 64
{before}
.entry kernel({parameters}) {{
.reg .pred %p<9>; .reg .b16 %h<9>; .reg .b32 %r<99>, %t, %b, %lane, %s; .reg .b64 %d<19>, %x<9>, %own;
.shared .align 1024 .b8 buffer[16384]; .shared .align 8 .b64 bars[2];
mov.u32 %t, %tid.x; mov.u32 %b, %ctaid.x; mov.u32 %lane, %laneid; mov.u32 %s, buffer;
{loads}
mov.u32 %r0, %ntid.x; mad.lo.u32 %r0, %r0, %b, %t; mad.wide.u32 %own, %r0, 4, %x0;
{body}
}}"""
REGISTERS = {1: "%h", 2: "%h", 4: "%r", 8: "%d"}


def run_body(body, *args, block=32, grid=1, cluster=None, shared_bytes=0, before="", **options):
    args = args or [np.zeros(block * grid, np.int32)]
    ptx = KERNEL.format(
        before=before,
        parameters=", ".join(f".param .u64 x{number}" for number in range(len(args))),
        loads=" ".join(f"ld.param.u64 %x{number}, [x{number}];" for number in range(len(args))),
        body=body,
    )
    device.simulator(**{"max_steps": 100_000, **options}).launch(
        ptx, "kernel", grid=grid, block=block, args=args, cluster=cluster, shared_bytes=shared_bytes
    )
    return args[0]


def evaluate_instruction(opcode, dtype, *sources):
    out, lines, operands = np.zeros(len(sources[0]), dtype), [], []
    for number, array in enumerate([out, *sources]):
        size, register = array.itemsize, f"{REGISTERS[array.itemsize]}{number + 1}"
        operands.append(f"%p{number}" if array.dtype == bool else register)
        lines.append(
            f"mad.wide.u32 %x{number}, %r0, {size}, %x{number}; ld.b{8 * size} {register}, [%x{number}];"
        )
        lines += [f"setp.ne.b16 %p{number}, {register}, 0;"] * (array.dtype == bool)
    lines += [f"{opcode} {', '.join(operands)};", *["selp.b16 %h1, 1, 0, %p0;"] * (out.dtype == bool)]
    lines.append(f"st.b{8 * out.itemsize} [%x0], {REGISTERS[out.itemsize]}1;")
    block = 32 if len(out) % 32 == 0 else len(out)
    return run_body("\n".join(lines), out, *sources, block=block, grid=len(out) // block)


@pytest.fixture(scope="session")
def run():
    """`run(body, *args, block=32, ...)` launches some statements, and gives the first argument.

    That is an i32 for each thread by default, and `%own` is the thread's. `%x0`, `%x1`... are the arguments,
    `%t`, `%b` and `%lane` say where the thread is, and `%s` is the address of the shared `buffer`.
    """
    return run_body


@pytest.fixture(scope="session")
def evaluate():
    """`evaluate(opcode, dtype, *arrays)` applies an instruction to each element of the arrays."""
    return evaluate_instruction
