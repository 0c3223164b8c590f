"""Each command against MLIR's tools, from start to exit, with their defaults."""

import shlex
import sys
import sysconfig
from pathlib import Path

import inputs
from cases import ONE_THREAD, OURS, Measure, cases
from inputs import KERNEL, LARGE, LARGEST, MLIR_OPT, MLIR_TRANSLATE, REAL, REAL_LLVM, Input

NVVMCORE = shlex.quote(str(Path(sysconfig.get_path("scripts"), "nvvmcore")))
PYTHON = shlex.join([sys.executable, "-P"])
POOL = f"{PYTHON} {shlex.quote(str(Path(__file__).with_name('jaxlib_pool.py')))}"

OPT_SIDES, TRANSLATE_SIDES = (OURS, "mlir-opt"), (OURS, "mlir-translate")
FILES = [*REAL, KERNEL, *LARGE], OPT_SIDES
# The other shapes hold dialects that must be lowered first.
LOWERED = [KERNEL, inputs.KERNELS, inputs.HUGE, inputs.DEBUG, inputs.CONSTANTS, inputs.SYMBOLS]
FEW, MANY = inputs.corpus(300, rounds=3), inputs.corpus(10_000)


def opt(source: Input, side: str, flags: str = "") -> str:
    tool = f"{NVVMCORE} opt" if OURS in side else MLIR_OPT
    return " ".join(
        [tool, flags, *source.flags, *["--mlir-disable-threading"] * (side == ONE_THREAD), '"$in"']
    )


@cases(FILES, (LARGEST[:1], [*OPT_SIDES, ONE_THREAD]), (LARGEST[1:], OPT_SIDES))
def test_opt_text(measure: Measure, source: Input, side: str) -> None:
    measure.command("`opt`", opt(source, side), memory=True)


@cases(FILES)
def test_opt_bytecode(measure: Measure, source: Input, side: str) -> None:
    measure.command("`opt --emit-bytecode`", opt(source, side, "--emit-bytecode"))


@cases(FILES)
def test_opt_passes(measure: Measure, source: Input, side: str) -> None:
    measure.command("`opt --canonicalize --cse`", opt(source, side, "--canonicalize --cse"))


@cases(([*LARGE, *LARGEST], [OURS, "plain `opt`"]))
def test_keep_source(measure: Measure, source: Input, side: str) -> None:
    line = f'{NVVMCORE} opt --keep-source "$in"' if side == OURS else opt(source, OURS)
    measure.command("`opt --keep-source`", line, memory=True)


@cases(([*REAL_LLVM, *LOWERED], TRANSLATE_SIDES))
def test_export(measure: Measure, source: Input, side: str) -> None:
    tool = f"{NVVMCORE} translate" if side == OURS else MLIR_TRANSLATE
    measure.command("Export LLVM IR", f'{tool} --mlir-to-llvmir "$in"')


@cases(([*inputs.real("*/*.ll"), *map(inputs.exported, LOWERED)], TRANSLATE_SIDES))
def test_import(measure: Measure, source: Input, side: str) -> None:
    tool = f"{NVVMCORE} translate" if side == OURS else MLIR_TRANSLATE
    measure.command("Import LLVM IR", " ".join([tool, "--import-llvm", *source.flags, '"$in"']))


@cases(([*REAL_LLVM, KERNEL, *(source for source in LARGE if not source.generic)], OPT_SIDES))
def test_diff(measure: Measure, source: Input, side: str) -> None:
    """Against a copy with one more op, before the middle one of the module's functions and globals."""
    middle = r"""awk '/^  (llvm\.func|func\.func|llvm\.mlir)/ {at[n++]=NR} END {print at[int(n/2)]}' "$in" """
    both = f'{MLIR_OPT} "$in" -o "$out/a" & {MLIR_OPT} "$out/edited" -o "$out/b" && wait $! || exit 1'
    line = f'{NVVMCORE} diff "$in" "$out/edited"' if side == OURS else f'{both}; diff -u "$out/a" "$out/b"'
    measure.command(
        "`diff`",
        f'{line} >"$out/changes"; grep -q "^+.*@added" "$out/changes"',
        before=f'sed "$({middle})i llvm.func @added()" "$in" >"$out/edited"',
    )


@cases(FILES)
def test_stats(measure: Measure, source: Input, side: str) -> None:
    """Bytecode is the cheapest output that mlir-opt has."""
    tool = f"{NVVMCORE} stats" if side == OURS else f"{MLIR_OPT} --print-op-stats --emit-bytecode"
    measure.command("`stats`", f'{tool} "$in"')


@cases(([FEW, MANY], [OURS, "jaxlib pool"]))
def test_stats_folder(measure: Measure, source: Input, side: str) -> None:
    measure.command("`stats` of a folder", f'{NVVMCORE} stats "$in"' if side == OURS else f'{POOL} "$in"')


@cases(
    ([FEW], [OURS, "jaxlib pool", "xargs mlir-opt"]),
    ([MANY], [OURS, "jaxlib pool", f"{OURS}, one core"]),
    ([inputs.tenfold(10_000)], [OURS]),
)
def test_batch(measure: Measure, source: Input, side: str) -> None:
    """Files are synced first, so that no side pays for writing back another's."""
    pipeline = "'builtin.module(cse)'"
    ours, each = f'{NVVMCORE} batch -p {pipeline} "$in" -o "$out"', f"{MLIR_OPT} --mlir-disable-threading"
    line = {
        OURS: ours,
        f"{OURS}, one core": f"taskset -c 0 {ours}",
        "jaxlib pool": f'{POOL} "$in" "$out" {pipeline}',
        "xargs mlir-opt": f'ls "$in" | xargs -P "$(nproc)" -I@ {each} "$in/@" -p {pipeline} -o "$out/@"',
    }[side]
    every_output = 'cmp <(ls "$in") <(ls "$out" | grep "mlir$")'
    measure.command("`batch` with `cse`", line, before="sync", after=every_output, memory=True)
