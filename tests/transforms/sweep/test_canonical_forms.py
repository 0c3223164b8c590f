"""What can be lowered before `canonicalize` can be lowered after it."""

import itertools
import re

import pytest
from sweep.cases import SWEPT, all_cases_of
from sweep.scalars import Float

from nvvmcore import ir
from nvvmcore.transforms.canonicalize import Canonicalize
from nvvmcore.transforms.lowering import lower_to_llvm

TYPES = ("i1", "i8", "index", "f4E2M1FN", "f8E8M0FNU", "bf16", "f16", "f32")


def cases(lanes):
    return [
        case._replace(lanes=lanes)
        for name in SWEPT
        if name.startswith("arith.")
        for case in all_cases_of(name)
        if not case.lanes and all(type.name in TYPES for type in (case.t, case.T) if type)
    ]


def function(parameters, lines, names, results):
    """Gives all of a function's text that follows its name."""
    types = ", ".join(port.spelled() for port in results)
    inputs = ", ".join(f"%x{n}: {port.spelled()}" for n, port in enumerate(parameters))
    return "\n".join([f"({inputs}) -> ({types}) {{", *lines, f"return {', '.join(names)} : {types} }}"])


def parsed(functions):
    return ir.Module.parse(
        "".join(f"func.func @f{n}{text}\n" for n, text in enumerate(functions)), ir.Context()
    )


def check(functions):
    module = parsed(functions)
    count = str(module).count("arith.")
    Canonicalize().run(module.operation)
    text = str(module)
    assert text.count("arith.") < count
    # It is enough to lower one function with each kind of op.
    bodies = re.split(r"func.func @f\d+", text.rstrip().removesuffix("}"))[1:]
    kinds = {kind: body for body in bodies for kind in re.findall(r"arith.*", re.sub(r"%[\w#-]+", "", body))}
    lower_to_llvm(parsed(dict.fromkeys(kinds.values())), device=True)


@pytest.mark.parametrize("lanes", [0, 2])
def test_after_each_pair_of_casts(lanes):
    casts = [
        case for case in cases(lanes) if case.T and len(case.ports()[0]) == 1 and case.how in (None, "up")
    ]

    def chain(first, second):
        (inner, middle), ([source], _), (_, results) = (
            first.text(["%x0"], "%m"),
            first.ports(),
            second.ports(),
        )
        outer, names = second.text(middle, "%y")
        return function([source], inner + outer, names, results)

    check(chain(first, second) for first, second in itertools.product(casts, casts) if first.T is second.t)


@pytest.mark.parametrize("lanes", [0, 2])
def test_after_each_op_with_a_constant_or_a_repeated_operand(lanes):
    def variants(case):
        operands, results = case.ports()
        names, last = [f"%x{n}" for n in range(len(operands))], operands[-1]
        lines, given = case.text([*names[:-1], "%c"], "%y")
        for number in (0, 1, -1):
            value = hex(last.type.bits([number])[0]) if isinstance(last.type, Float) else number
            value = f"dense<{value}>" if lanes else value
            yield function(
                operands, [f"%c = arith.constant {value} : {last.spelled()}", *lines], given, results
            )
        if len(operands) > 1 and operands[-2].type is last.type:
            yield function(operands, *case.text([*names[:-1], names[-2]], "%y"), results)

    check(
        text
        for case in cases(lanes)
        if case.how in (None, "up", "eq", "slt", "olt")
        for text in variants(case)
    )
