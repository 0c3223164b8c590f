"""Seeded functions of memref and vector ops, which move tiles of matrices through registers."""

import random

MATRIX = "memref<256x256xf32>"
ROW, HALF = "vector<8xf32>", "vector<4xf32>"
STEP_OPS, STEPS = 13, 10


def step(rng: random.Random, n: int) -> str:
    """Reads a row of a tile, mixes its lanes into `%sum{n}`, and writes it back."""
    rows, columns = rng.choice([8, 16, 32]), rng.choice([8, 16, 32, 64])
    tile = f"memref<{rows}x{columns}xf32, strided<[256, 1], offset: ?>>"
    mask, lane = rng.choices(range(16), k=8), rng.randrange(4)
    return f"""    %tile{n} = memref.subview %from[%i, %j] [{rows}, {columns}] [1, 1] : {MATRIX} to {tile}
    %row{n} = vector.load %tile{n}[%j, %i] : {tile}, {ROW}
    %scale{n} = memref.load %tile{n}[%i, %j] : {tile}
    %wide{n} = vector.broadcast %scale{n} : f32 to {ROW}
    %mixed{n} = vector.shuffle %row{n}, %sum{n} {mask} : {ROW}, {ROW}
    %fused{n} = vector.fma %mixed{n}, %wide{n}, %sum{n} : {ROW}
    %half{n} = vector.extract_strided_slice %fused{n} {{offsets = [{lane}], sizes = [4], strides = [1]}} \
: {ROW} to {HALF}
    %lane{n} = vector.extract %half{n}[{lane}] : f32 from {HALF}
    %total{n} = vector.reduction <add>, %half{n}, %lane{n} : {HALF} into f32
    %sum{n + 1} = vector.insert %total{n}, %fused{n} [{rng.randrange(8)}] : f32 into {ROW}
    %bits{n} = vector.bitcast %sum{n + 1} : {ROW} to vector<8xi32>
    vector.store %bits{n}, %to[%i] : memref<?xi32>, vector<8xi32>
    memref.store %total{n}, %tile{n}[%j, %j] : {tile}"""


def tiles(ops: int, seed: int) -> str:
    """Many small functions of memref and vector ops"""
    rng, lines = random.Random(seed), ["module {"]
    for number in range(max(1, ops // (STEPS * STEP_OPS + 2))):
        parameters = f"%from: {MATRIX}, %to: memref<?xi32>, %i: index, %j: index, %sum0: {ROW}"
        lines += [f"  func.func @tile_{number}({parameters}) {{", *(step(rng, n) for n in range(STEPS))]
        lines += ["    return", "  }"]
    return "\n".join([*lines, "}", ""])
