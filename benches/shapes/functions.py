"""Seeded, valid and realistic functions, of which no two are alike.

Kernels use llvm and nvvm as Triton does; device functions use func, arith, scf, cf and nvvm.
"""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager

GLOBAL, SHARED = "!llvm.ptr<1>", "!llvm.ptr<3>"
QUAD = "!llvm.struct<(i32, i32, i32, i32)>"
REGISTERS = ["tid.x", "ctaid.x", "ctaid.y", "ntid.x"]
STEMS = ["acc", "offs", "mask", "row", "col", "ptrs", "tile", "scale", "total", "pid"]
MODULE_HEAD = [
    'module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "cuda:90"} {',
    "  llvm.mlir.global external @global_smem() {addr_space = 3 : i32, alignment = 16 : i64}"
    " : !llvm.array<0 x i8>",
    "  llvm.func @__nv_exp2f(f32) -> f32",
]


class Locations:
    """Location aliases as a front end makes them: each source expression becomes a few ops."""

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        self.aliases: list[str] = []
        self.line = 1

    def next(self) -> str:
        rng = self.rng
        if not self.aliases or rng.random() < 0.35:
            self.line += rng.randrange(3)
            path = f"kernels/layer_{self.line // 900}.py"
            place = self._alias(f'"{path}":{self.line % 900 + 1}:{rng.randrange(4, 80)}')
            kind = rng.random()
            if kind < 0.3:
                self._alias(f'"{rng.choice(STEMS)}"({place})')
            elif kind < 0.4:
                caller = self._alias(f'"kernels/model.py":{rng.randrange(1, 900)}:{rng.randrange(4, 80)}')
                self._alias(f"callsite({place} at {caller})")
        return f" loc(#loc{len(self.aliases)})"

    def _alias(self, location: str) -> str:
        name = f"#loc{len(self.aliases) + 1}"
        self.aliases.append(f"{name} = loc({location})")
        return name


class Function:
    """One function's text, and the values of each type that dominate its end."""

    mix: tuple[tuple[str, float], ...]  # the method that writes a kind of op, and its weight
    deepest = 3

    def __init__(self, rng: random.Random, location: Callable[[], str]) -> None:
        self.rng = rng
        self.location = location
        self.lines: list[str] = []
        self.values: dict[str, list[str]] = {}
        self.ops = self.names = self.blocks = self.depth = 0
        self.indent = "    "

    def use(self, type_: str) -> str:
        """Mostly a recent value, and sometimes any, as in real code."""
        values = self.values[type_]
        if self.rng.random() < 0.15:
            return self.rng.choice(values)
        return values[-1 - int(self.rng.expovariate(0.3)) % len(values)]

    def name(self) -> str:
        self.names += 1
        return f"%{self.names}" if self.rng.random() < 0.6 else f"%{self.rng.choice(STEMS)}_{self.names}"

    def define(self, type_: str, name: str = "") -> str:
        name = name or self.name()
        self.values.setdefault(type_, []).append(name)
        return name

    def op(self, text: str, result: str = "") -> str:
        name = self.define(result) if result else ""
        self.lines.append(f"{self.indent}{name}{' = ' if name else ''}{text}{self.location()}")
        self.ops += 1
        return name

    def labels(self, count: int) -> list[str]:
        self.blocks += count
        return [f"^bb{self.blocks - i}" for i in reversed(range(count))]

    def block(self, label: str, *types: str) -> list[str]:
        names = [self.define(type_) for type_ in types]
        arguments = ", ".join(f"{name}: {type_}" for name, type_ in zip(names, types, strict=True))
        self.lines.append(f"  {label}({arguments}):" if types else f"  {label}:")
        return names

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Forget on leaving the values made inside, which do not dominate what follows."""
        sizes = {type_: len(values) for type_, values in self.values.items()}
        self.depth += 1
        yield
        self.depth -= 1
        for type_, values in self.values.items():
            del values[sizes.get(type_, 0) :]

    def fill(self, ops: int) -> None:
        end = self.ops + ops
        kinds, weights = zip(*self.mix, strict=True)
        for kind in self.rng.choices(kinds, weights, k=max(ops, 0)):
            if self.ops >= end:
                break
            getattr(self, kind)()

    def fill_nested(self) -> None:
        self.fill(self.rng.randrange(4, 30))

    def number(self) -> int:
        rng = self.rng
        return rng.choice([1 << rng.randrange(12), rng.randrange(256), 16 * rng.randrange(4096)])

    def pair(self, type_: str) -> str:
        return f"{self.use(type_)}, {self.use(type_)}"

    def register(self) -> None:
        self.op(f"nvvm.read.ptx.sreg.{self.rng.choice(REGISTERS)} : i32", "i32")

    def shuffle(self) -> None:
        kind = self.rng.choice(["bfly", "bfly", "down", "idx"])
        self.op(
            f"nvvm.shfl.sync {kind} %all, {self.use('f32')}, {self.use('i32')}, %last : f32 -> f32", "f32"
        )

    def barrier(self) -> None:
        self.op("nvvm.barrier0")

    def diamond(self, dialect: str) -> None:
        then, join = self.labels(2)
        self.op(f"{dialect}.cond_br {self.use('i1')}, {then}, {join}({self.use('f32')} : f32)")
        with self.scope():
            self.block(then)
            self.fill_nested()
            self.op(f"{dialect}.br {join}({self.use('f32')} : f32)")
        self.block(join, "f32")


class Kernel(Function):
    """An `llvm.func` after lowering: unrolled scalar code, vector packing and inline PTX."""

    mix = (
        ("constant", 8), ("integer", 20), ("floating", 12), ("compare", 5), ("select", 3), ("address", 6),
        ("pack", 3), ("global_load", 1.5), ("load", 2), ("store", 2), ("widen", 1), ("call", 1),
        ("intrinsic", 1), ("fragment", 0.7), ("register", 1), ("shuffle", 1), ("barrier", 0.7),
        ("branch", 0.4), ("loop", 0.25),
    )  # fmt: skip

    def write(self, name: str, ops: int) -> None:
        types = [GLOBAL] * self.rng.randrange(1, 5) + ["i32"] * self.rng.randrange(1, 4) + ["f32"]
        hint = " {tt.divisibility = 16 : i32}"
        arguments = ", ".join(f"{self.define(t)}: {t}{hint * (t != 'f32')}" for t in types)
        threads = 32 << self.rng.randrange(4)
        attributes = f"nvvm.kernel = 1 : ui1, nvvm.reqntid = array<i32: {threads}>"
        self.lines.append(f"  llvm.func @{name}({arguments}) attributes {{{attributes}}} {{")
        for value, number in (("%all", -1), ("%last", 31), *((f"%c{i}", i) for i in range(8))):
            self.op(f"{value} = llvm.mlir.constant({number} : i32) : i32")
        self.op(f"llvm.mlir.addressof @global_smem : {SHARED}", SHARED)
        self.register()
        self.compare()
        self.fill(ops - self.ops - 2)
        self.op("llvm.return")

    def constant(self) -> None:
        if self.rng.random() < 0.85:
            self.op(f"llvm.mlir.constant({self.number()} : i32) : i32", "i32")
        else:
            self.op(f"llvm.mlir.constant({self.rng.uniform(-4, 4):.6e} : f32) : f32", "f32")

    def integer(self) -> None:
        name = self.rng.choice(
            ["add", "add", "add", "xor", "xor", "and", "mul", "or disjoint", "shl", "lshr"]
        )
        self.op(f"llvm.{name} {self.pair('i32')} : i32", "i32")

    def floating(self) -> None:
        if self.rng.random() < 0.15:
            self.op(f"llvm.intr.maxnum({self.pair('f32')}) : (f32, f32) -> f32", "f32")
        else:
            self.op(f"llvm.{self.rng.choice(['fmul', 'fmul', 'fadd'])} {self.pair('f32')} : f32", "f32")

    def compare(self) -> None:
        if self.rng.random() < 0.6:
            self.op(f'llvm.icmp "{self.rng.choice(["slt", "eq", "ne"])}" {self.pair("i32")} : i32', "i1")
        else:
            self.op(f'llvm.fcmp "{self.rng.choice(["ogt", "une"])}" {self.pair("f32")} : f32', "i1")

    def select(self) -> None:
        type_ = self.rng.choice(["i32", "f32"])
        self.op(f"llvm.select {self.use('i1')}, {self.pair(type_)} : i1, {type_}", type_)

    def address(self) -> None:
        space, flag, element = self.rng.choice(
            [(GLOBAL, "", "f16"), (GLOBAL, "", "f32"), (SHARED, "inbounds ", "i8")]
        )
        at = f"{self.use(space)}[{self.use('i32')}]"
        self.op(f"llvm.getelementptr {flag}{at} : ({space}, i32) -> {space}, {element}", space)

    def pack(self) -> None:
        lanes = self.rng.choice([2, 2, 4, 8])
        type_ = f"vector<{lanes}xf16>"
        vector = self.op(f"llvm.mlir.undef : {type_}", type_)
        for lane in range(lanes):
            half = self.op(f"llvm.fptrunc {self.use('f32')} : f32 to f16", "f16")
            vector = self.op(f"llvm.insertelement {half}, {vector}[%c{lane} : i32] : {type_}", type_)
        if lanes == 2:
            self.op(f"llvm.bitcast {vector} : {type_} to i32", "i32")
        else:
            alignment = f"{{alignment = {2 * lanes} : i64}}"
            self.op(f"llvm.store {vector}, {self.use(SHARED)} {alignment} : {type_}, {SHARED}")

    def unpack(self, quad: str) -> None:
        for field in range(4):
            word = self.op(f"llvm.extractvalue {quad}[{field}] : {QUAD}", "i32")
            if self.rng.random() < 0.6:
                halves = self.op(f"llvm.bitcast {word} : i32 to vector<2xf16>", "vector<2xf16>")
                for lane in range(2):
                    self.op(f"llvm.extractelement {halves}[%c{lane} : i32] : vector<2xf16>", "f16")

    def global_load(self) -> None:
        clear = "".join(f"mov.u32 ${i}, 0x0;\\0A\\09" for i in range(4))
        ptx = f"{clear}@$5 ld.global.v4.b32 {{ $0, $1, $2, $3 }}, [ $4 + {16 * self.rng.randrange(64)} ];"
        head = f'llvm.inline_asm has_side_effects asm_dialect = att operand_attrs = [] "{ptx}"'
        operands = f'"=r,=r,=r,=r,l,b" {self.use(GLOBAL)}, {self.use("i1")}'
        self.unpack(self.op(f"{head}, {operands} : ({GLOBAL}, i1) -> {QUAD}", QUAD))

    def fragment(self) -> None:
        layout = self.rng.choice(["row", "col"])
        attributes = (
            f"eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<{layout}>,"
            " num = 4 : i32, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>"
        )
        quad = self.op(f"nvvm.ldmatrix {self.use(SHARED)} {{{attributes}}} : ({SHARED}) -> {QUAD}", QUAD)
        for field in range(self.rng.randrange(4)):
            quad = self.op(f"llvm.insertvalue {self.use('i32')}, {quad}[{field}] : {QUAD}", QUAD)
        self.unpack(quad)

    def load(self) -> None:
        type_, space = self.rng.choice(["i32", "f32"]), self.rng.choice([GLOBAL, SHARED])
        self.op(f"llvm.load {self.use(space)} : {space} -> {type_}", type_)

    def store(self) -> None:
        type_, space = self.rng.choice(["i32", "f32"]), self.rng.choice([GLOBAL, SHARED])
        self.op(f"llvm.store {self.use(type_)}, {self.use(space)} {{alignment = 4 : i64}} : {type_}, {space}")

    def widen(self) -> None:
        self.op(f"llvm.zext {self.use('i1')} : i1 to i32", "i32")

    def call(self) -> None:
        self.op(f"llvm.call @__nv_exp2f({self.use('f32')}) : (f32) -> f32", "f32")

    def intrinsic(self) -> None:
        self.op(f'llvm.call_intrinsic "llvm.nvvm.div.full"({self.pair("f32")}) : (f32, f32) -> f32', "f32")

    def branch(self) -> None:
        if self.depth < self.deepest:
            self.diamond("llvm")

    def loop(self) -> None:
        if self.depth >= self.deepest:
            return
        head, body, exit_ = self.labels(3)
        bound = self.use("i32")
        self.op(f"llvm.br {head}(%c0, {self.use('f32')} : i32, f32)")
        counter, _ = self.block(head, "i32", "f32")
        more = self.op(f'llvm.icmp "slt" {counter}, {bound} : i32', "i1")
        self.op(f"llvm.cond_br {more}, {body}, {exit_}")
        with self.scope():
            self.block(body)
            self.fill_nested()
            step = self.op(f"llvm.add {counter}, %c1 : i32", "i32")
            self.op(f"llvm.br {head}({step}, {self.use('f32')} : i32, f32)")
        self.block(exit_)


class DeviceFunction(Function):
    """A `func.func` before lowering: arithmetic in structured loops and conditions."""

    mix = (
        ("constant", 12), ("integer", 25), ("floating", 25), ("compare", 6), ("select", 5), ("register", 2),
        ("shuffle", 3), ("barrier", 1), ("loop", 1), ("condition", 1), ("branch", 0.5),
    )  # fmt: skip

    def write(self, name: str, ops: int) -> None:
        types = ["i32"] * self.rng.randrange(1, 4) + ["f32"] * self.rng.randrange(1, 4)
        self.lines.append(
            f"  func.func @{name}({', '.join(f'{self.define(t)}: {t}' for t in types)}) -> f32 {{"
        )
        for value, number in (("%all", -1), ("%last", 31), ("%c0", 0), ("%c1", 1)):
            self.op(f"{value} = arith.constant {number} : i32")
        self.compare()
        self.fill(ops - self.ops - 2)
        self.op(f"return {self.use('f32')} : f32")

    def constant(self) -> None:
        if self.rng.random() < 0.7:
            self.op(f"arith.constant {self.number()} : i32", "i32")
        else:
            self.op(f"arith.constant {self.rng.uniform(-4, 4):.6e} : f32", "f32")

    def integer(self) -> None:
        self.op(f"arith.{self.rng.choice(['addi', 'addi', 'muli'])} {self.pair('i32')} : i32", "i32")

    def floating(self) -> None:
        flags = " fastmath<contract>" * (self.rng.random() < 0.2)
        self.op(f"arith.{self.rng.choice(['addf', 'mulf'])} {self.pair('f32')}{flags} : f32", "f32")

    def compare(self) -> None:
        self.op(f"arith.cmpi {self.rng.choice(['slt', 'eq', 'ult'])}, {self.pair('i32')} : i32", "i1")

    def select(self) -> None:
        type_ = self.rng.choice(["i32", "f32"])
        self.op(f"arith.select {self.use('i1')}, {self.pair(type_)} : {type_}", type_)

    def region(self, head: str, **arguments: str) -> None:
        self.lines.append(f"{self.indent}{head} {{")
        self.indent += "  "
        with self.scope():
            for type_, name in arguments.items():
                self.define(type_, name)
            self.fill_nested()
            self.op(f"scf.yield {self.use('f32')} : f32")
        self.indent = self.indent[2:]

    def loop(self) -> None:
        if self.depth >= self.deepest:
            return
        result, counter, total = self.name(), self.name(), self.name()
        bounds = f"{counter} = %c0 to {self.use('i32')} step %c1"
        head = f"{result} = scf.for {bounds} iter_args({total} = {self.use('f32')}) -> (f32) : i32"
        self.region(head, i32=counter, f32=total)
        self.op("}")
        self.define("f32", result)

    def condition(self) -> None:
        if self.depth >= self.deepest:
            return
        result = self.name()
        self.region(f"{result} = scf.if {self.use('i1')} -> (f32)")
        self.region("} else")
        self.op("}")
        self.define("f32", result)

    def branch(self) -> None:
        if self.depth == 0:  # the regions of scf hold one block
            self.diamond("cf")


class PortableFunction(DeviceFunction):
    """A device function without nvvm, which every implementation of MLIR can read."""

    mix = tuple(kind for kind in DeviceFunction.mix if kind[0] not in ("register", "shuffle", "barrier"))


def module(
    ops: int,
    seed: int,
    choose: Callable[[random.Random], type[Kernel | DeviceFunction]],
    *,
    sizes: tuple[int, int] = (30, 300),
    location: Callable[[], str] = str,
    head: list[str] = MODULE_HEAD,
) -> str:
    """A module of about `ops` ops: the last function may run a little over."""
    rng = random.Random(seed)
    lines = [head[0], *(line + location() for line in head[1:])]
    left = ops - len(lines)
    while left > 0:
        function = choose(rng)(rng, location)
        size = left if sizes[0] >= ops else min(left, rng.randrange(*sizes))
        function.write(f"{rng.choice(STEMS)}_{len(lines)}", size)
        lines += [*function.lines, "  }" + location()]
        left -= function.ops + 1
    return "\n".join([*lines, "}" + location(), ""])


def _either(rng: random.Random) -> type[Kernel | DeviceFunction]:
    return Kernel if rng.random() < 0.55 else DeviceFunction


def small(ops: int, seed: int) -> str:
    """Many small functions"""
    return module(ops, seed, _either)


def kernels(ops: int, seed: int) -> str:
    """Many small functions, all in llvm and nvvm"""
    return module(ops, seed, lambda _: Kernel)


def huge(ops: int, seed: int) -> str:
    """One function"""
    return module(ops, seed, lambda _: Kernel, sizes=(ops, ops))


def located(ops: int, seed: int) -> str:
    """small, with a location on every op"""
    locations = Locations(seed)
    return module(ops, seed, _either, location=locations.next) + "\n".join([*locations.aliases, ""])


def portable(ops: int, seed: int) -> str:
    """Many small functions of arith, scf and cf"""
    return module(ops, seed, lambda _: PortableFunction, head=["module {"])
