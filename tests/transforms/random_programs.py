"""Seeded random programs with no undefined behaviour, which print every value that they record.

Poison is made only where a `select` or a branch then discards it, and the bits of a NaN are never looked at.
"""

import random
import struct
from contextlib import contextmanager

INTEGERS = {"i1": 1, "i8": 8, "i13": 13, "i32": 32, "i64": 64, "i100": 100}
FLOATS = {"f16": "e", "f32": "f", "f64": "d"}
VECTORS = ["vector<2xi8>", "vector<2xi32>", "vector<2xf32>"]
TYPES = [*INTEGERS, "i32", "i32", "i1", *FLOATS, *VECTORS]
INPUTS = ["i1", "i1", "i8", "i32", "i32", "i64", "f32", "f64", "vector<2xi32>"]
STRUCT = "!llvm.struct<(i32, array<2 x i32>, i32)>"


def named(prefix, words):
    return [prefix + word for word in words.split()]


ORDERS = named("", "eq ne slt sle sgt sge ult ule ugt uge")
RELATIONS = named("", "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true")
TOTAL = named("arith.", "addi subi muli andi ori xori addi subi maxsi maxui minsi minui")
TOTAL += named("llvm.", "add sub mul and or xor")
DIVISIONS = named("arith.", "divsi divui remsi remui ceildivsi ceildivui floordivsi")
DIVISIONS += named("llvm.", "sdiv udiv srem urem")
SHIFTS = ["arith.shli", "arith.shrsi", "arith.shrui", "llvm.shl", "llvm.ashr", "llvm.lshr"]
ON_FLOATS = named("arith.", "addf subf mulf divf remf maximumf minimumf maxnumf minnumf")
ON_FLOATS += ["llvm.fadd", "llvm.fsub", "llvm.fmul", "llvm.fdiv"]
NUMBERS = [
    0.0,
    -0.0,
    0.0,
    -0.0,
    1.0,
    -1.0,
    2.0,
    0.1,
    -2.5,
    127.5,
    6e-8,
    6e4,
    *map(float, ["nan", "inf", "-inf"]),
]

PRINTING = """
llvm.mlir.global constant @format("%llx\\0A\\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
func.func @print(%value: i64) attributes {no_inline} {
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %0 = llvm.call @printf(%format, %value) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  return
}
func.func @print_float(%value: f64) attributes {no_inline} {
  %nan = llvm.fcmp "uno" %value, %value : f64
  %bits = llvm.bitcast %value : f64 to i64
  %mark = llvm.mlir.constant(-1 : i64) : i64
  %shown = llvm.select %nan, %mark, %bits : i1, i64
  call @print(%shown) : (i64) -> ()
  return
}
"""


def element(ty):
    return ty.removeprefix("vector<2x").removesuffix(">")


def like(ty, scalar):
    return f"vector<2x{scalar}>" if ty.startswith("vector") else scalar


def listed(items):
    return ", ".join(items)


def typed(values, types):
    return f"{listed(values)} : {listed(types)}" if values else ""


class Function:
    """Writes the body of one function."""

    def __init__(self, rng, callees):
        self.rng, self.callees = rng, callees
        self.lines, self.scope, self.names = [], [], 0
        self.may_branch = True

    def fresh(self, sigil="%v"):
        self.names += 1
        return f"{sigil}{self.names}"

    def emit(self, text):
        self.lines.append(f"{(name := self.fresh())} = {text}")
        return name

    def know(self, values, types):
        self.scope += zip(values, types, strict=True)

    @contextmanager
    def nested(self, may_branch):
        size, outer, self.may_branch = len(self.scope), self.may_branch, may_branch
        yield
        del self.scope[size:]
        self.may_branch = outer

    def literal(self, scalar, number):
        if scalar in FLOATS:
            return (
                "0x"
                + struct.pack(
                    ">" + FLOATS[scalar], self.rng.choice(NUMBERS) if number is None else number
                ).hex()
            )
        width = INTEGERS.get(scalar, 64)
        edges = [0, 1, -1, 0, 1, -1, 2, 7, 1 << width - 1, (1 << width - 1) - 1, self.rng.getrandbits(width)]
        return str((self.rng.choice(edges) if number is None else number) % (1 << width))

    def constant(self, ty, number=None):
        lanes = [self.literal(element(ty), number) for _ in range(self.rng.choice([1, 2]))]
        if ty.startswith("vector"):
            return self.emit(f"arith.constant dense<[{lanes[0]}, {lanes[-1]}]> : {ty}")
        return self.emit(f"arith.constant {lanes[0]} : {ty}")

    def pick(self, ty):
        """A constant, or a value in scope: mostly a recent one, so that ops form chains."""
        known = [name for name, other in self.scope if other == ty]
        if not known or self.rng.random() < 0.25:
            return self.constant(ty)
        return self.rng.choice(known[-2:] if self.rng.random() < 0.6 else known)

    def picks(self, types):
        return [self.pick(ty) for ty in types]

    def some_types(self):
        return self.rng.choices(["i32", "i32", "i1", "i8", "f32"], k=self.rng.randrange(4))

    def binary(self, name, a, b, ty):
        return self.emit(f"{name} {a}, {b} : {ty}")

    def compare(self, order, a, b, ty):
        return self.emit(f"arith.cmpi {order}, {a}, {b} : {ty}")

    def select(self, condition, a, b, ty):
        return self.emit(f"arith.select {condition}, {a}, {b} : {like(ty, 'i1')}, {ty}")

    def cast(self, name, value, source, ty):
        return self.emit(f"{name} {value} : {source} to {ty}")

    def resize(self, value, source, ty):
        before, after = INTEGERS[element(source)], INTEGERS[element(ty)]
        widening = ["arith.extsi", "arith.extui", "arith.extsi", "arith.extui", "llvm.sext", "llvm.zext"]
        names = widening if after > before else ["arith.trunci", "arith.trunci", "llvm.trunc"]
        return value if before == after else self.cast(self.rng.choice(names), value, source, ty)

    def source(self, ty, scalars):
        return like(ty, self.rng.choice([one for one in scalars if like(ty, one) in TYPES]))

    def small(self, ty, most=3):
        """A number from 0 to `most`, which is one less than a power of two."""
        if self.rng.random() < 0.6:
            return self.constant(ty, self.rng.randint(0, most))
        value = self.binary("arith.andi", self.pick("i32"), self.constant("i32", most), "i32")
        return (
            self.cast("arith.index_cast", value, "i32", ty)
            if ty == "index"
            else self.resize(value, "i32", ty)
        )

    # Each of these gives one value of a type.

    def total(self, ty):
        return self.binary(self.rng.choice(TOTAL), self.pick(ty), self.pick(ty), ty)

    def division(self, ty):
        dividend, divisor = self.pick(ty), self.pick(ty)
        above = self.binary("arith.addi", divisor, self.constant(ty, 1), ty)
        is_safe = self.compare("ugt", above, self.constant(ty, 1), ty)
        return self.binary(
            self.rng.choice(DIVISIONS), dividend, self.select(is_safe, divisor, self.constant(ty, 1), ty), ty
        )

    def shift(self, ty):
        amount = self.pick(ty) if self.rng.random() < 0.5 else self.constant(ty, self.rng.randrange(9))
        is_safe = self.compare("ult", amount, self.constant(ty, INTEGERS[element(ty)]), ty)
        return self.select(
            is_safe, self.binary(self.rng.choice(SHIFTS), self.pick(ty), amount, ty), self.pick(ty), ty
        )

    def flagged(self, ty):
        """Arithmetic that cannot wrap, since it starts from bytes, and says so."""
        byte, (widen, flag) = (
            like(ty, "i8"),
            self.rng.choice([("arith.extsi", "nsw"), ("arith.extui", "nuw")]),
        )
        if INTEGERS[element(ty)] < 32:
            wide = self.cast(widen, self.pick(ty), ty, like(ty, "i64"))
            middle = self.emit(
                f"arith.trunci {wide} overflow<{flag}> : {like(ty, 'i64')} to {like(ty, 'i32')}"
            )
            return self.cast("arith.trunci", middle, like(ty, "i32"), ty)
        value = self.cast(widen, self.pick(byte), byte, ty)
        for name in self.rng.choices(["addi", "muli", "subi" if flag == "nsw" else "addi"], k=2):
            value = self.emit(
                f"arith.{name} {value}, {self.cast(widen, self.pick(byte), byte, ty)} overflow<{flag}> : {ty}"
            )
        return value

    def extended(self, ty):
        name = self.rng.choice(["addui_extended", "mulsi_extended", "mului_extended"])
        types = [ty, like(ty, "i1") if name == "addui_extended" else ty]
        written = listed(types) if name == "addui_extended" else ty
        results = self.results(types, f"arith.{name} {self.pick(ty)}, {self.pick(ty)} : {written}")
        self.know(results[1:], types[1:])
        return results[0]

    def resized(self, ty):
        source = self.source(ty, INTEGERS)
        value = self.pick(source)
        if self.rng.random() < 0.2:
            there, back = self.rng.choices(["arith.index_cast", "arith.index_castui"], k=2)
            return self.cast(back, self.cast(there, value, source, like(ty, "index")), like(ty, "index"), ty)
        return self.resize(value, source, ty)

    def from_float(self, ty):
        source = self.source(ty, FLOATS)
        value, (name, least) = (
            self.pick(source),
            self.rng.choice([("arith.fptosi", -127.0), ("arith.fptoui", 0.0)]),
        )
        above = self.emit(f"arith.cmpf oge, {value}, {self.constant(source, least)} : {source}")
        below = self.emit(f"arith.cmpf olt, {value}, {self.constant(source, 128.0)} : {source}")
        fits = self.binary("arith.andi", above, below, like(ty, "i1"))
        return self.select(fits, self.cast(name, value, source, ty), self.pick(ty), ty)

    def chosen(self, ty):
        return self.emit(f"arith.select {self.pick('i1')}, {self.pick(ty)}, {self.pick(ty)} : {ty}")

    def comparison(self, _):
        ty = self.rng.choice([*INTEGERS, "i32", "i32", *FLOATS])
        if ty in FLOATS:
            return self.emit(
                f"arith.cmpf {self.rng.choice(RELATIONS)}, {self.pick(ty)}, {self.pick(ty)} : {ty}"
            )
        return self.compare(self.rng.choice(ORDERS), self.pick(ty), self.pick(ty), ty)

    def negation(self, ty):
        return self.binary("arith.xori", self.pick(ty), self.constant(ty, -1), ty)

    def on_floats(self, ty):
        if self.rng.random() < 0.2:
            return self.emit(f"arith.negf {self.pick(ty)} : {ty}")
        value = self.binary(name := self.rng.choice(ON_FLOATS), self.pick(ty), self.pick(ty), ty)
        # These may give either zero.
        return (
            self.binary("arith.addf", value, self.constant(ty, 0.0), ty) if name.endswith("numf") else value
        )

    def to_float(self, ty):
        source = self.source(ty, [one for one in [*FLOATS, "i1", "i8", "i32", "i64"] if one != element(ty)])
        if element(source) in FLOATS:
            names = ["arith.extf" if element(source) < element(ty) else "arith.truncf"]
        else:
            names = ["arith.sitofp", "arith.uitofp"]
        return self.cast(self.rng.choice(names), self.pick(source), source, ty)

    def member(self, _):
        places = ["[0]", "[2]", "[1, 0]", "[1, 1]"]
        whole = self.emit(f"llvm.mlir.zero : {STRUCT}")
        for _ in range(self.rng.randrange(1, 6)):
            whole = self.emit(
                f"llvm.insertvalue {self.pick('i32')}, {whole}{self.rng.choice(places)} : {STRUCT}"
            )
            self.know([self.emit(f"llvm.extractvalue {whole}{self.rng.choice(places)} : {STRUCT}")], ["i32"])
        inner = self.emit(f"llvm.extractvalue {whole}[1] : {STRUCT}")
        return self.emit(f"llvm.extractvalue {inner}[{self.rng.randrange(2)}] : !llvm.array<2 x i32>")

    def compute(self):
        ty = self.rng.choice(TYPES)
        if element(ty) in FLOATS:
            makers = [self.on_floats, self.on_floats, self.to_float, self.chosen]
        elif ty == "i1":
            makers = [self.comparison, self.comparison, self.negation, self.total, self.chosen, self.resized]
        else:
            makers = [self.total] * 4 + [self.resized] * 3 + [self.division, self.shift, self.flagged]
            makers += [self.extended, self.from_float, self.chosen, self.negation] + [self.member] * (
                ty == "i32"
            )
        for _ in range(self.rng.randint(1, 2)):
            self.know([self.rng.choice(makers)(ty)], [ty])

    def record(self, value, ty):
        if ty.startswith("vector"):
            for lane in range(2):
                self.record(
                    self.emit(f"llvm.extractelement {value}[{self.constant('i32', lane)} : i32] : {ty}"),
                    element(ty),
                )
        elif ty in FLOATS:
            value = value if ty == "f64" else self.cast("arith.extf", value, ty, "f64")
            self.lines.append(f"func.call @print_float({value}) : (f64) -> ()")
        else:
            if INTEGERS[ty] > 64:
                high = self.binary("arith.shrui", value, self.constant(ty, 64), ty)
                self.record(self.resize(high, ty, "i64"), "i64")
            self.lines.append(f"func.call @print({self.resize(value, ty, 'i64')}) : (i64) -> ()")

    def results(self, types, text):
        names = [self.fresh() for _ in types]
        self.lines.append(f"{listed(names)} = {text}" if names else text)
        return names

    def parameters(self, types):
        names = [self.fresh() for _ in types]
        self.know(names, types)
        return names

    def statements(self, depth, count=None):
        for _ in range(self.rng.randrange(4) if count is None else count):
            roll = self.rng.random()
            if roll < 0.3 and depth:
                kinds = [
                    self.scf_if,
                    self.scf_if,
                    self.scf_for,
                    self.scf_while,
                    self.index_switch,
                    self.parallel,
                ]
                kinds += [
                    self.execute_region,
                    *[self.cond_br, self.cond_br, self.switch, self.loop] * self.may_branch,
                ]
                types = self.some_types()
                self.know(self.rng.choice(kinds)(types, depth - 1), types)
            elif roll < 0.5 and self.scope:
                self.record(*self.rng.choice(self.scope[-3:]))
            elif roll < 0.54 and self.callees:
                name, inputs, outputs = self.rng.choice(self.callees)
                signature = f"({listed(inputs)}) -> ({listed(outputs)})"
                call = f"func.call @{name}({listed(self.picks(inputs))}) : {signature}"
                self.know(self.results(outputs, call), outputs)
            else:
                self.compute()

    # Each of these gives values of some types through control flow.

    def body(self, types, depth, closing, may_branch=False):
        with self.nested(may_branch):
            self.statements(depth)
            self.lines.append(f"scf.yield {typed(self.picks(types), types)} {closing}")

    def scf_if(self, types, depth):
        condition = self.pick("i1")
        opposite = self.binary("arith.xori", condition, self.constant("i1", 1), "i1")
        for _ in range(self.rng.choice([1, 1, 2, 3])):
            arrow = f"-> ({listed(types)})" if types else ""
            results = self.results(
                types, f"scf.if {self.rng.choice([condition, condition, opposite])} {arrow} {{"
            )
            if self.rng.random() < 0.2 and not types:
                self.lines.append(f"scf.if {next(name for name, ty in self.scope if ty == 'i1')} {{")
                self.body(types, depth, "} }")
            else:
                self.body(types, depth, "} else {")
                self.body(types, depth, "}")
            self.know(results, types)
        return results

    def scf_for(self, types, depth):
        lower, step = self.small("i32"), self.constant("i32", self.rng.randint(1, 3))
        upper = self.rng.choice(
            [self.small("i32"), self.emit(f"arith.addi {lower}, {self.small('i32')} overflow<nsw> : i32")]
        )
        initial = self.picks(types)
        with self.nested(False):
            counter, *carried = self.parameters(["i32", *types])
            bindings = listed(f"{name} = {value}" for name, value in zip(carried, initial, strict=True))
            header = f"scf.for {counter} = {lower} to {upper} step {step}"
            header += f" iter_args({bindings}) -> ({listed(types)})" if types else ""
            results = self.results(types, header + " : i32 {")
            self.body(types, depth, "}")
        return results

    def scf_while(self, types, depth):
        """The first value that it carries counts down."""
        inputs = self.some_types()
        initial, zero, one = (
            [self.small("i32"), *self.picks(inputs)],
            self.constant("i32", 0),
            self.constant("i32", 1),
        )
        with self.nested(False):
            names = self.parameters(["i32", *inputs])
            bindings = listed(f"{name} = {value}" for name, value in zip(names, initial, strict=True))
            signature = f"({listed(['i32', *inputs])}) -> ({listed(['i32', *types])})"
            results = self.results(["i32", *types], f"scf.while ({bindings}) : {signature} {{")
            self.statements(depth)
            self.know([goes_on := self.compare("sgt", names[0], zero, "i32")], ["i1"])
            handed = self.picks(types)
            if types and self.rng.random() < 0.4:
                otherwise, handed = handed, self.results(types, f"scf.if {goes_on} -> ({listed(types)}) {{")
                self.body(types, depth, f"}} else {{ scf.yield {typed(otherwise, types)} }}")
            self.lines.append(
                f"scf.condition({goes_on}) {typed([names[0], *handed], ['i32', *types])} }} do {{"
            )
        with self.nested(False):
            left, *_ = self.label(self.fresh("^b"), ["i32", *types])
            self.know([self.compare(self.rng.choice(["sgt", "sle", "slt"]), left, zero, "i32")], ["i1"])
            self.statements(depth)
            onward = [self.binary("arith.subi", left, one, "i32"), *self.picks(inputs)]
            self.lines.append(f"scf.yield {typed(onward, ['i32', *inputs])} }}")
        return results[1:]

    def index_switch(self, types, depth):
        arrow = f"-> {listed(types)}" if types else ""
        results = self.results(types, f"scf.index_switch {self.small('index')} {arrow}")
        for label in [*(f"case {case}" for case in self.rng.sample(range(4), 2)), "default"]:
            self.lines.append(label + " {")
            self.body(types, depth, "}")
        return results

    def parallel(self, types, _):
        """A sum over a box."""
        lower, upper = ([self.small("index", most) for _ in range(2)] for most in (1, 3))
        step, counters = self.constant("index", self.rng.randint(1, 2)), [self.fresh(), self.fresh()]
        header = f"({listed(counters)}) = ({listed(lower)}) to ({listed(upper)}) step ({step}, {step})"
        total = self.emit(f"scf.parallel {header} init ({self.pick('i32')}) -> i32 {{")
        with self.nested(False):
            row, column = (self.cast("arith.index_cast", counter, "index", "i32") for counter in counters)
            term = self.binary(
                "arith.subi", self.binary("arith.muli", row, self.pick("i32"), "i32"), column, "i32"
            )
            self.lines.append(f"scf.reduce({term} : i32) {{")
            pair = self.label(self.fresh("^b"), ["i32", "i32"])
            self.lines.append(f"scf.reduce.return {self.binary('arith.addi', *pair, 'i32')} : i32 }} }}")
        self.know([total], ["i32"])
        return self.picks(types)

    def execute_region(self, types, depth):
        results = self.results(types, f"scf.execute_region {f'-> ({listed(types)})' * bool(types)} {{")
        self.body(types, depth + 1 if self.rng.random() < 0.5 else depth, "}", may_branch=True)
        return results

    def target(self, block, types, values=None):
        return f"{block}({typed(values or self.picks(types), types)})" if types else block

    def label(self, block, types):
        names = self.parameters(types)
        self.lines.append(
            f"{block}({listed(f'{name}: {ty}' for name, ty in zip(names, types, strict=True))}):"
        )
        return names

    def fork(self, count, branch, types, depth):
        """Ways that meet again. Some go there at once, and some through blocks that are alike."""
        join, echoes = self.fresh("^b"), self.rng.random() < 0.3
        blocks = [self.fresh("^b") if self.rng.random() < 0.75 else join for _ in range(count)]
        outer = self.picks(types), self.picks(["i64"] * count)
        self.lines.append(branch([self.target(block, types) for block in blocks]))
        for block, echoed in zip(blocks, outer[1], strict=True):
            if block != join:
                with self.nested(True):
                    self.label(block, types)
                    self.record(echoed, "i64") if echoes else self.statements(depth)
                    self.lines.append(f"cf.br {self.target(join, types, outer[0] if echoes else None)}")
        return self.label(join, types)

    def cond_br(self, types, depth):
        condition = self.pick("i1")
        return self.fork(2, lambda targets: f"cf.cond_br {condition}, {listed(targets)}", types, depth)

    def switch(self, types, depth):
        flag, cases = self.pick("i8"), ["default", *self.rng.sample([0, 1, 2, 7, 255], 3)]

        def branch(targets):
            return (
                f"cf.switch {flag} : i8, [{listed(f'{a}: {b}' for a, b in zip(cases, targets, strict=True))}]"
            )

        return self.fork(4, branch, types, depth)

    def loop(self, types, depth):
        head, done, carried = self.fresh("^b"), self.fresh("^b"), ["i32", *types]
        self.lines.append(f"cf.br {self.target(head, carried, [self.small('i32'), *self.picks(types)])}")
        left, *_ = self.label(head, carried)
        self.statements(depth)
        goes_on = self.compare("sgt", left, self.constant("i32", 0), "i32")
        onward = [self.binary("arith.subi", left, self.constant("i32", 1), "i32"), *self.picks(types)]
        self.lines.append(
            f"cf.cond_br {goes_on}, {self.target(head, carried, onward)}, {self.target(done, types)}"
        )
        return self.label(done, types)

    def write(self, header, inputs, outputs, depth, count):
        names = self.parameters(inputs)
        self.statements(depth, count)
        if not outputs:
            for value, ty in self.scope[-4:]:
                self.record(value, ty)
        self.lines.append(f"func.return {typed(self.picks(outputs), outputs)}")
        parameters = listed(f"{name}: {ty}" for name, ty in zip(names, inputs, strict=True))
        return "\n".join([f"func.func {header}({parameters}) -> ({listed(outputs)}) {{", *self.lines, "}"])


def random_module(seed, programs):
    """A module whose `main` runs each of some programs on three sets of inputs."""
    rng, pieces, callees = random.Random(seed), [PRINTING], []
    for number in range(programs // 4 + 1):
        function = Function(rng, callees[:2])
        inputs, outputs = ["i1", *function.some_types()], ["i32", *function.some_types()]
        pieces.append(function.write(f"private @callee{number}", inputs, outputs, 1, 3))
        callees.append((f"callee{number}", inputs, outputs))
    main = Function(rng, [])
    for number in range(programs):
        # Half of them stay out of `main`, so that their inputs are never known.
        text = Function(rng, callees).write(f"@program{number}", INPUTS, [], 2, 14)
        pieces.append(text.replace("-> () {", "attributes {no_inline} {", number % 2))
        for _ in range(3):
            inputs = listed(main.constant(ty) for ty in INPUTS)
            main.lines.append(f"func.call @program{number}({inputs}) : ({listed(INPUTS)}) -> ()")
    status = main.constant("i32", 0)
    return "\n".join([*pieces, "func.func @main() -> i32 {", *main.lines, f"return {status} : i32", "}"])
