"""The body of a function: its instructions, and the names that each can see."""

from __future__ import annotations

import math
from typing import NamedTuple, cast

from nvvmcore.device.ptx.modules import SPACES, Function, Source, Variable, read_variables
from nvvmcore.device.ptx.operands import Operand, read_list, read_operand
from nvvmcore.device.ptx.tokens import Tokens

# A label is the index of its instruction, and a list holds the labels of `.branchtargets`.
Meaning = Variable | Function | int | list[str]


class Scope:
    def __init__(self, names: dict[str, Meaning], outer: Scope | None = None) -> None:
        self.names, self.outer = names, outer

    def declare(self, variable: Variable) -> None:
        self.names[variable.name if variable.copies is None else f"{variable.name}<>"] = variable

    def find(self, name: str) -> Meaning | None:
        stem = name.rstrip("0123456789")
        number = int(name[len(stem) :]) if 0 < len(name) - len(stem) < 10 else math.inf
        scope: Scope | None = self
        while scope:
            if name in scope.names:
                return scope.names[name]
            family = scope.names.get(f"{stem}<>")
            if isinstance(family, Variable) and number < (family.copies or 0):
                return family
            scope = scope.outer
        return None


class Statement(NamedTuple):
    opcode: str
    operands: list[Operand]
    guard: Operand | None
    scope: Scope
    at: int
    location: tuple[int, ...]
    """The file, line and column of the last `.loc`, if there was one."""


def read_body(source: Source, function: Function) -> list[Statement]:
    """The last statement is always a `ret`."""
    assert function.body is not None
    tokens, statements = Tokens(source.text, function.body), list[Statement]()
    scope = outermost = Scope({}, Scope(cast("dict[str, Meaning]", source.symbols)))
    for parameter in function.results + function.parameters:
        scope.declare(parameter)
    location: tuple[int, ...] = ()
    while True:
        at = tokens.at
        if tokens.accept("{"):
            scope = Scope({}, scope)
        elif tokens.accept("}"):
            scope = scope.outer or outermost
            if scope is outermost:
                return [*statements, Statement("ret", [], None, scope, at, location)]
        elif tokens.accept(".loc"):
            location = tokens.integer(), tokens.integer(), tokens.integer()
            tokens.skip_line(at)
        elif tokens.accept(".pragma"):
            read_list(tokens, ";", tokens.take)
        elif tokens.token in SPACES:
            for variable in read_variables(tokens):
                scope.declare(variable)
        elif not tokens.accept(";"):
            guard = read_operand(tokens) if tokens.accept("@") else None
            word = tokens.name()
            if guard is None and tokens.accept(":"):
                if word in scope.names:
                    raise tokens.error(f"the label {word} is defined twice")
                scope.names[word] = _read_label(tokens, len(statements))
                continue
            while tokens.token.startswith(".") and not tokens.token[1:2].isdigit():
                word += tokens.take()
            operands = read_list(tokens, ";", lambda: read_operand(tokens))
            statements.append(Statement(word, operands, guard, scope, at, location))


def _read_label(tokens: Tokens, index: int) -> Meaning:
    if tokens.accept(".branchtargets", ".calltargets"):
        return read_list(tokens, ";", tokens.name)
    if not tokens.accept(".callprototype"):
        return index
    while tokens.take() not in (";", ""):
        pass
    return []
