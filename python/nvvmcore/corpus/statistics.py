"""What a corpus is made of: its ops, dialects, intrinsics and kernels."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from typing import TYPE_CHECKING, Any, NamedTuple

from nvvmcore import _core, ir
from nvvmcore.corpus import formats, splitting
from nvvmcore.corpus.attempts import explain, failures_of
from nvvmcore.corpus.records import Entry, Progress, Result, Settings, Sources
from nvvmcore.dialects.nvvm.chips import known_chips
from nvvmcore.dialects.nvvm.requirements import chips_with

if TYPE_CHECKING:
    from nvvmcore.system.source import Source

# The ops that can call an intrinsic, and the attribute that names it.
_CALLS = [("llvm.call_intrinsic", "intrin"), ("llvm.call", "callee"), ("llvm.invoke", "callee")]
_INTRINSIC_OPS = "llvm.intr."
_KERNEL_MARKS = ["nvvm.kernel", "gpu.kernel", "CConv"]
_CHIPS = known_chips()
_ALL_CHIPS = (1 << len(_CHIPS)) - 1
_MOST_SIGNATURES = 1 << 14
_chip_masks: dict[str, int] = {}


class Kernel(NamedTuple):
    """A kernel, its own ops, and the oldest chip that has the nvvm ops in it and in all that it calls."""

    source: str
    name: str
    ops: int
    oldest_chip: str | None


class Statistics(NamedTuple):
    """Counts over the `files` that could be read, and a result for each input that could not."""

    files: int
    ops: Counter[str]
    dialects: Counter[str]
    intrinsics: Counter[str]
    kernels: list[Kernel]
    failures: list[Result]


def stats(sources: Sources, *, progress: Progress | None = None, **options: Any) -> Statistics:
    """Survey a corpus, with the options of `results`."""
    import pickle

    from nvvmcore.corpus.mapping import task_results

    with closing(task_results(pickle.dumps(survey), sources, Settings(**options))) as surveys:
        return summed(surveys, progress)


def summed(surveys: Iterable[tuple[Result, int]], progress: Progress | None) -> Statistics:
    """Add up the results of `survey`, each of which comes with the number of files."""
    total, files = Statistics(0, Counter(), Counter(), Counter(), [], []), 0
    for result, expected in surveys:
        counts, kernels, errors = result.value or ([], [], [])
        if progress:
            progress(result._replace(error="\n".join(errors)) if errors else result, expected)
        total.failures.extend(failures_of(result, errors))
        files += bool(counts)
        for name, callee, count in counts:
            total.ops[name] += count
            if name.startswith(_INTRINSIC_OPS):
                total.intrinsics["llvm." + name.removeprefix(_INTRINSIC_OPS)] += count
            elif callee and callee.startswith("llvm."):
                total.intrinsics[callee] += count
        total.kernels.extend(Kernel(result.source, *kernel) for kernel in kernels)
    for name, count in total.ops.items():
        total.dialects[name.partition(".")[0]] += count
    return total._replace(files=files)


def survey(_entry: Entry, source: Source, settings: Settings) -> object:
    """Give the counts and the kernels of one file and the errors of its pieces, as plain data."""
    counts, kernels, errors = [], [], []
    for piece in splitting.inputs(source, settings):
        try:
            module = formats.parse(source, piece, settings)
        except ir.MLIRError as error:
            errors.append(explain(error, source, piece))
        else:
            counts += _core.op_counts(module.operation, _CALLS)
            kernels += _kernels(module)
    return counts, kernels, errors


def _kernels(module: ir.Module) -> list[tuple[str, int, str | None]]:
    symbols, signatures = _core.symbol_graph(module.operation, _KERNEL_MARKS)
    chips = list(map(_chip_mask, signatures))
    masks = [_ALL_CHIPS] * len(symbols)
    users: list[list[int]] = [[] for _ in symbols]
    for position, (_, _, refers_to, _, own) in enumerate(symbols):
        for signature in own:
            masks[position] &= chips[signature]
        for used in refers_to:
            users[used].append(position)
    # A mask only ever loses chips, so each symbol comes up a bounded number of times, also in a cycle.
    pending = list(range(len(symbols)))
    while pending:
        used = pending.pop()
        for user in users[used]:
            if masks[user] & ~masks[used]:
                masks[user] &= masks[used]
                pending.append(user)
    return [
        (name, size, _CHIPS[(mask & -mask).bit_length() - 1] if mask else None)
        for (name, size, _, (nvvm, gpu, convention), _), mask in zip(symbols, masks, strict=True)
        if nvvm or gpu or "ptx_kernelcc" in (convention or "")
    ]


def _chip_mask(signature: list[Any]) -> int:
    """Give a bit for each chip that has the ops with a signature."""
    if (key := repr(signature)) not in _chip_masks:
        if len(_chip_masks) == _MOST_SIGNATURES:
            _chip_masks.clear()
        _chip_masks[key] = sum(1 << _CHIPS.index(chip) for chip in chips_with(signature))
    return _chip_masks[key]
