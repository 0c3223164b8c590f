"""Functions that multiply small tiles, which may lie at the edges of their matrices."""

import random

_MAPS = ", ".join(f"affine_map<(i, j, k) -> ({loops})>" for loops in ("i, k", "k, j", "i, j"))
_LOOPS = f'{{indexing_maps = [{_MAPS}], iterator_types = ["parallel", "parallel", "reduction"]}}'
_MATRIX = "memref<?x?xf32>"
_OPS = 12


def _function(number: int, rng: random.Random) -> str:
    m, n, k = (rng.choice((2, 4)) for _ in range(3))
    left, right, tile = (f"vector<{rows}x{columns}xf32>" for rows, columns in ((m, k), (k, n), (m, n)))
    return f"""
func.func @f{number}(%a: {_MATRIX}, %b: {_MATRIX}, %c: {_MATRIX}, %i: index, %j: index) -> f32 {{
  %zero = arith.constant 0.0 : f32
  %0 = vector.transfer_read %a[%i, %j], %zero : {_MATRIX}, {left}
  %1 = vector.transfer_read %b[%j, %i], %zero {{in_bounds = [true, true]}} : {_MATRIX}, {right}
  %2 = vector.transfer_read %c[%i, %i], %zero : {_MATRIX}, {tile}
  %3 = vector.contract {_LOOPS} %0, %1, %2 : {left}, {right} into {tile}
  %4 = arith.mulf %3, %3 fastmath<contract> : {tile}
  %5 = arith.addf %4, %2 fastmath<contract> : {tile}
  vector.transfer_write %5, %c[%i, %i] : {tile}, {_MATRIX}
  %6 = vector.extract %5[0, 1] : f32 from {tile}
  %7 = math.exp %6 : f32
  return %7 : f32
}}"""


def vectors(ops: int, seed: int) -> str:
    """Transfers and contractions of small tiles."""
    rng = random.Random(seed)
    return "".join(_function(number, rng) for number in range(max(ops // _OPS, 1))) + "\n"
