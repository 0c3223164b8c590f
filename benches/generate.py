"""Write a generated module to standard output.

python benches/generate.py SHAPE SIZE > module.mlir
"""

import argparse
import sys
from collections.abc import Callable

from shapes import (
    constants,
    debug_info,
    formulas,
    functions,
    nests,
    programs,
    regular,
    symbols,
    tiles,
    vectors,
    warps,
)

SHAPES: dict[str, Callable[[int, int], str]] = {
    shape.__name__: shape
    for shape in (
        *(functions.small, functions.huge, functions.located, functions.kernels, functions.portable),
        *(tiles.tiles, debug_info.debug, constants.constants, nests.nests, symbols.symbols),
        *(regular.loops, regular.one_block, regular.chain, regular.sums, regular.calls),
        *(programs.programs, warps.fragments, warps.subgroups, vectors.vectors),
        *(formulas.stencils, formulas.formulas),
    )
}


def generate(shape: str, size: int, seed: int = 0) -> bytes:
    """The size counts ops, but elements for `constants`, names for `symbols` and functions for `calls`."""
    return SHAPES[shape](size, seed).encode()


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description="Write a generated module to standard output.")
    cli.add_argument("shape", choices=SHAPES, help="; ".join(f"{k}: {v.__doc__}" for k, v in SHAPES.items()))
    cli.add_argument("size", type=int)
    cli.add_argument("--seed", type=int, default=0)
    args = cli.parse_args()
    sys.stdout.buffer.write(generate(args.shape, args.size, args.seed))
