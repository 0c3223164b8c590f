"""The base class of op definitions."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import TYPE_CHECKING, ClassVar

from nvvmcore._core import Accessor, Builder, _DefinedOp
from nvvmcore.define.checks import Check, Native, checks_spec
from nvvmcore.define.computed import fields_with_rules, fold_spec
from nvvmcore.define.directives import directives_spec
from nvvmcore.define.fields import fields_of
from nvvmcore.define.mistakes import COMMON_SETTINGS, Settings, check_settings
from nvvmcore.define.traits import Effect, Trait, no_memory_effect, recursive_memory_effects, traits_of

if TYPE_CHECKING:
    from inspect import Signature

    from nvvmcore.define.dialects import Dialect


class _LateBuilder:
    """Stands for an op's builder until that is first needed."""

    def __get__(self, view: object, owner: type[Op]) -> Builder:
        from nvvmcore.define.signatures import make_builder

        definition = next(base for base in owner.__mro__ if "_builder" in vars(base))
        if definition is Op:
            raise TypeError(f"{owner.__name__} has no `name=`, so it is a base for ops and cannot be built")
        builder = make_builder(definition)
        setattr(definition, "_builder", builder)  # noqa: B010 - to type checkers it is a descriptor
        return builder


class _LateSignature:
    """Tells `inspect` the parameters of a class that has no `__init__` of its own."""

    def __get__(self, view: object, owner: type[Op]) -> Signature | None:
        from nvvmcore.define.signatures import signature_of

        is_derived = owner.__init__ is _DefinedOp.__init__ and hasattr(owner, "OPERATION_NAME")
        return signature_of(owner, of_function=False) if is_derived else None


if TYPE_CHECKING:
    _Definition = type  # or a tuple of definitions would have that type, and not `type[Op]`
else:

    class _Definition(type):
        """In MLIR a class with a constructor of its own derives from the plain one, which clients ask for."""

        @property
        def __base__(cls) -> type:
            is_written = {"__init__", "OPERATION_NAME"} <= vars(cls).keys()
            return plain_class(cls) if is_written else super().__base__


class _Plain(_Definition):
    """So each op of a definition is an instance of its plain class too."""

    def __instancecheck__(cls, instance: object) -> bool:
        is_plain = not isinstance(cls.__base__, _Plain)
        return isinstance(instance, cls.__bases__) if is_plain else super().__instancecheck__(instance)


@cache
def plain_class(op: type[Op]) -> type:
    """Give the class of an op without what is written by hand: it takes and gives the op's fields."""
    if op.__init__ is Op.__init__:
        return op
    body = {
        name: Accessor(op.OPERATION_NAME, field.group, field.ir_name(name), field)
        for name, field in fields_of(op).items()
    }
    return _Plain(op.__name__, (op,), body | {"__init__": Op.__init__, "__doc__": op.__doc__})


_LATE_BUILDER = _LateBuilder()
_NATIVES = ("result_namer", "effects_rule", "speculation_rule", "flow")
_SETTINGS: Settings = {
    **COMMON_SETTINGS,
    **dict.fromkeys(_NATIVES, ((Native,), 'a `native("...")`')),
    "syntax": ((str, Native), "a string or a native"),
    "fold": ((FunctionType, staticmethod, Native), "a function or a native"),
    "effects": ((tuple, list), "a tuple of effects"),
    "llvm_form": ((object,), "a form"),
    "takes_result_types": ((bool,), "a bool"),
    "keywords": ((dict,), "a dictionary"),
}


class Op(_DefinedOp, metaclass=_Definition):
    """The definition of an op, which is also the class that views and builds it.

    A subclass with `name=` is an op of its `dialect=`, which it may inherit. One without is a base for
    others: they inherit its fields, and add to its `traits` and `checks`.
    """

    OPERATION_NAME: ClassVar[str]
    _dialect: ClassVar[Dialect | None] = None

    # With none, the op has only the generic form.
    syntax: ClassVar[str | Native | None] = None
    traits: ClassVar[tuple[Trait, ...]] = ()
    checks: ClassVar[tuple[Native | Check, ...]] = ()
    # What it does to memory. With none, and no trait that says so, it may do anything.
    effects: ClassVar[tuple[Effect, ...] | None] = None
    result_namer: ClassVar[Native | None] = None
    # A function's parameters are those of a check. It gives a number, the name of an operand, or `None`.
    fold: ClassVar[Native | Callable[..., object] | None] = None
    # These narrow `effects`, and decide a `conditionally_speculatable` op, from the op at hand.
    effects_rule: ClassVar[Native | None] = None
    speculation_rule: ClassVar[Native | None] = None
    # Which successor or region runs next, and on which values. With none, any may.
    flow: ClassVar[Native | None] = None
    # What it becomes in LLVM IR: a fixed form, or the function that `@llvm_form` marks.
    llvm_form: ClassVar[object] = None
    # Whether the builder's signature starts with the result types even though they can be inferred.
    takes_result_types: ClassVar[bool] = False
    # Gives the type of the one result field if a caller leaves it out. It takes the other arguments by name.
    usual_result: ClassVar[Callable[..., object] | None] = None
    # The builder's name for a field, where that is not the field's.
    keywords: ClassVar[dict[str, str]] = {}

    _builder = _LATE_BUILDER
    __signature__ = _LateSignature()

    def __init_subclass__(cls, name: str | None = None, dialect: Dialect | None = None) -> None:
        if dialect is not None:
            cls._dialect = dialect
        if name is not None:
            if cls._dialect is None:
                raise TypeError(f"{cls.__name__} has a `name=`, so it or one of its bases needs a `dialect=`")
            cls.OPERATION_NAME = f"{cls._dialect.name}.{name}"
            cls._builder = _LATE_BUILDER
            cls._dialect.add(cls.OPERATION_NAME, cls)

    if not TYPE_CHECKING:

        def __setattr__(self, name: str, value: object) -> None:
            # A view is made anew each time that its op is found, so what is kept on one is lost.
            kind = type(self)
            if not (hasattr(kind, name) or name.startswith("_") or "OPERATION_NAME" not in vars(kind)):
                raise AttributeError(
                    f"{self.OPERATION_NAME} has no field `{name}`; other attributes are set in `attributes`"
                )
            object.__setattr__(self, name, value)

    @classmethod
    def all_traits(cls) -> tuple[Trait, ...]:
        """List the op's traits, with those that it inherits and those that they imply."""
        return traits_of(cls)

    @classmethod
    def has_trait(cls, trait: Trait | str) -> bool:
        """Say whether the op has a trait, which may be given by name."""
        return any(trait in (one, one.name) for one in traits_of(cls))

    @classmethod
    def known_effects(cls) -> tuple[Effect, ...] | None:
        """List what the op itself does to memory, or give `None` if it may do anything."""
        traits = traits_of(cls)
        is_known = no_memory_effect in traits or recursive_memory_effects in traits
        return () if cls.effects is None and is_known else cls.effects

    @classmethod
    def _effect_spec(cls, effect: Effect) -> str:
        if not isinstance(effect, Effect):
            raise TypeError(f"the `effects` of {cls.__name__}: {effect!r} is not an effect")
        fields = fields_of(cls).items()
        group = next((one.group for name, one in fields if effect.on in (name, one.ir_name(name))), None)
        if effect.on is not None and group not in ("operands", "results"):
            raise TypeError(f"{cls.__name__} {effect!r}, but it has no operand or result `{effect.on}`")
        # An allocation goes with its unused result. Any other may be reached in ways that no pass sees.
        return "write" if effect.kind == "allocate" and group != "results" else effect.kind

    @classmethod
    def _spec(cls) -> dict[str, object]:
        check_settings(cls, _SETTINGS)
        if strangers := cls.keywords.keys() - fields_of(cls).keys():
            raise TypeError(f"the `keywords` of {cls.__name__} has `{min(strangers)}`, which is no field")
        traits, effects = traits_of(cls), cls.known_effects()
        return {
            "name": cls.OPERATION_NAME,
            "fields": fields_with_rules(cls),
            "syntax": None if isinstance(cls.syntax, Native) else cls.syntax,
            **({"directives": own} if (own := directives_spec(cls)) else {}),
            "form": cls.syntax.name if isinstance(cls.syntax, Native) else None,
            "traits": [trait.name for trait in traits] + ["llvm_form"] * (cls.llvm_form is not None),
            "effects": None if effects is None else [cls._effect_spec(effect) for effect in effects],
            "fold": cls.fold and fold_spec(cls, cls.fold),
            **{hook: one.name for hook in _NATIVES if (one := getattr(cls, hook))},
            "checks": [{"native": trait.check} for trait in traits if trait.check] + checks_spec(cls),
            "parents": (),
            **{name: value for trait in traits for name, value in trait.settings.items()},
        }
