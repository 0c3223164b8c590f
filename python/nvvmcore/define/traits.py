"""Traits and memory effects: facts about an op that the verifier checks and that passes rely on."""

from __future__ import annotations


class Trait:
    """A named fact. It may bring a native check, other traits, and settings of the definition with it."""

    def __init__(self, name: str, *implies: Trait, check: str | None = None, **settings: object) -> None:
        self.name = name
        self.implies = implies
        self.check = check
        self.settings = settings

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trait) and (self.name, self.settings) == (other.name, other.settings)

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return self.name + "".join(f"({value})" for value in self.settings.values())


def traits_of(definition: type) -> tuple[Trait, ...]:
    """Collect the traits of a definition and its bases, and all that they imply."""
    found = [trait for base in reversed(definition.__mro__) for trait in vars(base).get("traits", ())]
    for trait in found:
        if not isinstance(trait, Trait):
            raise TypeError(f"the `traits` of {definition.__name__}: {trait!r} is not a trait")
        found += trait.implies
    return tuple(dict.fromkeys(found))


def has_parent(*names: str) -> Trait:
    """Say that the op stands directly in one of these ops."""
    return Trait("has_parent", parents=names)


def implicit_terminator(name: str) -> Trait:
    """Say that the op's regions end in this op, which custom syntax may leave out."""
    return Trait("implicit_terminator", implicit_terminator=name)


def default_dialect(name: str) -> Trait:
    """Say that in the op's regions, the ops of this dialect may be written without their prefix."""
    return Trait("default_dialect", default_dialect=name)


def call_like(callee: str, arguments: str, *, branch: str | None = None, rule: str | None = None) -> Trait:
    """Say that the op calls the function that the attribute `callee` names, on the operands `arguments`.

    An inlined body of several blocks leaves by the op `branch`. The native `rule` may restrict passes.
    """
    return Trait("call_like", call={"callee": callee, "arguments": arguments, "branch": branch, "rule": rule})


def per_call(*attributes: str) -> Trait:
    """Say that some attributes hold only within one call of the op's function. Inlining resets them."""
    return Trait("per_call", per_call=attributes)


terminator = Trait("terminator")
"""It ends a block."""
return_like = Trait("return_like", terminator)
"""It ends a block, and hands its operands to the op that owns the block."""
no_terminator = Trait("no_terminator")
"""Its blocks need no terminator."""
isolated_from_above = Trait("isolated_from_above")
"""Its regions use no value from outside it."""
graph_regions = Trait("graph_regions")
"""In its regions, a value may be used above its definition."""
no_region_arguments = Trait("no_region_arguments", check="no_region_arguments")
"""Its regions take no arguments."""
symbol_table = Trait("symbol_table")
"""The symbols that stand directly in it are found by name, and no two have one name."""
symbol = Trait("symbol", check="symbol")
"""It has a `sym_name`, by which other ops refer to it."""
function_like = Trait("function_like", symbol, isolated_from_above, check="function")
"""It is a symbol with a `function_type`, whose inputs its body takes."""
automatic_allocation_scope = Trait("automatic_allocation_scope")
"""What is allocated on the stack inside it lasts until it ends."""
stack_allocation = Trait("stack_allocation")
"""It allocates memory that lasts until the closest `automatic_allocation_scope` ends."""
tied_to_function = Trait("tied_to_function")
"""It means something else in another function, so its own is never inlined."""
tied_to_scope = Trait("tied_to_scope")
"""It relies on which values stand directly in its function, so that is inlined into no loop or choice."""
loop_like = Trait("loop_like")
"""It may run its regions any number of times."""
cheap_to_repeat = Trait("cheap_to_repeat")
"""A launch may compute it again for itself, so that its result need not be an argument."""

constant_like = Trait("constant_like")
"""Its result is its attribute `value`."""
commutative = Trait("commutative")
"""The order of its operands does not matter."""
convergent = Trait("convergent")
"""Other threads take part in it, so no pass merges, hoists or drops it."""
names_block = Trait("names_block")
"""Something other than a branch may lead to the op's block, so that is kept even if no branch does."""

elementwise = Trait("elementwise", check="elementwise")
"""It works on each element by itself, so its vectors and tensors have one shape."""
same_shape = Trait("same_shape", check="same_shape")
"""Its operands and results have one shape."""
same_element_type = Trait("same_element_type", check="same_element_type")
"""Its operands and results have one element type."""
same_operand_element_type = Trait("same_operand_element_type", check="same_operand_element_type")
"""Its operands have one element type."""
same_variadic_operand_size = Trait("same_variadic_operand_size")
"""Its lists of operands are equally long, and so are its lists of results."""

no_memory_effect = Trait("no_memory_effect")
"""It does not touch memory, so passes may merge it and drop it."""
recursive_memory_effects = Trait("recursive_memory_effects")
"""Its effects are those of the ops in its regions."""
always_speculatable = Trait("always_speculatable")
"""It cannot trap, so it may run where it would not have."""
conditionally_speculatable = Trait("conditionally_speculatable")
"""Whether it can trap depends on the op at hand, as its `speculation_rule` decides."""
recursively_speculatable = Trait("recursively_speculatable")
"""It can trap only if an op in its regions can."""
pure = Trait("pure", no_memory_effect, always_speculatable)
"""It only computes, so passes may merge, move and drop it."""

vector_element = Trait("vector_element")
"""A vector may hold this type."""
memref_element = Trait("memref_element")
"""A memref may hold this type."""
never_merged = Trait("never_merged")
"""Passes do not make the values of this type the arguments of a block."""


class Effect:
    """What an op does to memory: "read", "write", "allocate" or "free", through `on` or anywhere."""

    def __init__(self, kind: str, on: str | None = None) -> None:
        self.kind = kind
        self.on = on

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Effect) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.kind, self.on))

    def __repr__(self) -> str:
        return f"{self.kind}s({self.on or ''})"


def reads(on: str | None = None) -> Effect:
    """Say that the op reads memory."""
    return Effect("read", on)


def writes(on: str | None = None) -> Effect:
    """Say that the op writes memory."""
    return Effect("write", on)


def allocates(on: str | None = None) -> Effect:
    """Say that the op allocates memory. With the name of a result, it may be dropped where that is unused."""
    return Effect("allocate", on)


def frees(on: str | None = None) -> Effect:
    """Say that the op frees memory."""
    return Effect("free", on)
