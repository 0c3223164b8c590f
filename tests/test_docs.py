"""What the README and the docs say to type works, and so does each example."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# The other files there are modules that these import.
EXAMPLES = [path for path in sorted(ROOT.glob("examples/**/*.py")) if "print(" in path.read_text("utf-8")]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]


def snippets(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page.read_text("utf-8"))


def commands(page):
    """The page's uses of `nvvmcore`, bar those that need another machine or what this one lacks."""
    lacking = ["://"]
    lacking += ["nvvmcore compile", "--emit=ptx"] * (not importlib.util.find_spec("llvmlite"))
    lacking += ["nvvmcore batch", "nvvmcore stats", "nvvmcore bench"] * (os.name != "posix")
    lines = "".join(snippets(page, "sh")).replace("\\\n", "").splitlines()
    return [line for line in lines if line.startswith("nvvmcore ") and not any(map(line.count, lacking))]


def pages_with(find):
    return pytest.mark.parametrize("page", list(filter(find, PAGES)), ids=lambda page: page.name)


@pytest.fixture
def run(tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    environment = os.environ | {"PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])}

    def run(*command):
        done = subprocess.run(command, capture_output=True, cwd=tmp_path, env=environment, timeout=300)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    return run


@pages_with(lambda page: snippets(page, "python"))
def test_the_python_of_a_page_runs_in_order(page, run, tmp_path):
    (tmp_path / "page.py").write_text("\n".join(snippets(page, "python")), "utf-8")
    printed = run(sys.executable, "page.py")
    for shown in snippets(page, "(?:output|diff)"):
        assert shown in printed


@pages_with(commands)
def test_the_commands_of_a_page_run_in_order(page, run):
    run(shutil.which("bash"), "-exo", "pipefail", "-c", "\n".join(commands(page)))


@pages_with(lambda page: snippets(page, "mlir"))
def test_the_mlir_of_a_page_gets_the_diagnostics_that_it_expects(page, opt):
    for snippet in snippets(page, "mlir"):
        assert opt("--verify-diagnostics", stdin=snippet.encode()).status == 0


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_an_example_runs_and_prints_something(example, run):
    assert run(sys.executable, example)


def test_the_readme_lists_every_page():
    listed = re.findall(
        r"\]\(([\w./-]+)\)", (ROOT / "README.md").read_text("utf-8").partition("## Manual")[2]
    )
    assert set(PAGES[1:]) <= {ROOT / path for path in listed}


def test_every_link_leads_to_a_file_and_a_heading():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https:)([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
                anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
                assert anchor in anchors, (page.name, anchor)
