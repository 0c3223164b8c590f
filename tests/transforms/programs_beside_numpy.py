"""Writing a program beside the values that NumPy says it should print."""

import numpy as np


def listed(items):
    return ", ".join(map(str, items))


class Program:
    """A `@main` that is written beside the NumPy arrays that its memrefs should equal."""

    def __init__(self):
        self.before, self.lines, self.wanted = [], [], []

    def emit(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def index(self, number):
        return self.emit(f"arith.constant {number} : index")

    def expect(self, value, wanted, ty="i64"):
        if ty == "index":
            value = self.emit(f"arith.index_cast {value} : index to i64")
        self.lines.append(f"func.call @print({value}) : (i64) -> ()")
        self.wanted.append(int(wanted) % 2**64)

    def expect_all(self, memref, ty, array):
        for place in np.ndindex(array.shape):
            self.expect(
                self.emit(f"memref.load {memref}[{listed(map(self.index, place))}] : {ty}"), array[place]
            )
        for axis, size in enumerate(array.shape):
            self.expect(self.emit(f"memref.dim {memref}, {self.index(axis)} : {ty}"), size, "index")

    def counting(self, *shape):
        """A global that holds 0, 1, 2 and so on."""
        array, name, ty = np.arange(np.prod(shape, dtype=int)).reshape(shape), len(self.before), plain(shape)
        self.before.append(f'memref.global "private" @g{name} : {ty} = dense<{array.tolist()}>')
        return self.emit(f"memref.get_global @g{name} : {ty}"), ty, array

    def check(self, run_lowered, passes=(), gone="memref.", **options):
        text = "\n".join([*self.before, "func.func @main() {", *self.lines, "return }"])
        assert run_lowered(text, passes, [gone] if passes else [], **options) == self.wanted


def plain(shape):
    return f"memref<{''.join(f'{size}x' for size in shape)}i64>"
