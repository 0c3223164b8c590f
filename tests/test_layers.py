"""A layer imports only those below it."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import nvvmcore
from nvvmcore.dialects import BUILT_IN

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
    ("transforms.binaries", "translate"),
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


CORE = Path(__file__).parents[1] / "rust" / "core" / "src"


def core_code(folder):
    """Give the code of each file in a folder of the core crate, without comments and tests."""
    for path in folder.rglob("*.rs"):
        if path.name != "tests.rs":
            code = re.sub(r"#\[cfg\(test\)\]\nmod \w+ \{.*", "", path.read_text(), flags=re.DOTALL)
            yield path, re.sub(r"^\s*//.*", "", code, flags=re.MULTILINE)


def test_the_core_crate_names_no_op_outside_builtin():
    named = re.compile(rf"\b(?:{'|'.join(set(BUILT_IN) - {'builtin'})})\.[\w.]+")
    strings = [(path.name, text) for path, code in core_code(CORE) for text in re.findall(r'"[^"\n]*"', code)]
    assert any("builtin.module" in text for _, text in strings)
    assert [(name, text) for name, text in strings if named.search(text)] == []


def test_no_folders_of_the_core_import_each_other_but_intern_schema_and_ir():
    merged = {folder.name: folder.name for folder in CORE.iterdir() if folder.is_dir()}
    merged |= {"intern": "ir", "schema": "ir"}
    imports = TopologicalSorter()
    for name, own in merged.items():
        for _, code in core_code(CORE / name):
            # The list of all kinds of native is for the crates above.
            assert "crate::natives::" not in code
            paths = " ".join(re.findall(r"crate::(\{[^;]*|\w+)", code))
            imports.add(own, *{merged[word] for word in re.findall(r"\w+", paths) if word in merged} - {own})
    order = list(imports.static_order())
    assert order.index("ir") < order.index("rewrite") < order.index("passes")
