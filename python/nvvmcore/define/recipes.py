"""An op's LLVM form for one signature, and its terms as the core takes them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from nvvmcore.define.dialects import find_definition, find_dialect
from nvvmcore.define.fields import AttributeField, fields_of
from nvvmcore.define.llvm_forms import (
    OP_RESULT,
    Immediate,
    InlinePtx,
    Intrinsic,
    Operand,
    Outcome,
    Step,
    Term,
    quoted,
)
from nvvmcore.define.snapshots import decode
from nvvmcore.define.terms import Terms
from nvvmcore.define.traits import no_memory_effect, traits_of

if TYPE_CHECKING:
    from nvvmcore.define.types import TypeInfo


class Signature:
    """The fields of an op, from the core's snapshot of them, and the form that its definition gives."""

    def __init__(self, snapshot: list[Any]) -> None:
        self.name, names, values, constants = snapshot
        self.definition: Any = find_definition(self.name)
        self.fields: dict[str, Any] = {}
        self.operands: list[Operand] = []
        self.results: list[TypeInfo] = []
        given = dict(zip(names, values, strict=True))
        for name, field in fields_of(self.definition or object).items():
            data = given.get(field.ir_name(name))
            value = decode(data, field if isinstance(field, AttributeField) else None)
            types = value if field.arity == "variadic" else () if value is None else (value,)
            if field.group == "results":
                self.results += types
            elif field.group == "operands":
                numbered = enumerate(types, len(self.operands))
                operands = tuple(Operand(name, at, type, constants[at]) for at, type in numbered)
                self.operands += operands
                value = operands if field.arity == "variadic" else next(iter(operands), None)
            self.fields[name] = value

    def apply(self, function: Any) -> Any:
        """Call a function with the fields that its parameters name. `signature` names all of this."""
        fields, code = {"signature": self} | self.fields, function.__code__
        wanted = code.co_varnames[: code.co_argcount]
        required = wanted[: len(wanted) - len(function.__defaults__ or ())]
        if unknown := [name for name in required if name not in fields]:
            raise TypeError(f"the LLVM form of {self.name} takes `{unknown[0]}`, which is not a field")
        return function(**{name: fields[name] for name in wanted if name in fields})

    def form(self) -> Outcome | str:
        """Give the op's form, or why it has none."""
        form = self.definition.llvm_form
        if callable(form):
            form = self.apply(form)
        if isinstance(form, Step):
            return Outcome(form, [form][: len(self.results)])
        if isinstance(form, Outcome | str):
            return form
        raise TypeError(f"the LLVM form of {self.name} must be a Step, an Outcome or a str, not {form!r}")


def terms_of(form: Outcome) -> list[Term]:
    """List the terms of a form, each once and after those that it uses."""
    order: dict[Term, None] = {}
    roots = [form.step, *form.results, *(value for _, value in form.updates)]
    pending: list[tuple[Term, bool]] = [(term, False) for term in reversed(roots)]
    while pending:
        term, is_ready = pending.pop()
        if is_ready or not isinstance(term, Step):
            order[term] = None
        elif term not in order:
            pending += [(term, True), *((operand, False) for operand in reversed(term.operands))]
    return list(order)


def form_spec(snapshot: list[Any]) -> dict[str, object]:
    """Turn the form for a signature into plain data."""
    signature = Signature(snapshot)
    form = signature.form()
    if isinstance(form, str):
        return _refusal(form, is_inline_ptx=True)
    terms = terms_of(form)
    is_inline_ptx = any(isinstance(term, InlinePtx) for term in terms)
    numbers: dict[Term, int] = {operand: operand.position for operand in signature.operands}
    made = Terms(len(numbers))
    for term in terms:
        if isinstance(term, Immediate):
            if not term.operand.is_constant:
                return _refusal(f"`{term.operand.name}` must be a constant", is_inline_ptx=is_inline_ptx)
            numbers[term] = term.operand.position
        elif isinstance(term, Step):
            numbers.update(zip([term], _add(made, term, signature, numbers), strict=False))
    if any(term not in numbers for term in form.results):
        return _refusal("its LLVM form gives no value for a result", is_inline_ptx=is_inline_ptx)
    return {
        "is_inline_ptx": is_inline_ptx,
        "terms": made.specs,
        "results": [numbers[term] for term in form.results],
        "updates": [(operand.position, numbers[value]) for operand, value in form.updates],
    }


def _refusal(complaint: str, *, is_inline_ptx: bool) -> dict[str, object]:
    return {"is_inline_ptx": is_inline_ptx, "complaint": complaint, "terms": (), "results": (), "updates": ()}


def _add(made: Terms, step: Step, signature: Signature, numbers: dict[Term, int]) -> range:
    operands, properties = step.operands, step.properties
    if isinstance(step, Intrinsic):
        operands = [*signature.operands] if step.takes_all else operands
        properties = {
            "intrin": quoted(step.intrinsic),
            "op_bundle_sizes": "array<i32>",
            "operandSegmentSizes": f"array<i32: {len(operands)}, 0>",
        }
        # LLVM has no spelling for the range of all values.
        if (bounds := signature.fields.get(step.range or "")) and not bounds.lower == bounds.upper == -1:
            parts = f"{bounds.lower.type}, {int(bounds.lower)}, {int(bounds.upper)}"
            properties["res_attrs"] = f"[{{llvm.range = #llvm.constant_range<{parts}>}}]"
    elif isinstance(step, InlinePtx) and no_memory_effect not in traits_of(signature.definition):
        properties = properties | {"nvvmcore.clobbers_memory": "unit"}
    result = next(iter(signature.results), None) if step.type is OP_RESULT else step.type
    types = [{"text": str(result)}] if step.has_result and result else []
    attributes = [(name, {"text": text}) for name, text in properties.items()]
    return made.op(step.name, [[numbers[operand] for operand in operands]], attributes, types, len(types))


def intrinsic_ops(dialect: str) -> dict[str, tuple[str, str | None]]:
    """Read a dialect's fixed forms backwards: which op does a call of each of its intrinsics become?

    The op takes the call's arguments and gives its result. Beside its name is that of the attribute that
    takes the call's `range`, if it has one; it needs no other.
    """
    found = find_dialect(dialect)
    return {
        form.intrinsic: (name, form.range)
        for name, definition in (found.definitions.items() if found else ())
        if isinstance(form := getattr(definition, "llvm_form", None), Intrinsic)
        and form.takes_all
        and form.intrinsic.startswith(f"llvm.{dialect}.")
    }
