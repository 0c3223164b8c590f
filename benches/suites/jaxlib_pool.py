"""The peer of `batch` and `stats`: a process pool over jaxlib, for the files of a folder.

    python jaxlib_pool.py FOLDER                     count the ops
    python jaxlib_pool.py FOLDER OUTPUT PIPELINE     run passes, and write text

It is at its best: no threads under the processes, and only the dialects that a file names are loaded.
"""

import multiprocessing
import os
import sys
from collections import Counter
from pathlib import Path

from jaxlib.mlir import ir, passmanager
from jaxlib.mlir._mlir_libs import _jax_mlir_ext, _mlir

REGISTRY = ir.DialectRegistry()
_jax_mlir_ext.register_dialects(REGISTRY)


def parse(path: Path) -> ir.Module:
    context = _mlir.ir.Context()
    context.enable_multithreading(False)
    context.append_dialect_registry(REGISTRY)
    text = path.read_bytes().replace(b"nvvm.barrier0", b"nvvm.barrier")  # its MLIR is newer
    return ir.Module.parse(text, context=context)


def count(path: Path) -> Counter[str]:
    names, advance = [], ir.WalkResult.ADVANCE
    parse(path).operation.walk(lambda op: names.append(op.name) or advance)
    return Counter(names)


def transform(path: Path) -> None:
    module = parse(path)
    passmanager.PassManager.parse(sys.argv[3], module.context).run(module.operation)
    Path(sys.argv[2], path.name).write_bytes(module.operation.get_asm(binary=True, assume_verified=True))


if __name__ == "__main__":
    paths, total = list(Path(sys.argv[1]).iterdir()), Counter[str]()
    with multiprocessing.get_context("fork").Pool(len(os.sched_getaffinity(0))) as pool:
        for counts in pool.imap_unordered(transform if sys.argv[2:] else count, paths, 32):
            total.update(counts)
    print(total.most_common(20))
