"""Globals that hold tables and weights, in each of the forms that MLIR prints them."""

import random
import struct

from shapes.functions import STEMS

LONGEST_LIST = 100  # MLIR prints more elements than this in hex


def _hex(rng: random.Random, type_: str, count: int) -> str:
    if type_ == "f32":
        return struct.pack(f"<{count}f", *(rng.gauss(0, 0.05) for _ in range(count))).hex().upper()
    return rng.randbytes(4 * count).hex().upper()


def _list(rng: random.Random, type_: str, count: int) -> str:
    if type_ == "f32":
        return f"[{', '.join(f'{rng.gauss(0, 2):.6e}' for _ in range(count))}]"
    return (
        f"[{', '.join(str(rng.randrange(-(1 << 20), 1 << 20) >> rng.randrange(16)) for _ in range(count))}]"
    )


def constants(elements: int, seed: int) -> str:
    """Globals of integers and floats: decimal lists, hex strings and resources"""
    rng, lines, blobs = random.Random(seed), ["module {"], []
    while elements > 0:
        name, type_ = f"{rng.choice(STEMS)}_{len(lines)}", rng.choice(["i32", "f32"])
        # Of every 200 globals, the two long ones hold most of the elements.
        turn = len(lines) % 200
        count = (
            min(elements, rng.randrange(8_000, 32_000)) if turn in (2, 3) else rng.randint(8, LONGEST_LIST)
        )
        if turn == 2:
            value = f'dense<"0x{_hex(rng, type_, count)}">'
        elif turn == 3:
            value = f"dense_resource<{name}>"
            blobs.append(f'      {name}: "0x04000000{_hex(rng, type_, count)}"')
        else:
            value = f"dense<{_list(rng, type_, count)}>"
        lines.append(
            f"  llvm.mlir.global external constant @{name}({value} : tensor<{count}x{type_}>)"
            f" {{addr_space = 1 : i32}} : !llvm.array<{count} x {type_}>"
        )
        elements -= count
    resources = [
        "",
        "{-#",
        "  dialect_resources: {",
        "    builtin: {",
        ",\n".join(blobs),
        "    }",
        "  }",
        "#-}",
    ]
    return "\n".join([*lines, "}", *(resources if blobs else []), ""])
