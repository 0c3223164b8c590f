"""A pipeline: the passes for the ops of one name, and pipelines for the ops directly in those."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from nvvmcore import _core
from nvvmcore.define.dialects import find_definition, find_dialect
from nvvmcore.transforms.base import Pass
from nvvmcore.transforms.registry import find_pass, nearest

ANY = "any"


class Pipeline:
    """With the anchor `any`, it is for every op that is isolated from above."""

    def __init__(self, anchor: str) -> None:
        _check_anchor(anchor)
        self.anchor = anchor
        self.steps: list[Pass | Pipeline] = []

    def add(self, step: Pass) -> None:
        """Add a pass. One for other ops than this pipeline's is for those that stand directly in them."""
        if step.anchor not in (None, self.anchor):
            _check_anchor(step.anchor or ANY)
            if self.anchor != ANY and not holds_symbols(self.anchor):
                raise ValueError(misplaced(step, self.anchor))
        self.steps.append(step)

    def add_text(self, text: str) -> None:
        """Add the passes and pipelines that a text lists: all of them, or none."""
        self.steps += Pipeline.of(self.anchor, _core.parse_pipeline(text)).steps

    @staticmethod
    def of(anchor: str, elements: Sequence[Any]) -> Pipeline:
        """Make a pipeline from parsed text."""
        pipeline = Pipeline(anchor)
        for name, options, inner in elements:
            if inner is None:
                pipeline.add(find_pass(name)(**dict(options)))
            else:
                pipeline.steps.append(Pipeline.of(name, inner))
        return pipeline

    def passes(self) -> Iterator[Pass]:
        """Go through the passes at every depth, in order."""
        for step in self.steps:
            yield from step.passes() if isinstance(step, Pipeline) else (step,)

    def __str__(self) -> str:
        return f"{self.anchor}({','.join(map(str, self.steps))})"


def holds_symbols(name: str) -> bool:
    """Say whether the ops of a name are symbol tables, and so hold functions."""
    definition = find_definition(name)
    return definition is not None and bool(definition.has_trait("symbol_table"))


def misplaced(step: Pass, name: str) -> str:
    """Say why a pass cannot run on the ops of a name."""
    return f"the pass '{step.name}' runs on {step.anchor}, and not on {name} or on what is in that"


def unisolated(name: str) -> str:
    """Say why no pass can run on the ops of a name."""
    return f"passes run on ops that are isolated from above, such as functions and modules, not on {name}"


def _check_anchor(name: str) -> None:
    if name == ANY:
        return
    if "." not in name:
        raise ValueError(f"'{name}' is not the name of an op; the options of a pass go in braces")
    if (definition := find_definition(name)) is not None:
        if not definition.has_trait("isolated_from_above"):
            raise ValueError(unisolated(name))
    elif (dialect := find_dialect(name.partition(".")[0])) is not None:
        raise ValueError(f"there is no op '{name}' to run passes on{nearest(name, dialect.definitions)}")
