"""The pass that brings IR to its simplest form."""

from __future__ import annotations

from nvvmcore import _core, ir
from nvvmcore.define.dialects import dialect_names, find_definition
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.rewrite.drivers import GreedyRewriteConfig, GreedySimplifyRegionLevel, drive
from nvvmcore.rewrite.sets import FrozenRewritePatternSet
from nvvmcore.transforms.base import Pass, option
from nvvmcore.transforms.canonical import canonical_patterns
from nvvmcore.transforms.registry import nearest

_NONE: tuple[str, ...] = ()


class Canonicalize(Pass, name="canonicalize"):
    """Evaluate constants, drop what is dead, and apply the patterns of each dialect until nothing changes.

    Patterns are picked by the name of the op that they start from, or by that of its dialect.
    """

    top_down = option(True, "Visit ops in the order in which they are written.")
    region_simplify = option(
        "normal",
        "Whether to erase dead blocks and block arguments, and whether also to merge equal blocks.",
        choices=("disabled", "normal", "aggressive"),
    )
    max_iterations = option(10, "The most rounds through all ops; -1 for no limit.")
    max_num_rewrites = option(-1, "The most patterns to apply in one round; -1 for no limit.")
    test_convergence = option(False, "Fail if the last round still changed something.")
    disable_patterns = option(_NONE, "Leave out the patterns of these ops or dialects.")
    enable_patterns = option(_NONE, "Apply only the patterns of these ops or dialects.")

    _is_local = True

    def run(self, op: ir.Operation) -> None:
        if not drive(op, self._patterns(op), self._config()) and self.test_convergence:
            raise _refusal(op, f"the IR still changed in round {self.max_iterations}, which was the last")

    def _for_threads(self) -> _core.LocalPass | None:
        if not self._is_local or self.test_convergence or self.disable_patterns or self.enable_patterns:
            return None
        return canonical_patterns()._table.as_pass(self._config())

    def _config(self) -> GreedyRewriteConfig:
        config = GreedyRewriteConfig()
        config.use_top_down_traversal = self.top_down
        config.region_simplification_level = GreedySimplifyRegionLevel[self.region_simplify.upper()]
        config.max_iterations, config.max_num_rewrites = self.max_iterations, self.max_num_rewrites
        return config

    def _patterns(self, op: ir.Operation) -> FrozenRewritePatternSet:
        if not (self.disable_patterns or self.enable_patterns):
            return canonical_patterns()
        disabled, enabled = set(self.disable_patterns), set(self.enable_patterns)
        for label in sorted((disabled | enabled) - set(dialect_names())):
            if find_definition(label) is None:
                hint = nearest(label, [entry[0] for entry in canonical_patterns()._entries])
                raise _refusal(
                    op, f"patterns are picked by an op or a dialect, and '{label}' is neither{hint}"
                )

        def is_picked(root: str) -> bool:
            labels = {root, root.partition(".")[0]}
            return not labels & disabled and bool(labels & enabled or not enabled)

        return FrozenRewritePatternSet(
            entry for entry in canonical_patterns()._entries if is_picked(entry[0])
        )


def _refusal(op: ir.Operation, message: str) -> Exception:
    return refusal("Unable to canonicalize", op.location, message, [])
