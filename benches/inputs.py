"""The inputs that every benchmark runs on."""

from dataclasses import dataclass
from pathlib import Path

import generate

ROOT = Path(__file__).parent.parent
SIZES = {"200k": 200_000, "2M": 2_000_000}


@dataclass(frozen=True)
class Input:
    """A generated module, or a file. The name is the benchmark's id, for `pytest -k`."""

    name: str
    rounds: int
    shape: str = ""
    ops: int = 0
    file: Path | None = None
    locations: bool = False

    def path(self) -> Path:
        return self.file or generate.cached(self.shape, self.ops)

    @property
    def generic(self) -> bool:
        return self.shape == "generic"

    @property
    def may_be_refused(self) -> bool:
        """Another release wrote some of the real files. Every side must read all the rest."""
        return self in REAL


GENERATED = [
    Input(f"{shape}_{size}", 5 if size == "200k" else 2, shape, ops, locations=shape == "located")
    for size, ops in SIZES.items()
    for shape in generate.SHAPES
]
REAL = [
    Input(f"real_{file.parent.name}_{file.name.partition('.')[0]}", 15, file=file, locations=True)
    for pattern in ("*/*.llvm.mlir", "mosaic/*[0-9].mlir")
    for file in sorted((ROOT.parent / "shared" / "real").glob(pattern))
]
KERNEL = Input("kernel_150", 40, file=ROOT / "examples" / "warp_reduce.mlir")
