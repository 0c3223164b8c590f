"""The files that benchmarks read. Generated ones are kept in target/bench, until a generator changes."""

import hashlib
import os
import random
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from generate import generate

ROOT = Path(__file__).resolve().parent.parent
SCALE = float(os.environ.get("BENCH_SCALE", "1"))  # multiplies every size and count of rounds
FOLDER = ROOT / "target" / ("bench" if SCALE == 1 else f"bench-{SCALE}")
MLIR_OPT, MLIR_TRANSLATE = "mlir-opt-22", "mlir-translate-22"


@dataclass(frozen=True)
class Input:
    """A file or a folder. `name` selects it, and inputs with one `label` share a row of the page."""

    name: str
    label: str
    path: Callable[[], Path]
    generic: bool = False
    locations: bool = False
    real: bool = False  # another release may have written it, so a peer may refuse it

    @property
    def flags(self) -> list[str]:
        """What makes a command print in the form of the input."""
        return ["--mlir-print-op-generic"] * self.generic + ["--mlir-print-debuginfo"] * self.locations


def scaled(size: int) -> int:
    return max(1, round(size * SCALE))


@cache
def _store() -> Path:
    sources = [Path(__file__), *sorted(ROOT.glob("benches/shapes/*.py"))]
    store = FOLDER / f"inputs-{hashlib.sha256(b''.join(map(Path.read_bytes, sources))).hexdigest()[:12]}"
    for stale in set(FOLDER.glob("inputs-*")) - {store}:
        shutil.rmtree(stale)
    store.mkdir(parents=True, exist_ok=True)
    return store


def _kept(name: str, write: Callable[[Path], object]) -> Path:
    path = _store() / name
    if not path.exists():
        write(unfinished := path.with_suffix(".partial"))
        unfinished.replace(path)
    return path


def _short(size: int) -> str:
    return f"{size // 10**6}M" if size >= 10**6 else f"{size // 1000}k" if size >= 1000 else str(size)


def generated(shape: str, size: int) -> Input:
    name, unit = f"{shape}_{_short(size)}", {"constants": "elements", "symbols": "names"}.get(shape, "ops")

    def write(path: Path) -> None:
        if shape == "generic":
            small = generated("small", size).path()
            subprocess.run([MLIR_OPT, "--mlir-print-op-generic", small, "-o", path], check=True)
        else:
            path.write_bytes(generate(shape, scaled(size)))

    form = {"generic": shape == "generic", "locations": shape in ("located", "debug")}
    return Input(name, f"{shape}, {_short(size)} {unit}", partial(_kept, f"{name}.mlir", write), **form)


def exported(source: Input) -> Input:
    """The same module as LLVM IR."""

    def write(path: Path) -> None:
        subprocess.run([MLIR_TRANSLATE, "--mlir-to-llvmir", source.path(), "-o", path], check=True)

    path = partial(_kept, f"{source.name}.ll", write)
    return Input(source.name, source.label, path, locations=source.locations)


def corpus(files: int) -> Input:
    """A folder of distinct kernels of 200 to 400 ops."""

    def write(folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        for seed in range(scaled(files)):
            ops = random.Random(seed).randint(200, 400)
            (folder / f"{seed}.mlir").write_bytes(generate("huge", ops, seed))

    name = f"files_{_short(files)}"
    return Input(name, f"{files:,} kernels", partial(_kept, name, write))


def tenfold(files: int) -> Input:
    """Ten hard links to each file of a corpus."""

    def write(folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for path in corpus(files).path().iterdir():
            for copy in range(10):
                (folder / f"{copy}_{path.name}").hardlink_to(path)

    name = f"links_{_short(10 * files)}"
    return Input(name, f"{10 * files:,} kernels", partial(_kept, name, write))


def real(pattern: str) -> list[Input]:
    """Output of real compilers, which is not in the repository and may be missing."""
    return [
        Input(
            f"real_{file.parent.name}_{file.name.partition('.')[0]}",
            f"Real files {'over' if file.stat().st_size > 100_000 else 'under'} 100 kB",
            partial(Path, file),
            locations=True,
            real=True,
        )
        for file in sorted((ROOT.parent / "shared" / "real").glob(pattern))
    ]


KERNEL = Input("kernel_150", "One kernel, 150 ops", partial(Path, ROOT, "examples", "warp_reduce.mlir"))
SMALL, HUGE, GENERIC, LOCATED, TILES, KERNELS = (
    generated(shape, 200_000) for shape in ("small", "huge", "generic", "located", "tiles", "kernels")
)
# Each of these takes mlir-opt about a second.
DEBUG, CONSTANTS = generated("debug", 80_000), generated("constants", 2_000_000)
NESTS, SYMBOLS = generated("nests", 120_000), generated("symbols", 30_000)
LARGE = [SMALL, HUGE, GENERIC, LOCATED, TILES, DEBUG, CONSTANTS, NESTS, SYMBOLS]
LARGEST = [generated(shape, 2_000_000) for shape in ("small", "huge", "generic", "located")]
REAL = real("*/*.llvm.mlir") + real("mosaic/*[0-9].mlir")
