"""The files that benchmarks read. Generated ones are kept in target/bench, until a generator changes."""

import hashlib
import inspect
import os
import random
import re
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from generate import SHAPES, generate

ROOT = Path(__file__).resolve().parent.parent
SCALE = float(os.environ.get("BENCH_SCALE", "1"))  # multiplies every size
FOLDER = ROOT / "target" / ("bench" if SCALE == 1 else f"bench-{SCALE}")
MLIR_OPT, MLIR_TRANSLATE = "mlir-opt-22", "mlir-translate-22"


@dataclass(frozen=True)
class Input:
    """A file or a folder. `name` selects it, and inputs with one `label` share a row of the page."""

    name: str
    label: str
    path: Callable[[], Path] = Path
    rounds: int = 3
    generic: bool = False
    locations: bool = False
    real: bool = False  # another release may have written it, so a peer may refuse it

    @property
    def slow(self) -> bool:
        return self.rounds < 3

    @property
    def chip(self) -> str:
        return "sm_100a" if self.name.endswith("sm100") else "sm_90a"

    @property
    def flags(self) -> list[str]:
        """What makes a command print in the form of the input."""
        return ["--mlir-print-op-generic"] * self.generic + ["--mlir-print-debuginfo"] * self.locations


def scaled(size: int) -> int:
    return max(1, round(size * SCALE))


@cache
def _version(shape: str) -> str:
    """Changes with the file that holds a shape's generator, or with the one that those build on."""
    files = (Path(inspect.getfile(SHAPES[name])) for name in (shape, "small"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:8]


def _kept(name: str, write: Callable[[Path], object]) -> Path:
    path = FOLDER / "inputs" / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        write(unfinished := path.with_suffix(".partial"))
        unfinished.replace(path)
    return path


def _short(size: int) -> str:
    return f"{size // 10**6}M" if size >= 10**6 else f"{size // 1000}k" if size >= 1000 else str(size)


def generated(shape: str, size: int, unit: str = "ops", rounds: int = 3) -> Input:
    name = f"{shape}_{_short(size)}"

    def write(path: Path) -> None:
        if shape == "generic":
            small = generated("small", size).path()
            subprocess.run([MLIR_OPT, "--mlir-print-op-generic", small, "-o", path], check=True)
        else:
            path.write_bytes(generate(shape, scaled(size)))

    form = {"generic": shape == "generic", "locations": shape in ("located", "debug")}
    path = partial(_kept, f"{name}-{_version('small' if shape == 'generic' else shape)}.mlir", write)
    return Input(name, f"{shape}, {_short(size)} {unit}", path, rounds, **form)


def exported(source: Input) -> Input:
    """The same module as LLVM IR."""

    def write(path: Path) -> None:
        subprocess.run([MLIR_TRANSLATE, "--mlir-to-llvmir", source.path(), "-o", path], check=True)

    return replace(source, path=lambda: _kept(f"{source.path().stem}.ll", write))


def for_gpu(source: Input) -> Input:
    """The same kernels in a `gpu.module`."""

    def write(path: Path) -> None:
        path.write_text(re.sub(r"(?m)^module .*\{$", "gpu.module @kernels {", source.path().read_text()))

    return replace(source, path=partial(_kept, f"{source.name}.gpu.mlir", write))


def corpus(files: int, rounds: int = 1) -> Input:
    """A folder of distinct kernels of 200 to 400 ops."""

    def write(folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        for seed in range(scaled(files)):
            ops = random.Random(seed).randint(200, 400)
            (folder / f"{seed}.mlir").write_bytes(generate("huge", ops, seed))

    name = f"files_{_short(files)}"
    return Input(name, f"{files:,} kernels", partial(_kept, f"{name}-{_version('huge')}", write), rounds)


def tenfold(files: int) -> Input:
    """Ten hard links to each file of a corpus."""

    def write(folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for path in corpus(files).path().iterdir():
            for copy in range(10):
                (folder / f"{copy}_{path.name}").hardlink_to(path)

    name = f"links_{_short(10 * files)}"
    return Input(name, f"{10 * files:,} kernels", partial(_kept, f"{name}-{_version('huge')}", write), 1)


def real(pattern: str) -> list[Input]:
    """Output of real compilers, which is not in the repository and may be missing."""
    return [
        Input(
            f"real_{file.parent.name}_{file.name.partition('.')[0]}",
            "Real kernels",
            partial(Path, file),
            rounds=5,
            locations=True,
            real=True,
        )
        for file in sorted((ROOT.parent / "shared" / "real").glob(pattern))
    ]


KERNEL = Input("kernel_150", "One kernel, 150 ops", partial(Path, ROOT, "examples", "warp_reduce.mlir"), 9)
SMALL, HUGE, GENERIC, LOCATED, TILES, KERNELS, LOOPS = (
    generated(shape, 200_000)
    for shape in ("small", "huge", "generic", "located", "tiles", "kernels", "loops")
)
# Each of these takes mlir-opt about a second.
DEBUG, CONSTANTS = generated("debug", 80_000), generated("constants", 2_000_000, "elements")
NESTS, SYMBOLS = generated("nests", 120_000), generated("symbols", 30_000, "names")
LARGE = [SMALL, HUGE, GENERIC, LOCATED, TILES, DEBUG, CONSTANTS, NESTS, SYMBOLS]
LARGEST = [generated(shape, 2_000_000, rounds=2) for shape in ("small", "huge", "generic", "located")]
REAL_LLVM = real("*/*.llvm.mlir")
REAL = REAL_LLVM + real("mosaic/*[0-9].mlir")
