"""Each command against MLIR's tools, from start to exit, with their defaults.

A side is a line of bash, in which `$in` is the input and `$out` an empty folder.
"""

import os
import re
import shlex
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import inputs
from inputs import KERNEL, LARGE, LARGEST, MLIR_OPT, MLIR_TRANSLATE, REAL, Input
from measuring import MEMORY, OURS, Case, Figures, RefusalError
from nvvmcore.cli import processes
from suites import lowering

OPT, BYTECODE, PASSES = "`opt`", "`opt --emit-bytecode`", "`opt --canonicalize --cse`"
KEEP = "`opt --keep-source`"
EXPORT, IMPORT, STATS, DIFF = "Export LLVM IR", "Import LLVM IR", "`stats`", "`diff`"
COMPILE, FRONT, BATCH = "`compile` to PTX", "`compile`, outside LLVM", "`batch` with `cse`"

NVVMCORE = shlex.join([str(Path(sysconfig.get_path("scripts"), "nvvmcore"))])
PYTHON = shlex.join([sys.executable, "-P"])
POOL = f"{PYTHON} {shlex.quote(str(Path(__file__).with_name('jaxlib_pool.py')))}"
XARGS = f'ls "$in" | xargs -P "$(nproc)" -I@ {MLIR_OPT} --mlir-disable-threading "$in/@"'
# All that `compile` does before it hands LLVM IR to its worker.
WITHOUT_LLVM = f"""{PYTHON} -c '
from nvvmcore import cli
from nvvmcore.translate import compiling
del compiling.compile_llvm_ir
compiling.compile_llvm_ir = lambda text, target: ""
raise SystemExit(cli.main())'"""

Hook = Callable[[Path, Path], None]  # of the input and the folder


def one_round(measure: str, line: str, source: Input, before: Hook | None, after: Hook | None) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        paths = source.path(), Path(folder)
        if before:
            before(*paths)
        try:
            usage = processes.measure(
                ["bash", "-o", "pipefail", "-c", f"in=$1 out=$2; {line}", "bash", *map(str, paths)]
            )
        except processes.ProcessError as error:
            raise RefusalError(str(error)) from None
        if after:
            after(*paths)
    return {measure: usage.seconds} | (
        {measure + MEMORY: usage.peak_bytes} if measure in (OPT, KEEP, BATCH) else {}
    )


def case(
    work: str,
    measure: str,
    source: Input,
    lines: dict[str, str],
    before: Hook | None = None,
    after: Hook | None = None,
) -> Case:
    sides = {side: partial(one_round, measure, line, source, before, after) for side, line in lines.items()}
    return Case(work, source, sides)


def opt() -> Iterator[Case]:
    for work, measure, flags, sources in (
        ("opt", OPT, [], [*LARGE, *LARGEST]),
        ("opt-bytecode", BYTECODE, ["--emit-bytecode"], LARGE),
        ("opt-passes", PASSES, ["--canonicalize", "--cse"], LARGE),
    ):
        for source in (*sources, *REAL, KERNEL):
            rest = " ".join([*flags, *source.flags, '"$in"'])
            lines = {OURS: f"{NVVMCORE} opt {rest}", "mlir-opt": f"{MLIR_OPT} {rest}"}
            if source is LARGEST[0]:
                lines[f"{OURS}, one thread"] = f"{lines[OURS]} --mlir-disable-threading"
            yield case(work, measure, source, lines)


def keep_source() -> Iterator[Case]:
    """Against our own plain `opt`. Keeping the source may cost half as much again, in time and in memory."""
    for source in (*LARGE, *LARGEST):
        plain = f'{NVVMCORE} opt {" ".join(source.flags)} "$in"'
        lines = {OURS: f'{NVVMCORE} opt --keep-source "$in"', "plain `opt`": plain}
        yield case("opt-keep-source", KEEP, source, lines)


def translate() -> Iterator[Case]:
    # The other shapes hold dialects that must be lowered first.
    sources = [inputs.KERNELS, inputs.HUGE, inputs.DEBUG, inputs.CONSTANTS, inputs.SYMBOLS, KERNEL]
    for work, measure, flag, files in (
        ("export", EXPORT, "--mlir-to-llvmir", [*sources, *inputs.real("*/*.llvm.mlir")]),
        ("import", IMPORT, "--import-llvm", [*map(inputs.exported, sources), *inputs.real("*/*.ll")]),
    ):
        for source in files:
            rest = " ".join([flag, *(source.flags if measure == IMPORT else []), '"$in"'])
            lines = {OURS: f"{NVVMCORE} translate {rest}", "mlir-translate": f"{MLIR_TRANSLATE} {rest}"}
            yield case(f"translate-{work}", measure, source, lines)


def compile_() -> Iterator[Case]:
    """The peer runs `opt -O2` too, as `compile` does. It needs mlir-opt only to lower."""
    small = [inputs.generated("kernels", 10_000), *inputs.real("triton36/*.llvm.mlir"), KERNEL]
    for source in (inputs.KERNELS, lowering.LOOPS, *small):
        chip = "sm_100a" if source.name.endswith("sm100") else "sm_90a"
        ours = f'compile "$in" --chip {chip} --features +ptx88'
        front = f'{MLIR_TRANSLATE} --mlir-to-llvmir "$in"'
        if source is lowering.LOOPS:
            passes = " ".join(f"--{name}" for name in lowering.PASSES)
            front = f'{MLIR_OPT} {passes} --emit-bytecode "$in" | {MLIR_TRANSLATE} --mlir-to-llvmir'
        yield case("compile-front", FRONT, source, {OURS: f"{WITHOUT_LLVM} {ours}", "MLIR's tools": front})
        if source in small:
            target = f"-O2 -mtriple=nvptx64-nvidia-cuda -mcpu={chip} -mattr=+ptx88"
            peer = f"{front} | opt-22 {target} | llc-22 {target}"
            yield case("compile-whole", COMPILE, source, {OURS: f"{NVVMCORE} {ours}", "MLIR's tools": peer})


def write_edited(source: Path, folder: Path) -> None:
    """A copy with one more op, before the middle one of the module's functions and globals."""
    text = source.read_bytes()
    starts = [match.start() for match in re.finditer(rb"(?m)^  (llvm\.func|func\.func|llvm\.mlir)", text)]
    at = starts[len(starts) // 2]
    (folder / "edited.mlir").write_bytes(text[:at] + b"  llvm.func @added()\n" + text[at:])


def diff() -> Iterator[Case]:
    differs = '>"$out/changes"; grep -q "^+.*@added" "$out/changes"'
    both = f'{MLIR_OPT} "$in" -o "$out/a" & {MLIR_OPT} "$out/edited.mlir" -o "$out/b" && wait $! || exit 1'
    lines = {
        OURS: f'{NVVMCORE} diff "$in" "$out/edited.mlir" {differs}',
        "mlir-opt": f'{both}; diff -u "$out/a" "$out/b" {differs}',
    }
    for source in (*LARGE, *inputs.real("*/*.llvm.mlir"), KERNEL):
        if not source.generic:
            yield case("diff", DIFF, source, lines, before=write_edited)


def stats() -> Iterator[Case]:
    # Bytecode is the cheapest output that mlir-opt has.
    ours, count = f'{NVVMCORE} stats "$in"', "--print-op-stats --emit-bytecode"
    for source in (*LARGE, *REAL, KERNEL):
        yield case("stats", STATS, source, {OURS: ours, "mlir-opt": f'{MLIR_OPT} {count} "$in"'})
    for source in (inputs.corpus(300), inputs.corpus(10_000)):
        yield case("stats", f"{STATS} of a folder", source, {OURS: ours, "jaxlib pool": f'{POOL} "$in"'})


def settle(source: Path, folder: Path) -> None:
    os.sync()  # so that no side pays for writing back another's files


def expect_every_output(source: Path, folder: Path) -> None:
    assert {path.name for path in folder.glob("*.mlir")} == set(os.listdir(source))


def batch() -> Iterator[Case]:
    pipeline = "'builtin.module(cse)'"
    ours = {OURS: f'{NVVMCORE} batch -p {pipeline} "$in" -o "$out"'}
    pool = {"jaxlib pool": f'{POOL} "$in" "$out" {pipeline}'}
    for source, others in (
        (inputs.corpus(300), pool | {"xargs mlir-opt": f'{XARGS} -p {pipeline} -o "$out/@"'}),
        (inputs.corpus(10_000), pool | {f"{OURS}, one core": f"taskset -c 0 {ours[OURS]}"}),
        (inputs.tenfold(10_000), {}),
    ):
        yield case("batch", BATCH, source, ours | others, before=settle, after=expect_every_output)


def cases() -> Iterator[Case]:
    for command in (opt, keep_source, translate, compile_, diff, stats, batch):
        yield from command()
