"""The cases of the sweep: each op that the dialects define, on each of its types, with inputs and results."""

import inspect
import itertools
import math
import random
import re
from functools import cache
from typing import NamedTuple

import numpy as np
from sweep.meanings import MEANINGS
from sweep.scalars import BOOL, FLOATS, INDEX, INTEGERS, SMALL_FLOATS, TYPES, Float

from nvvmcore.define.fields import fields_of
from nvvmcore.dialects import arith, llvm
from nvvmcore.dialects import math as math_dialect

ROWS = 768  # so that vectors of 2, 3 and 4 lanes fill whole warps
OPS = {
    name: op
    for dialect in (arith, math_dialect, llvm)
    for name, op in dialect.dialect.definitions.items()
    if name[0] not in "!#"
}
# The modules whose ops compute nothing from numbers, and the like ops of other modules.
NO_ARITHMETIC = re.compile(
    r"\.(constants|aggregates|atomics|calls|control|control_flow|functions|hints|linking|masked|memory|symbols"
    r"|module_metadata)$|ptr|addrspace|\.(load|store)$|vscale|stepvector|lane\.mask|matrix|interleave"
    r"|vector\.(insert|extract)"
)


@cache
def meaning_of(name):
    return MEANINGS.get(name) or MEANINGS.get(re.sub(r"^\w+\.(intr\.)?(vp\.)?", "", name))


class Port(NamedTuple):
    """An operand or a result. `lanes` is 0 for a scalar."""

    letter: str
    type: object
    lanes: int

    def spelled(self, element=None):
        element = element or self.type.name
        return f"vector<{self.lanes}x{element}>" if self.lanes else element


class Case(NamedTuple):
    name: str
    t: object
    T: object
    attributes: str
    how: object
    lanes: int

    def __repr__(self):
        sides = (", ".join(port.spelled() for port in side) for side in self.ports())
        return "{} {{{}}} ({}) -> ({})".format(self.name, self.attributes, *sides)

    @property
    def meaning(self):
        return meaning_of(self.name)

    @property
    def is_lanewise(self):
        return "*" not in self.meaning.signature and not self.has_one_power

    @property
    def has_one_power(self):
        return self.name in ("llvm.intr.powi", "llvm.intr.ldexp") and self.lanes > 0

    @cache  # noqa: B019
    def ports(self):
        """Gives the operands and the results."""

        def port(star, letter):
            type = {"b": BOOL, "e": TYPES["f8E8M0FNU"]}.get(letter, self.T if letter.isupper() else self.t)
            is_vector = star or self.is_lanewise or (self.has_one_power and letter == "f")
            return Port(letter.lower(), type, self.lanes if is_vector else 0)

        sides = self.meaning.signature.split(">")
        return [list(itertools.starmap(port, re.findall(r"(\*?)(\w)", side))) for side in sides]

    def text(self, operands, result):
        """Gives lines that apply the op, and the names of its results."""
        inputs, outputs = ([port.spelled() for port in side] for side in self.ports())
        lines, fields = [], fields_of(OPS[self.name])
        if "mask" in fields and self.is_lanewise:
            lines.append(f"{result}_mask = arith.constant dense<true> : vector<{self.lanes}xi1>")
            operands, inputs = [*operands, f"{result}_mask"], [*inputs, f"vector<{self.lanes}xi1>"]
        if "evl" in fields:
            lines.append(f"{result}_evl = arith.constant {self.lanes} : i32")
            operands, inputs = [*operands, f"{result}_evl"], [*inputs, "i32"]
        op = f'"{self.name}"({", ".join(operands)}) <{{{self.attributes}}}> : ({", ".join(inputs)})'
        names, types = [f"{result}_{n}" for n in range(len(outputs))], ", ".join(outputs)
        if len(outputs) == sum(field.group == "results" for field in fields.values()):
            return [*lines, f"{', '.join(names)} = {op} -> ({types})"], names
        pair = f"!llvm.struct<({types})>"
        parts = (f"{name} = llvm.extractvalue {result}[{n}] : {pair}" for n, name in enumerate(names))
        return [*lines, f"{result} = {op} -> {pair}", *parts], names

    def table(self):
        """Gives the bits of each operand and of each result, for the rows of edge values that have one."""
        return _table(self._replace(lanes=0) if self.is_lanewise else self)


def _edges(case, port, is_alone):
    if port.letter == "x":
        return port.type.bits(port.type.edges)
    if port.letter == "e":
        return [np.float64(2.0**power) for power in (-127, -14, -1, 0, 1, 4, 15, 127)]
    is_alone |= case.name.startswith("arith.scaling")
    edges = port.type.edges_beside(case.T) if is_alone else port.type.edges
    return list(map(port.type.signed, edges)) if port.letter == "s" else edges


def _bits(port, values):
    if port.letter == "x":
        return list(values)
    return port.type.bits(list(map(port.type.rounded, values)) if isinstance(port.type, Float) else values)


@cache
def _table(case):
    (operands, results), function, rng = case.ports(), case.meaning.function, random.Random(0)
    edges = [_edges(case, port, len(operands) == 1) for port in operands]
    if case.lanes == 0 and math.prod(map(len, edges)) <= ROWS:
        rows = list(itertools.product(*edges))
        rng.shuffle(rows)
    else:
        rows = [
            tuple(
                tuple(rng.choices(some, k=port.lanes)) if port.lanes else rng.choice(some)
                for port, some in zip(operands, edges, strict=True)
            )
            for _ in range(ROWS // (case.lanes or 1))
        ]
    asked = inspect.signature(function).parameters if inspect.isfunction(function) else ()
    context = {name: getattr(case, name) for name in ("t", "T", "how") if name in asked}

    def compute(*row):
        if not case.has_one_power:
            return function(*row, **context)
        powers = tuple(function(lane, row[1], **context) for lane in row[0])
        return None if None in powers else powers

    made = ((row, compute(*row)) for row in rows)
    rows = [(*row, *(given if len(results) > 1 else [given])) for row, given in made if given is not None]
    columns = zip(*rows, strict=True) if rows else [()] * len(operands + results)
    return [
        _bits(port, itertools.chain(*column) if port.lanes else column)
        for port, column in zip(operands + results, columns, strict=True)
    ]


def _types(name, letters):
    is_llvm = name.startswith("llvm.")
    floats = FLOATS + SMALL_FLOATS * (
        not is_llvm and bool(re.search("ext|truncf|tofp|fpto|bitcast|select", name))
    )
    integers = INTEGERS + [INDEX] * (not is_llvm)
    types = {"f": floats, "u": integers, "s": integers, "x": integers + floats}
    found = next((types[letter] for letter in letters if letter in types), [None])
    # A predicated op becomes the plain one, so it needs fewer types.
    few = ("i1", "i8", "i32", "bf16", "f32")
    return [type for type in found if not type or ".vp." not in name or type.name in few]


def _lanes(name, types):
    """The back end packs four bytes or two halves into a register, and splits or pads other vectors."""
    width = min(type.width for type in types if type)
    lanes = 4 if width <= 16 else 3 if width <= 32 else 2
    return [0] * (".vp." not in name and ".reduce." not in name) + [lanes] * (name != "llvm.intr.llround")


def _is_worth_running(case):
    """Small floats are converted through f32 or f64, so a few pairs stand for all others.

    So do a few vectors for the ops that become long code.
    """
    if case.lanes and re.search("ipowi|constrained.[su]itofp", case.name):
        return case.t.name in ("i8", "i32")
    small, others = (
        [type for type in (case.t, case.T) if (type in SMALL_FLOATS) == is_small]
        for is_small in (True, False)
    )
    partner = others[0] and others[0].name if others else None
    if not small or partner == "f32":
        return not (small and case.lanes and case.how)
    if case.lanes or not others:
        return not case.how and small[0].name == "f8E4M3FN" and partner in (None, "i8", "f16")
    return partner == "f64" or (not case.how and partner in (None, "bf16", "f16", "i8", "i64"))


def all_cases_of(name):
    meaning = meaning_of(name)
    seconds = "".join(filter(str.isupper, meaning.signature)).lower()
    return (
        Case(name, t, T, attributes, how, lanes)
        for t, T in itertools.product(_types(name, meaning.signature), _types(name, seconds))
        if meaning.types(t, T)
        for attributes, how in meaning.attributes
        for lanes in _lanes(name, (t, T))
    )


@cache
def cases_of(name):
    return list(filter(_is_worth_running, all_cases_of(name)))


SWEPT = [name for name in OPS if meaning_of(name)]
