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
return_like = Trait("return_like", terminator)
no_terminator = Trait("no_terminator")
isolated_from_above = Trait("isolated_from_above")
graph_regions = Trait("graph_regions")
no_region_arguments = Trait("no_region_arguments", check="no_region_arguments")
symbol_table = Trait("symbol_table")
symbol = Trait("symbol", check="symbol")
function_like = Trait("function_like", symbol, isolated_from_above, check="function")
automatic_allocation_scope = Trait("automatic_allocation_scope")
# It allocates memory that lasts until the closest such scope ends.
stack_allocation = Trait("stack_allocation")
# It means something else in another function, so its own is never inlined.
tied_to_function = Trait("tied_to_function")
# It may run its regions any number of times.
loop_like = Trait("loop_like")
# A launch may compute it again for itself, so that its result need not be an argument.
cheap_to_repeat = Trait("cheap_to_repeat")

constant_like = Trait("constant_like")
commutative = Trait("commutative")
convergent = Trait("convergent")
# Something other than a branch may lead to the op's block, so that is kept even if no branch does.
names_block = Trait("names_block")

elementwise = Trait("elementwise", check="elementwise")
same_shape = Trait("same_shape", check="same_shape")
same_element_type = Trait("same_element_type", check="same_element_type")
same_operand_element_type = Trait("same_operand_element_type", check="same_operand_element_type")
# Its lists of operands are equally long, and so are its lists of results.
same_variadic_operand_size = Trait("same_variadic_operand_size")

no_memory_effect = Trait("no_memory_effect")
recursive_memory_effects = Trait("recursive_memory_effects")
always_speculatable = Trait("always_speculatable")
conditionally_speculatable = Trait("conditionally_speculatable")
recursively_speculatable = Trait("recursively_speculatable")
pure = Trait("pure", no_memory_effect, always_speculatable)

# Of types.
vector_element = Trait("vector_element")
memref_element = Trait("memref_element")
# Passes do not make its values the arguments of a block.
never_merged = Trait("never_merged")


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
