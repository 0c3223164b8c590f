"""A layer imports only those below it."""

import ast
from pathlib import Path

import nvvmcore

PACKAGE = Path(nvvmcore.__file__).parent
# From the bottom up. A module belongs to the longest name that it starts with.
LAYERS = [
    "_core",
    "timing dialects.BUILT_IN",
    "ir",
    "catalog",
    "define extras system",
    "dialects rewrite",
    "transforms.base transforms.registry",
    "passmanager",
    "transforms",
    "translate",
    "device",
    "runtime",
    "execution_engine",
    "_mlir_libs",
    "corpus",
    "cli",
    "__main__",
]
HEIGHTS = {name: height for height, names in enumerate(LAYERS) for name in names.split()}
# Each is made inside a function, mostly for a name that MLIR's bindings have in the lower layer.
CALLS_UPWARD = {
    ("ir.attribute_builders", "define"),
    ("ir.dialects", "define"),
    ("catalog", "define"),
    ("dialects.llvm.translation", "translate"),
    ("rewrite.drivers", "transforms"),
}


def layer_of(name):
    return max((layer for layer in HEIGHTS if f"{name}.".startswith(f"{layer}.")), key=len)


def imports_in(node, is_late=False):
    """Give each name that is imported at run time, and whether that happens inside a function."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, is_late) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        assert not node.level, "imports are absolute"
        yield from ((f"{node.module}.{alias.name}", is_late) for alias in node.names)
    is_for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in node.orelse if is_for_types else ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from imports_in(child, is_late or isinstance(node, ast.FunctionDef))


def test_a_layer_imports_only_those_below_it():
    upward = set()
    for path in set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}:
        module = ".".join(path.relative_to(PACKAGE).with_suffix("").parts)
        own = layer_of(module)
        for name, is_late in imports_in(ast.parse(path.read_bytes())):
            package, _, inside = name.partition(".")
            if package != "nvvmcore" or not inside:
                continue
            other = layer_of(inside)
            if other.split(".")[0] != own.split(".")[0] and HEIGHTS[other] >= HEIGHTS[own]:
                upward.add((module, other, is_late))
    assert upward == {(*pair, True) for pair in CALLS_UPWARD}
