"""Seeded functions of the affine and the complex dialect."""

import random

NEST_OPS, FORMULA_OPS = 13, 20


def _nest(number: int, rng: random.Random) -> str:
    tile, shift, period, matrix = (
        rng.choice((8, 16, 32)),
        rng.randrange(8),
        rng.randint(2, 7),
        "memref<?x?xf32>",
    )
    return f"""func.func @stencil_{number}(%a: {matrix}, %b: {matrix}, %n: index) {{
  affine.for %t = 0 to %n step {tile} {{
    affine.for %i = affine_map<(d0) -> (d0)>(%t) to min affine_map<(d0)[s0] -> (d0 + {tile}, s0)>(%t)[%n] {{
      %j = affine.apply affine_map<(d0, d1) -> ((d0 - d1) floordiv {period} + {shift})>(%i, %t)
      affine.if affine_set<(d0)[s0] : (s0 - d0 - {shift} >= 0)>(%j)[%n] {{
        %x = affine.load %a[%i + {shift}, %j mod {period}] : {matrix}
        %row, %column = affine.delinearize_index %j into ({period}) : index, index
        %y = affine.load %a[%row, %column] : {matrix}
        %sum = arith.addf %x, %y : f32
        affine.store %sum, %b[%j, %i] : {matrix}
      }}
    }}
  }}
  return
}}
"""


def stencils(ops: int, seed: int) -> str:
    """Many small functions of tiled affine loops"""
    rng = random.Random(seed)
    return "".join(_nest(number, rng) for number in range(max(1, ops // NEST_OPS)))


def formulas(ops: int, seed: int) -> str:
    """Many small functions of complex sums, products and quotients"""
    rng, lines = random.Random(seed), []
    for number in range(max(1, ops // FORMULA_OPS)):
        type = f"complex<{rng.choice(('f32', 'f64'))}>"
        lines.append(f"func.func @formula_{number}(%z0: {type}, %z1: {type}) -> {type} {{")
        for n in range(2, FORMULA_OPS):
            name = rng.choice(("add", "add", "sub", "mul", "mul", "mul", "div"))
            lines.append(f"  %z{n} = complex.{name} %z{n - 1}, %z{rng.randrange(n)} : {type}")
        lines.append(f"  return %z{FORMULA_OPS - 1} : {type}\n}}")
    return "\n".join([*lines, ""])
