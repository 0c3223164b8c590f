"""The Python in the README and the docs runs, and so does each example."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
EXAMPLES = [path for path in sorted(ROOT.glob("examples/**/*.py")) if path.name != "device.py"]
SNIPPET = re.compile(r"(?ms)^```python\n(.*?)^```$")
PAGES = [
    page
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    if SNIPPET.search(page.read_text("utf-8"))
]


def run(script, folder):
    done = subprocess.run(
        [sys.executable, str(script)], capture_output=True, text=True, cwd=folder, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_snippets_of_a_page_run_in_order(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / "page.py").write_text("\n".join(SNIPPET.findall(page.read_text("utf-8"))), "utf-8")
    run(tmp_path / "page.py", tmp_path)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_an_example_runs_and_prints_something(example, tmp_path):
    assert run(example, tmp_path)
