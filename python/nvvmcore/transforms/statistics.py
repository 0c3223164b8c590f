"""A pass that reports on the IR and leaves it as it is."""

import json
import sys

from nvvmcore import _core, ir
from nvvmcore.transforms.base import Pass, option


class PrintOpStats(Pass, name="print-op-stats"):
    """Write how many ops of each name there are to standard error."""

    json = option(False, "Write JSON, and not a table")

    def run(self, op: ir.Operation) -> None:
        counts = {name: count for name, _, count in sorted(_core.op_counts(op, []))}
        print(
            json.dumps(counts, indent=2, separators=(",", " : ")) if self.json else _table(counts),
            file=sys.stderr,
        )


def _table(counts: dict[str, int]) -> str:
    """Line the names up at the dot after their dialect."""
    rows = [(*(name.split(".", 1) if "." in name else ("", name)), count) for name, count in counts.items()]
    left, right = (max(len(str(row[column])) for row in rows) for column in (0, 1))
    lines = [
        f"  {dialect:>{left}}{'.' if dialect else ' '}{name:{right}} , {count}"
        for dialect, name, count in rows
    ]
    return "\n".join(["Operations encountered:", "-" * 23, *lines])
