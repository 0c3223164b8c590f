"""Describing the passes, for the command line and for `docs/passes.md`."""

from __future__ import annotations

from inspect import cleandoc

from nvvmcore.transforms.base import Option, Pass, spelling
from nvvmcore.transforms.registry import find_pass, pass_names

_HEADING = """# Passes

Name these in a pipeline, or as flags of `nvvmcore opt`. [Writing passes](writing-passes.md) shows how.
This page is generated from the passes' definitions."""


def _description(definition: type[Pass]) -> str:
    return cleandoc(definition.__doc__ or "")


def _default(declared: Option) -> str:
    return spelling(declared.default) or '""'


def listing() -> str:
    """List every pass and its options, for a terminal."""
    lines = ["passes:"]
    for name in pass_names():
        definition = find_pass(name)
        summary = " ".join(_description(definition).partition("\n\n")[0].split())
        lines += [f"  --{name}", f"      {summary}".rstrip()]
        for key, declared in definition.options.items():
            lines.append(f"      {key}={_default(declared)}".ljust(34) + f"  {declared.summary}")
    return "\n".join(lines)


def page() -> str:
    """Describe the built-in passes in Markdown."""
    parts = [_HEADING]
    for definition in map(find_pass, pass_names()):
        if not definition.__module__.startswith("nvvmcore."):
            continue
        parts += [f"## `{definition.name}`", _description(definition)]
        if definition.anchor:
            parts.append(f"It runs on `{definition.anchor}`.")
        if definition.options:
            rows = [
                f"| `{key}` | {declared.takes()} | `{_default(declared)}` | {declared.summary} |"
                for key, declared in definition.options.items()
            ]
            parts.append(
                "\n".join(["| Option | Takes | Default | Meaning |", "| --- | --- | --- | --- |", *rows])
            )
    return "\n\n".join(parts)
