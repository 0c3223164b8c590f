"""What the Rust core calls: to run a check, and for what it does not keep of a definition."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from nvvmcore._core import OpView
from nvvmcore.define.checks import hooks
from nvvmcore.define.dialects import dialect_names, find_definition, find_dialect
from nvvmcore.define.snapshots import decode
from nvvmcore.ir import registered


def answer(number: int, arguments: list[object]) -> object:
    """Run a hook on the plain values of snapshots."""
    function, fields = hooks[number]
    if fields is None:
        return function(*arguments)
    return function(*(map(decode, arguments, fields) if fields else map(decode, arguments)))


def run_hook(number: int, arguments: list[object]) -> str | None:
    """Run a check, and give its complaint."""
    function, complaint = hooks[number][0], answer(number, arguments)
    if complaint is not None and not isinstance(complaint, str):
        raise TypeError(f"the check {function.__qualname__} must return a str or None, not {complaint!r}")
    return complaint


def form_spec(signature: list[object]) -> object:
    """Give the LLVM form of the ops with a signature."""
    from nvvmcore.define import recipes

    return recipes.form_spec(signature)


def hint(key: str) -> str | None:
    """Say what may be behind a name that is not defined."""
    if key in import_module("nvvmcore.dialects.later").changes.new_names:
        return "it is of a release of MLIR after 22.1, and has no meaning in 22.1"
    nearest = nearest_name(key)
    return nearest and f"did you mean `{nearest}`?"


def nearest_name(key: str) -> str | None:
    """Find the defined name that a mistyped one most likely means."""
    from difflib import get_close_matches

    prefix, dot, _ = key.lstrip("!#").partition(".")
    dialects = map(find_dialect, [prefix] if dot else dialect_names())
    known = [name for dialect in dialects if dialect for name in dialect.definitions]
    if not dot:
        return next((name for name in known if name.partition(".")[2] == key), None)
    alike = [name for name in known if name[0] == key[0]]
    return next(iter(get_close_matches(key[:200], alike, n=1, cutoff=0.8)), None)


def view_class(name: str) -> type[Any]:
    """Give the class of an op, ready to view one."""
    from nvvmcore.define.signatures import add_accessors

    if (definition := find_definition(name)) is not None:
        add_accessors(definition)
    return registered.view_class(name) or definition or OpView


def function_signature(name: str) -> object:
    """Describe the parameters of an op's function."""
    from nvvmcore.define.signatures import signature_of

    definition = find_definition(name)
    return definition and signature_of(definition, of_function=True)


def op_names(kinds: Any) -> list[str]:
    """Name the ops that a name, a class with its subclasses, or a collection of those stands for."""
    if isinstance(kinds, str):
        return [kinds]
    if not isinstance(kinds, type):
        return [name for kind in kinds for name in op_names(kind)]
    if not issubclass(kinds, OpView):
        raise TypeError(f"ops are picked by name or by class, not by {kinds.__name__}")
    own = [kinds.OPERATION_NAME] if hasattr(kinds, "OPERATION_NAME") else []
    return own + op_names(kinds.__subclasses__())


def has_trait(name: str, trait: object) -> bool:
    """Say whether the op with a name has a trait. One with no definition has none."""
    definition = find_definition(name)
    return definition is not None and bool(definition.has_trait(trait))


def known_effects(name: str) -> object:
    """List the effects of the op with a name, or give `None` if they are unknown."""
    definition = find_definition(name)
    return definition and definition.known_effects()
