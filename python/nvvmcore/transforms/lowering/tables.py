"""Tables of lowerings. They are stated here and run natively."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import ClassVar

from nvvmcore import _core, define, ir
from nvvmcore.transforms.base import Pass, option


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
        self.spec: tuple[str, object] = (source.OPERATION_NAME, {"direct": rule})


class LibraryCall:
    """An op that becomes a call of a function, named for each type of its first operand, once for each lane.

    With `widen`, f16 and bf16 are computed as f32. `fast` stands for `f32` where the op's flags allow an
    approximation. An `i1` comes back as a C `int`, and several results come back through pointers.
    """

    def __init__(
        self,
        source: type[define.Op],
        *,
        f32: str | None = None,
        f64: str | None = None,
        i32: str | None = None,
        fast: str | None = None,
        widen: bool = True,
    ) -> None:
        rule = {"f32": f32, "f64": f64, "i32": i32, "fast": fast, "widen": widen}
        self.spec: tuple[str, object] = (source.OPERATION_NAME, {"library": rule})


class Native:
    """An op that a named piece of Rust lowers. The name defaults to the op's."""

    def __init__(self, source: type[define.Op], name: str | None = None) -> None:
        self.spec: tuple[str, object] = (source.OPERATION_NAME, {"native": name or source.OPERATION_NAME})


class LoweringTable:
    """What ops become. Of several rows for one op, the first that takes it counts.

    `types` gives the text of the LLVM type that stands for each of a dialect's types. Tables add up with `+`.
    """

    def __init__(
        self, *rows: Direct | LibraryCall | Native, types: Mapping[type[define.TypeDef], str] | None = None
    ) -> None:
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
            types = [(source.type_name, text) for source, text in self.types.items()]
            self._compiled = _core.CompiledLowerings(
                {"rules": [row.spec for row in self.rows], "types": types}
            )
        self._compiled.apply(op, index_bitwidth or None, bare_pointers)


class LoweringPass(Pass):
    """A pass that applies its `table`."""

    table: ClassVar[LoweringTable]
    index_bitwidth = option(0, "The bits in an index; 0 leaves that to the data layout, or else gives 64")

    def run(self, op: ir.Operation) -> None:
        self.table.apply(op, index_bitwidth=self.index_bitwidth)
