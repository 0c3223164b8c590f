"""Seeded programs for the host, which move memory and launch kernels."""

import random

STEP_OPS, STEPS = 8, 10


def _kernel(number: int) -> str:
    return f"""    gpu.func @kernel_{number}(%m: memref<?x64xf32>, %x: f32) kernel {{
      %row = gpu.block_id x
      %column = gpu.thread_id x
      %old = memref.load %m[%row, %column] : memref<?x64xf32>
      %shift = arith.constant {number}.5 : f32
      %scaled = arith.mulf %old, %x : f32
      %new = arith.addf %scaled, %shift : f32
      memref.store %new, %m[%row, %column] : memref<?x64xf32>
      gpu.return
    }}"""


def _step(n: int, kernel: int) -> str:
    """Copies a matrix to the device, runs a kernel on it, and copies it back."""
    matrix = "memref<?x64xf32>"
    return f"""    %a{n} = gpu.wait async
    %there{n}, %b{n} = gpu.alloc async [%a{n}] (%rows) : {matrix}
    %c{n} = gpu.memset async [%b{n}] %there{n}, %x : {matrix}, f32
    %d{n} = gpu.memcpy async [%c{n}] %there{n}, %here : {matrix}, {matrix}
    %e{n} = gpu.launch_func async [%d{n}] @kernels::@kernel_{kernel} blocks in (%rows, %one, %one) \
threads in (%columns, %one, %one) args(%there{n} : {matrix}, %x : f32)
    %f{n} = gpu.memcpy async [%e{n}] %here, %there{n} : {matrix}, {matrix}
    %g{n} = gpu.dealloc async [%f{n}] %there{n} : {matrix}
    gpu.wait [%g{n}]"""


def programs(ops: int, seed: int) -> str:
    """Many functions of the host that launch a few kernels"""
    rng, kernels = random.Random(seed), 8
    lines = ["module attributes {gpu.container_module} {", "  gpu.module @kernels {"]
    lines += [*map(_kernel, range(kernels)), "  }"]
    for number in range(max(1, ops // (STEPS * STEP_OPS + 2))):
        parameters = "%here: memref<?x64xf32>, %x: f32, %rows: index, %columns: index, %one: index"
        lines += [f"  func.func @host_{number}({parameters}) {{"]
        lines += [*(_step(n, rng.randrange(kernels)) for n in range(STEPS)), "    return", "  }"]
    return "\n".join([*lines, "}", ""])
