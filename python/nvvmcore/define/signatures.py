"""What callers get from an op's definition: its builder's parameters, and a property for each field."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nvvmcore._core import Accessor, Builder
from nvvmcore.define.exports import function_name
from nvvmcore.define.fields import AttributeField, Field, fields_of
from nvvmcore.ir.attribute_builders import builder_key, custom_builders

if TYPE_CHECKING:
    from inspect import Signature

    from nvvmcore.define.ops import Op


class Parameter:
    """One parameter of a builder. One that is positional but not `required` may be `None`, or left out."""

    def __init__(self, name: str, field: Field, field_name: str, *, positional: bool, required: bool) -> None:
        self.name = name
        self.field = field
        self.field_name = field_name
        self.positional = positional
        self.required = required

    @property
    def snake_name(self) -> str:
        """Its name in the op's function."""
        return snake_case(self.name)


def snake_case(name: str) -> str:
    """Turn `l2CacheHint` into `l2_cache_hint`, and `isCTAOnly` into `is_cta_only`."""
    letters = []
    for before, letter, after in zip(" " + name, name, name[1:] + " ", strict=False):
        starts_word = letter.isupper() and before.isalnum() and (not before.isupper() or after.islower())
        letters.append("_" * starts_word + letter.lower())
    return "".join(letters)


def takes_result_types(definition: type[Op]) -> bool:
    """Say whether the builder's signature starts with the result types."""
    is_list = any(
        one.group == "results" and one.arity == "variadic" for one in fields_of(definition).values()
    )
    # A list of types cannot be told from a list of operands, so it is either always there or never.
    if is_list and definition.usual_result is not None:
        return False
    return definition.takes_result_types or not Builder.infers_results(definition.OPERATION_NAME)


def parameters_of(definition: type[Op]) -> list[Parameter]:
    """List the parameters: results, the other positional ones, and then those that are keywords only."""
    fields = fields_of(definition)
    group_sizes = {field.settings.get("grouped_by") for field in fields.values()}
    found = []
    for python_name, field in fields.items():
        name, field_name = definition.keywords.get(python_name, python_name), field.ir_name(python_name)
        positional, required = field.arity != "optional" or field.group == "results", field.arity == "one"
        if isinstance(field, AttributeField):
            has_default = field.settings["optional"] or field.settings["default"] is not None
            positional = field.settings["raw"] or not has_default
            required = not has_default and field_name not in group_sizes
        elif field.group == "regions" and field.arity != "variadic":
            continue
        elif field.group == "regions":
            name = f"num_{name}"
        required &= field.group != "results"
        found.append(Parameter(name, field, field_name, positional=positional, required=required))
    order = {"results": 0, "operands": 1, "attributes": 1, "successors": 2, "regions": 3}
    return sorted(found, key=lambda parameter: (not parameter.positional, order[parameter.field.group]))


def add_accessors(definition: type[Op]) -> None:
    """Replace each field in the class with a property, unless the class has put something else there."""
    for name, field in fields_of(definition).items():
        if isinstance(getattr(definition, name), (Field, Accessor)):
            setattr(
                definition, name, Accessor(definition.OPERATION_NAME, field.group, field.ir_name(name), field)
            )


def make_builder(definition: type[Op]) -> Builder:
    """Make the native builder, which is also the op's function."""
    add_accessors(definition)
    parameters = parameters_of(definition)
    rows = [
        (
            one.name,
            one.snake_name,
            one.field.group,
            one.field_name,
            one.required,
            builder_key(one.field.constraint) if isinstance(one.field, AttributeField) else None,
        )
        for one in parameters
    ]
    positional = sum(parameter.positional for parameter in parameters)
    builder = Builder(
        definition.OPERATION_NAME,
        rows,
        positional,
        takes_result_types(definition),
        custom_builders,
        definition.usual_result,
    )
    name = function_name(definition.OPERATION_NAME)
    vars(builder).update(__name__=name, __qualname__=name, __doc__=definition.__doc__)
    return builder


def signature_of(definition: type[Op], *, of_function: bool) -> Signature:
    """Describe the class's or the function's parameters to `inspect`."""
    import inspect

    kinds = (inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)
    typed = takes_result_types(definition)
    listed = [
        (one.snake_name if of_function else one.name, one.positional)
        for one in parameters_of(definition)
        if typed or one.field.group != "results"
    ]
    listed += [(name, False) for name in ("results", "loc", "ip")[typed:]]
    return inspect.Signature(
        [
            inspect.Parameter(
                name, kinds[positional], default=inspect.Parameter.empty if positional else None
            )
            for name, positional in listed
        ]
    )
