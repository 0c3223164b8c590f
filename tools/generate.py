"""Rewrites the files that come from the definitions: the dialects' stubs, and the reference pages."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from nvvmcore.define import find_dialect
from nvvmcore.define.reference import reference_of
from nvvmcore.define.stubs import stub_of
from nvvmcore.dialects import BUILT_IN
from nvvmcore.transforms.reference import page as passes_page

ROOT = Path(__file__).parent.parent


def generated() -> Iterator[tuple[Path, str]]:
    """Give each file with what it should hold."""
    yield ROOT / "docs/passes.md", passes_page() + "\n"
    for name in sorted(BUILT_IN):
        module, dialect = import_module(f"nvvmcore.dialects.{name}"), find_dialect(name)
        assert dialect is not None
        yield ROOT / "python/nvvmcore/dialects" / name / "__init__.pyi", stub_of(module)
        yield ROOT / "docs/reference" / f"{name}.md", reference_of(dialect, module)


if __name__ == "__main__":
    for path, text in generated():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
