"""Writing one function beside what NumPy says it does, to run on the host or on the simulator.

The function takes one flat memref, a pool, for each type of element. Its inputs and results lie in those,
so that nothing is folded, and every element of every pool is compared afterwards.
"""

import random

import ml_dtypes
import numpy as np
from numpy.lib.stride_tricks import as_strided
from programs_beside_numpy import listed

from nvvmcore import device, ir, translate
from nvvmcore.passmanager import PassManager

DTYPES = {"i1": np.bool_, "i8": np.int8, "i16": np.int16, "i32": np.int32, "i64": np.int64, "index": np.int64}
DTYPES |= {"ui8": np.uint8, "si16": np.int16, "f16": np.float16, "f32": np.float32, "f64": np.float64}
DTYPES |= {"bf16": ml_dtypes.bfloat16}
ROOM = 8192


def shaped(kind, shape, element):
    return f"{kind}<{''.join(f'{size}x' for size in shape)}{element}>"


class Value:
    """A value of the program, which formats as its name."""

    def __init__(self, name, type, array, element):
        self.name, self.type, self.array, self.element = name, type, array, element

    def __str__(self):
        return self.name


class Pools:
    def __init__(self, seed):
        self.rng, self.lines = random.Random(seed), []
        self.given, self.wanted, self.used = {}, {}, {}

    def emit(self, text, count=1):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name}:{count} = {text}" if count else text)
        return name

    def shape(self, low=1, high=3):
        return tuple(self.rng.choices(range(1, 5), k=self.rng.randint(low, high)))

    def numbers(self, shape, element, low=-3, high=3):
        low, high = (0, 1) if element == "i1" else (low, high)
        numbers = [self.rng.randint(low, high) for _ in range(int(np.prod(shape)))]
        return np.array(numbers).reshape(shape).astype(DTYPES[element])

    def _room(self, array, element):
        """Put an array in a pool, and give its place."""
        for pools in (self.given, self.wanted):
            pools.setdefault(element, np.zeros(ROOM, DTYPES[element]))
        start = self.used.get(element, 0)
        self.used[element] = start + array.size
        for pools in (self.given, self.wanted):
            pools[element][start : start + array.size] = array.ravel()
        return start

    def constant(self, number):
        return self.emit(f"arith.constant {number} : index")

    def _place(self, element, at):
        return f"%{element}[{self.constant(at)}] : memref<{ROOM}x{element}>"

    def scalar(self, number, element="index"):
        array = np.array(number, DTYPES[element])
        name = self.emit(f"memref.load {self._place(element, self._room(array, element))}")
        return Value(name, element, array, element)

    def vector(self, shape, element, *bounds, array=None):
        array = self.numbers(shape, element, *bounds) if array is None else array
        lanes, type = [self.scalar(one, element) for one in array.flat], shaped("vector", shape, element)
        return Value(self.emit(f"vector.from_elements {listed(lanes)} : {type}"), type, array, element)

    def operand(self, shape, element):
        """A vector, or with no axes a scalar."""
        return self.vector(shape, element) if shape else self.scalar(self.numbers((), element), element)

    def memref(self, shape, element, *, gaps=False):
        """A view of a pool, with part of its layout in its type. Its `array` is what it must come to hold."""
        strides, count = [], 1
        for axis in reversed(range(len(shape))):
            strides.insert(0, count * (self.rng.randint(1, 2) if gaps else 1))
            count = strides[0] * shape[axis]
        start = self._room(self.numbers([count], element, 0, 99), element)
        pool = self.wanted[element]
        array = as_strided(pool[start:], shape, [stride * pool.itemsize for stride in strides])
        parts = [[start], shape, strides]
        stated = [[one if self.rng.random() < 0.6 else "?" for one in part] for part in parts]
        stated[2][-1:] = stated[2][-1:] if gaps else strides[-1:]
        offset, sizes, steps = (
            listed(self.scalar(one) if said == "?" else one for one, said in zip(*pair, strict=True))
            for pair in zip(parts, stated, strict=True)
        )
        type = shaped(
            "memref", stated[1], f"{element}, strided<[{listed(stated[2])}], offset: {stated[0][0]}>"
        )
        lists = f"offset: [{offset}], sizes: [{sizes}], strides: [{steps}]"
        name = self.emit(
            f"memref.reinterpret_cast %{element} to {lists} : memref<{ROOM}x{element}> to {type}"
        )
        return Value(name, type, array, element)

    def expect(self, name, array, element, *, scalar=False):
        array = np.asarray(array).astype(DTYPES[element])
        start, lanes = self._room(np.full(array.shape, 77).astype(array.dtype), element), [name]
        self.wanted[element][start : start + array.size] = array.ravel()
        if not scalar:
            name = self.emit(
                f"vector.to_elements {name} : {shaped('vector', array.shape, element)}", array.size
            )
            lanes = [f"{name}#{lane}" for lane in range(array.size)]
        for at, lane in enumerate(lanes, start):
            self.emit(f"memref.store {lane}, {self._place(element, at)}", 0)

    def text(self, head="func.func @main", end="return"):
        parameters = listed(f"%{element}: memref<{ROOM}x{element}>" for element in self.given)
        kernel = " kernel" * head.startswith("gpu")
        return "\n".join([f"{head}({parameters}){kernel} {{", *self.lines, f"{end} }}"])

    def _compare(self, run):
        pools = {element: pool.copy() for element, pool in self.given.items()}
        run(*pools.values())
        for element, pool in pools.items():
            np.testing.assert_array_equal(pool.astype(float), self.wanted[element].astype(float), element)

    def check_on_host(self, on_host, passes=""):
        self._compare(on_host(self.text(), passes))

    def check_on_simulator(self, passes=""):
        text = f"gpu.module @kernels {{ {self.text('gpu.func @main', 'gpu.return')} }}"
        module = ir.Module.parse(text, context=ir.Context())
        PassManager.parse(f"builtin.module({passes})").run(module)
        program = translate.compile(module, chip="sm_80")
        self._compare(lambda *pools: device.simulator().launch(program, "main", grid=1, block=1, args=pools))
