"""Interprets small expressions, with poison, on every input before and after `canonicalize`."""

import itertools
import math
import operator
import random
import re
import struct

import pytest

from nvvmcore import ir
from nvvmcore.transforms import find_pass

RELATIONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
WRAPPING = {"addi": operator.add, "subi": operator.sub, "muli": operator.mul}
PLAIN = {"andi": operator.and_, "ori": operator.or_, "xori": operator.xor}
PLAIN |= {"maxui": max, "minui": min, "maxsi": max, "minsi": min}
DIVIDING = ("divsi", "divui", "remsi", "remui")
SHIFTING = ("shli", "shrsi", "shrui")
LINE = re.compile(r"(%.*) = arith\.(\w+) (.*?)(?: : (.*))?$")


def canonical(text):
    module = ir.Module.parse(text, ir.Context())
    find_pass("canonicalize")(test_convergence=True).run(module.operation)
    assert module.operation.verify()
    return str(module)


def signed(value, width):
    return value - (value >> (width - 1) << width)


def step(name, words, values, width, out):
    """Give the results of one op on unsigned `values`. `None` is poison, and stands for undefined too."""
    if name == "select":
        return [None if values[0] is None else values[2 - values[0]]]
    if None in values:
        return [None, None]
    signs = [signed(value, width) for value in values]
    is_signed = "si" in name or words.startswith("s")
    a, b = [*(signs if is_signed else values), None][:2]
    if name in (*WRAPPING, "trunci"):
        compute = WRAPPING.get(name, lambda value: value)
        wraps = "nuw" in words and not 0 <= compute(*values) < 1 << out
        wraps |= "nsw" in words and not -(1 << out - 1) <= compute(*signs) < 1 << out - 1
        return [None if wraps else compute(*values)]
    if name in DIVIDING:
        if b == 0 or (is_signed and (a, b) == (-(1 << width - 1), -1)):
            return [None]
        return [int(a / b) if name.startswith("div") else a - b * int(a / b)]
    if name in SHIFTING:
        return [None if values[1] >= width else a << values[1] if name == "shli" else a >> values[1]]
    if name == "cmpi":
        return [RELATIONS[words.partition(",")[0][-2:]](a, b)]
    if name.endswith("extended"):
        whole = a + b if name.startswith("add") else a * b
        return [whole, whole >> width]
    return [PLAIN[name](a, b) if name in PLAIN else a]


def interpreter(function):
    steps = []
    for line in filter(None, map(LINE.search, function.splitlines())):
        results, name, words, types = line.groups()
        widths = [int(width) for width in re.findall(r"i(\d+)", types or "i1")]
        out = 1 if name == "cmpi" else widths[-1] if " to " in (types or "") else widths[0]
        steps.append((results.split(", "), name, words, re.findall(r"%[\w-]+", words), widths[0], out))
    returned = re.search(r"return (%[\w-]+)", function)[1]

    def run(x, y):
        known = {"%arg0": x, "%arg1": y}
        for results, name, words, operands, width, out in steps:
            if name == "constant":
                values = [int({"true": 1, "false": 0}.get(words, words))]
            else:
                values = step(name, words, [known[operand] for operand in operands], width, out)
            known |= {
                result: value and value % (1 << out) for result, value in zip(results, values, strict=False)
            }
        return known[returned]

    return run


class Expression:
    """A random function of two i3. It picks from few ops and reuses values, so that rules often match."""

    def __init__(self, rng):
        self.rng, self.lines, self.made = rng, [], {3: ["%arg0", "%arg1"]}
        names = [*WRAPPING, *WRAPPING, *PLAIN, *DIVIDING, *SHIFTING, "xori", "select", "select"]
        self.names = rng.sample(
            [*names, "cast", "cast", "cast", "cast", "extended"], rng.choice((1, 2, 2, 3))
        )
        self.width = rng.choice((1, 2, 3, 3, 3, 6))
        self.result = self.op(self.width, rng.choice((2, 2, 3)))

    def emit(self, width, text):
        self.lines.append(f"%v{len(self.lines)} = arith.{text}")
        self.made.setdefault(width, []).append(f"%v{len(self.lines) - 1}")
        return self.made[width][-1]

    def value(self, width, depth):
        if depth > 0 and self.rng.random() < 0.55:
            return self.op(width, depth)
        if self.rng.random() < 0.4:
            return self.emit(
                width, f"constant {self.rng.choice((0, 1, -1, self.rng.getrandbits(width)))} : i{width}"
            )
        return self.rng.choice(self.made[width]) if width in self.made else self.cast(width, 3, 0)

    def flags(self):
        return self.rng.choice(("", " overflow<nsw>", " overflow<nuw>", " overflow<nsw, nuw>"))

    def cast(self, width, source, depth):
        value = self.value(source, depth)
        text = f"trunci {value}{self.flags()}" if source > width else f"ext{self.rng.choice('su')}i {value}"
        return self.emit(width, f"{text} : i{source} to i{width}")

    def op(self, width, depth):
        rng, name = self.rng, self.rng.choice(self.names)
        if width == 1 and rng.random() < 0.5:
            source = rng.choice((1, 3, 3, 6))
            relation = rng.choice(list(RELATIONS))
            relation = relation if relation in ("eq", "ne") else rng.choice("su") + relation
            left, right = self.value(source, depth - 1), self.value(source, depth - 1)
            return self.emit(1, f"cmpi {relation}, {left}, {right} : i{source}")
        if name == "cast":
            return self.cast(width, rng.choice([one for one in (1, 2, 3, 6) if one != width]), depth - 1)
        operands = ", ".join(self.value(one, depth - 1) for one in [1] * (name == "select") + [width, width])
        if name == "extended":
            pair = self.emit(width, f"mul{rng.choice('su')}i_extended {operands} : i{width}")
            self.lines[-1] = self.lines[-1].replace(pair, f"{pair}:2", 1)
            self.made[width][-1] += rng.choice(("#0", "#1"))
            return self.made[width][-1]
        return self.emit(width, f"{name} {operands}{self.flags() * (name in WRAPPING)} : i{width}")

    def function(self, name):
        body = "\n".join([*self.lines, f"return {self.result} : i{self.width}"])
        return f"func.func @{name}(%arg0: i3, %arg1: i3) -> i{self.width} {{\n{body}\n}}"


@pytest.mark.parametrize("seed", range(4))
def test_integer_rules_change_no_value_and_add_no_poison(seed):
    rng = random.Random(seed)
    text = "\n".join(Expression(rng).function(f"f{number}") for number in range(400))
    before, after = str(ir.Module.parse(text, ir.Context())), canonical(text)
    assert after.count("arith.") < 0.8 * before.count("arith.")
    assert canonical(after).count("arith.") == after.count("arith.")
    for old, new in zip(before.split("func.func")[1:], after.split("func.func")[1:], strict=True):
        run_old, run_new = interpreter(old), interpreter(new)
        for x, y in itertools.product(range(8), repeat=2):
            assert run_old(x, y) in (None, run_new(x, y)), f"{x}, {y}{old}{new}"


def test_joined_constants_add_no_poison():
    flags = ("overflow<nsw>", "overflow<nuw>")
    orders = (("%arg0, %a", "%a, %arg0"), ("%inner, %b", "%b, %inner"))
    pairs = [*itertools.product(("addi", "subi"), repeat=2), ("muli", "muli")]
    text = "\n".join(
        f"""func.func @f{number}(%arg0: i3) -> i3 {{
            %a = arith.constant {a} : i3
            %b = arith.constant {b} : i3
            %inner = arith.{names[0]} {first} {flag} : i3
            %outer = arith.{names[1]} {second} {flag} : i3
            return %outer : i3
        }}"""
        for number, (names, first, second, flag, a, b) in enumerate(
            itertools.product(pairs, *orders, flags, range(8), range(8))
        )
    )
    for old, new in zip(text.split("func.func")[1:], canonical(text).split("func.func")[1:], strict=True):
        assert new.count(" = arith.") <= 2
        run_old, run_new = interpreter(old), interpreter(new)
        assert all(run_old(x, 0) in (None, run_new(x, 0)) for x in range(8)), old + new


def to_half(number):
    return (
        struct.unpack("e", struct.pack("e", number))[0]
        if abs(number) < 65520
        else math.copysign(math.inf, number)
    )


@pytest.mark.parametrize(("sign", "width"), list(itertools.product("su", (1, 8, 12, 16))))
def test_a_converted_integer_compares_as_its_float_does(sign, width):
    limits = [
        0.0,
        0.5,
        1.0,
        127.0,
        127.5,
        128.0,
        255.0,
        256.0,
        2047.0,
        2048.0,
        4096.0,
        32768.0,
        65504.0,
        math.inf,
    ]
    cases = list(itertools.product(RELATIONS, [*limits, *(-limit for limit in limits)]))
    text = "\n".join(
        f"""func.func @f{number}(%arg0: i{width}) -> i1 {{
            %limit = arith.constant 0x{struct.pack(">e", limit).hex()} : f16
            %float = arith.{sign}itofp %arg0 : i{width} to f16
            %holds = arith.cmpf {"ou"[number % 2]}{relation}, %float, %limit : f16
            return %holds : i1
        }}"""
        for number, (relation, limit) in enumerate(cases)
    )
    inputs = {
        (base + offset) % (1 << width)
        for limit in limits[:-1]
        for base in (int(limit), -int(limit))
        for offset in range(-2, 3)
    }
    rewritten = [
        pair
        for pair in zip(cases, canonical(text).split("func.func")[1:], strict=True)
        if "cmpf" not in pair[1]
    ]
    assert len(rewritten) > len(cases) / 2
    for (relation, limit), function in rewritten:
        run = interpreter(function)
        for x in inputs:
            assert run(x, 0) == RELATIONS[relation](to_half(signed(x, width) if sign == "s" else x), limit), (
                x,
                limit,
                function,
            )
