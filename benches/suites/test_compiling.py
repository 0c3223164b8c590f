"""From a module to PTX or a cubin, as a command and in a warm process."""

import os
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from cases import OURS, Measure, cases
from inputs import KERNEL, KERNELS, LOOPS, MLIR_OPT, MLIR_TRANSLATE, Input, for_gpu, generated, real
from nvvmcore import translate
from suites.packages import Package, on_module
from suites.test_commands import NVVMCORE, PYTHON
from suites.test_passes import OF_LOOPS, in_mlir_opt

SIDES, MANY_KERNELS = (OURS, "MLIR's tools"), generated("kernels", 10_000)
TRITON = real("triton36/*.llvm.mlir")
# All that `compile` does before it hands LLVM IR to its worker.
WITHOUT_LLVM = f"""{PYTHON} -c '
from nvvmcore import cli
from nvvmcore.translate import compiling
del compiling.write_ptx
compiling.write_ptx = lambda *_: compiling.Written("", {{}}, ())
raise SystemExit(cli.main())'"""

PRODUCTS = [for_gpu(source) for source in TRITON if "matmul" in source.name or "attention" in source.name]
BINDINGS = os.environ.get("BENCH_MLIR_PYTHON", "")  # an interpreter that has the `mlir` package
IN_BINDINGS = """
import sys, time
from mlir import ir, passmanager
for _ in ("to warm up", "to be timed"):
    module = ir.Module.parse(open(sys.argv[1]).read(), ir.Context())
    manager = passmanager.PassManager.parse(f"builtin.module({sys.argv[2]})", module.context)
    start = time.perf_counter()
    manager.run(module.operation)
print(time.perf_counter() - start)"""


def arguments(source: Input) -> str:
    return f'compile "$in" --chip {source.chip} --features +ptx88'


def front_of_peer(source: Input) -> str:
    """It needs mlir-opt only to lower."""
    if source is LOOPS:
        lower = f"{MLIR_OPT} -p 'builtin.module({OF_LOOPS})' --emit-bytecode"
        return f'{lower} "$in" | {MLIR_TRANSLATE} --mlir-to-llvmir'
    return f'{MLIR_TRANSLATE} --mlir-to-llvmir "$in"'


@cases(([*TRITON, KERNEL, MANY_KERNELS, KERNELS, LOOPS], SIDES))
def test_compile_front(measure: Measure, source: Input, side: str) -> None:
    line = f"{WITHOUT_LLVM} {arguments(source)}" if side == OURS else front_of_peer(source)
    measure.command("`compile`, outside LLVM", line)


@cases(([*TRITON, KERNEL, MANY_KERNELS], SIDES))
def test_compile_ptx(measure: Measure, source: Input, side: str) -> None:
    """The peer runs `opt -O2` too, as `compile` does."""
    target = f"-O2 -mtriple=nvptx64-nvidia-cuda -mcpu={source.chip} -mattr=+ptx88"
    peer = f"{front_of_peer(source)} | opt-22 {target} | llc-22 {target}"
    measure.command("`compile` to PTX", f"{NVVMCORE} {arguments(source)}" if side == OURS else peer)


@cases((PRODUCTS, [OURS, "mlir-opt", *["MLIR's bindings"] * bool(BINDINGS)]))
def test_to_ptx(measure: Measure, source: Input, side: str) -> None:
    title = "`to_ptx` of a matmul or attention, warm"
    pipeline = (
        f"gpu-lower-to-nvvm-pipeline{{cubin-format=isa cubin-chip={source.chip} cubin-features=+ptx88}}"
    )
    if side == OURS:
        ptx = on_module(measure, title, partial(translate.to_ptx, chip=source.chip, features="+ptx88"))
        assert ".entry" in ptx
    elif side == "mlir-opt":
        measure.reported(title, partial(in_mlir_opt, source, pipeline))
    else:
        command = [BINDINGS, "-c", IN_BINDINGS, source.path(), pipeline]
        measure.reported(title, lambda: float(subprocess.check_output(command)))


@cases(([MANY_KERNELS], [OURS, "ourselves on one core"]))
def test_compile_cubin(measure: Measure, source: Input, side: str) -> None:
    line = f'{"" if side == OURS else "taskset -c 0"} {NVVMCORE} {arguments(source)} -o "$out/all.cubin"'
    measure.command("`compile` to a cubin", line, after='test -s "$out/all.cubin"')


@cases((TRITON, [OURS, "a miss"]))
def test_cache_hit(measure: Measure, source: Input, side: str, tmp_path: Path) -> None:
    module = Package(OURS).module(source)

    def compiled(cache: Path | str) -> bytes:
        return translate.compile(module, chip=source.chip, features="+ptx88", cache=cache).cubin

    first = compiled(tmp_path)
    folder = (lambda: (tmp_path,)) if side == OURS else lambda: (tempfile.mkdtemp(dir=tmp_path.parent),)
    assert measure("`compile` with a hit in the cache", compiled, folder) == first
