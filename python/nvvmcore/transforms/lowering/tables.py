"""Tables of lowerings. They are stated here and run natively."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar

from nvvmcore import _core, define, ir
from nvvmcore.define.checks import Native
from nvvmcore.define.fields import fields_of
from nvvmcore.transforms.base import Pass, option
from nvvmcore.transforms.lowering.tracing import Function, Tracer, TypeRules, parameters_of


class Direct:
    """An op that becomes one other op with the same operands and successors, in their LLVM types.

    On a vector of two or more dimensions it is made once for each innermost row.

    An attribute goes to the target's attribute of the same name, or of the name in `rename`; `fastmath` goes
    to `fastmathFlags`. Enums and flags carry over by their spellings, or as `cases` respells them. `fixed`
    gives values to attributes that only the target has. The row passes over an op that has an attribute which
    the target cannot take, unless `drop` names it.

    It also passes over an op on memrefs, complex numbers or floats that LLVM lacks, since the target would
    see only structs and integers. `any_type` says that the op just hands its values on, and can take those.
    """

    def __init__(
        self,
        source: type[define.Op],
        target: type[define.Op],
        *,
        rename: Mapping[str, str] | None = None,
        drop: Iterable[str] = (),
        cases: Mapping[str, str] | None = None,
        fixed: Mapping[str, object] | None = None,
        any_type: bool = False,
    ) -> None:
        renamed = {"fastmath": "fastmathFlags", **(rename or {}), **dict.fromkeys(drop)}
        rule = {
            "target": target.OPERATION_NAME,
            "renamed": list(renamed.items()),
            "cases": list((cases or {}).items()),
            "fixed": list((fixed or {}).items()),
            "any_type": any_type,
        }
        self._spec: tuple[str, object] = (source.OPERATION_NAME, {"direct": rule})

    def specs(self, number: int) -> list[tuple[str, object]]:
        return [self._spec]


class Traced:
    """A function that builds what some ops become. `lowers` makes one."""

    def __init__(
        self, sources: Sequence[type[define.Op]], function: Function, *, splits: bool = False
    ) -> None:
        for source in sources:
            if unknown := set(parameters_of(function)) - {"op", *fields_of(source)}:
                name = source.OPERATION_NAME
                raise TypeError(f"{function.__name__} takes `{min(unknown)}`, which is not a field of {name}")
        self.sources, self.function, self.splits = sources, function, splits

    def specs(self, number: int) -> list[tuple[str, object]]:
        rule = {"traced": {"function": number, "splits": self.splits}}
        return [(source.OPERATION_NAME, rule) for source in self.sources]


def lowers(*sources: type[define.Op], splits: bool = False) -> Callable[[Function], Traced]:
    """Make a row from a function that calls builders, and returns what stands for the op's results.

    Its parameters name the op's fields: an operand arrives as a value, a result as its type, and an attribute
    as a plain value. `op` is the whole op. It runs once for each distinct signature, and what it built is
    repeated natively. One that `splits` the op's block may add blocks.
    """
    return lambda function: Traced(sources, function, splits=splits)


Row = Direct | Traced | tuple[type[define.Op], Native]


def _specs(number: int, row: Row) -> list[tuple[str, object]]:
    return [(row[0].OPERATION_NAME, {"native": row[1].name})] if isinstance(row, tuple) else row.specs(number)


class LoweringTable:
    """What ops become. Of several rows for one op, the first that takes it counts.

    A row is a `Direct`, a function marked with `lowers`, or an op paired with a `native`.

    `types` gives the LLVM type that stands for each of a dialect's types: as text, or as a function of the
    type. Tables add up with `+`.
    """

    def __init__(self, *rows: Row, types: TypeRules | None = None) -> None:
        self.rows = rows
        self.types = dict(types or {})
        self._compiled: _core.CompiledLowerings | None = None

    def __add__(self, other: LoweringTable) -> LoweringTable:
        return LoweringTable(*dict.fromkeys(self.rows + other.rows), types=other.types | self.types)

    def apply(self, op: ir.Operation, *, index_bitwidth: int = 0, bare_pointers: bool = False) -> None:
        """Lower the ops inside `op`. Casts join them to the ops that no row takes, which stay.

        With no `index_bitwidth`, an index is as wide as the data layout says, or else 64 bits. With
        `bare_pointers`, functions take and give each memref as one pointer.
        """
        if not 0 <= index_bitwidth < 2**24:
            raise ValueError(f"an index cannot have {index_bitwidth} bits")
        if self._compiled is None:
            specs = [spec for number, row in enumerate(self.rows) for spec in _specs(number, row)]
            self._compiled = _core.CompiledLowerings(specs)
        self._compiled.apply(op, Tracer(self._function, self.types), index_bitwidth or None, bare_pointers)

    def _function(self, number: int | None) -> Function:
        if number is not None and isinstance(row := self.rows[number], Traced):
            return row.function
        from nvvmcore.transforms.lowering.rows import copies_by_rows

        return copies_by_rows


class LoweringPass(Pass):
    """A pass that applies its `table`."""

    table: ClassVar[LoweringTable]
    index_bitwidth = option(0, "The bits in an index; 0 leaves that to the data layout, or else gives 64")

    def run(self, op: ir.Operation) -> None:
        self.table.apply(op, index_bitwidth=self.index_bitwidth)
