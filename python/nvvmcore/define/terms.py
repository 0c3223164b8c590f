"""Terms as the core takes them: the ops that the right side of a rule, or an LLVM form, stands for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence


class Terms:
    """Ops to make, in order. Values are numbered: first the `given` ones, then each op's results."""

    def __init__(self, given: int) -> None:
        self.specs: list[object] = []
        self.makes_ops = False
        self._count = given

    def _add(self, kind: str, spec: object, results: int) -> range:
        self.specs.append({kind: spec})
        self._count += results
        return range(self._count - results, self._count)

    def constant(self, number: object, type: object) -> int:
        """Add a constant in the dialect of the op that is replaced."""
        return self._add("constant", {"number": number, "ty": type}, 1)[0]

    def op(
        self,
        name: str,
        operands: Sequence[Sequence[int]],
        attributes: Iterable[tuple[str, object]],
        types: Sequence[object] | None,
        results: int,
    ) -> range:
        """Add an op, with the values of each operand field. With no `types`, they are inferred."""
        spec = {
            "name": name,
            "operands": operands,
            "attrs": [*attributes],
            "types": types,
            "results": results,
        }
        self.makes_ops = True
        return self._add("op", spec, results)
