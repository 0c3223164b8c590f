"""Globals and short functions with mangled names, which refer to earlier and later ones."""

import random

from shapes.functions import GLOBAL, STEMS


def _names(rng: random.Random, count: int, suffix: str) -> list[str]:
    paths = ([*rng.sample(STEMS, rng.randint(1, 3)), f"{rng.choice(STEMS)}{n}"] for n in range(count))
    return [f"@_ZN{''.join(f'{len(part)}{part}' for part in path)}E{suffix}" for path in paths]


def symbols(count: int, seed: int) -> str:
    """Globals and short functions that refer to each other"""
    rng, lines = random.Random(seed), ["module {"]
    variables, functions = _names(rng, count // 2, ""), _names(rng, count // 2, "i")
    for name in variables:
        if rng.random() < 0.8:
            value = f"{rng.randrange(1 << 16)} : i32"
            lines.append(f"  llvm.mlir.global internal {name}({value}) {{addr_space = 1 : i32}} : i32")
        else:
            lines += [
                f"  llvm.mlir.global external constant {name}() {{addr_space = 1 : i32}} : !llvm.ptr {{",
                f"    %0 = llvm.mlir.addressof {rng.choice(functions)} : !llvm.ptr",
                "    llvm.return %0 : !llvm.ptr",
                "  }",
            ]
    for name in functions:
        last = rng.randint(3, 5)
        lines += [
            f"  llvm.func {name}(%arg0: i32) -> i32 {{",
            f"    %0 = llvm.mlir.addressof {rng.choice(variables)} : {GLOBAL}",
            f"    %1 = llvm.load %0 : {GLOBAL} -> i32",
            f"    %2 = llvm.{rng.choice(['add', 'xor', 'mul'])} %1, %arg0 : i32",
            *(
                f"    %{n} = llvm.call {rng.choice(functions)}(%{n - 1}) : (i32) -> i32"
                for n in range(3, last + 1)
            ),
            f"    llvm.return %{last} : i32",
            "  }",
        ]
    return "\n".join([*lines, "}", ""])
