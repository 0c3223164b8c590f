"""Rewrites the files that come from definitions and docstrings: catalogs, stubs and reference pages."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from api_reference import api_page
from nvvmcore.define import find_dialect
from nvvmcore.define.cataloguing import catalog_of
from nvvmcore.define.reference import reference_of
from nvvmcore.define.stubs import stub_of
from nvvmcore.dialects import BUILT_IN
from nvvmcore.transforms.reference import page as passes_page

ROOT = Path(__file__).parent.parent


def generated() -> Iterator[tuple[Path, str]]:
    """Give each file with what it should hold."""
    dialects = {name: dialect for name in sorted(BUILT_IN) if (dialect := find_dialect(name))}
    # The catalogs come first, since the core reads them to make the builders that the stubs describe.
    yield from [
        (ROOT / "python/nvvmcore/dialects" / name / "catalog.tsv", catalog_of(dialect))
        for name, dialect in dialects.items()
    ]
    yield ROOT / "docs/passes.md", passes_page() + "\n"
    yield ROOT / "docs/reference/python.md", api_page()
    for name, dialect in dialects.items():
        module = import_module(f"nvvmcore.dialects.{name}")
        yield ROOT / "python/nvvmcore/dialects" / name / "__init__.pyi", stub_of(module)
        yield ROOT / "docs/reference" / f"{name}.md", reference_of(dialect, module)


if __name__ == "__main__":
    for path, text in generated():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
