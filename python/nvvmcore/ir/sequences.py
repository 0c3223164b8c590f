"""Makes each native list a `Sequence`, for `isinstance`, `match`, `index` and `count`."""

from collections.abc import Mapping, Sequence
from typing import Any

from nvvmcore import _core

_LISTS: list[Any] = [
    _core._Items,
    _core.AffineExprList,
    _core.ArrayAttr,
    _core.BlockList,
    _core.DenseBoolArrayAttr,
    _core.DenseF32ArrayAttr,
    _core.DenseF64ArrayAttr,
    _core.DenseFPElementsAttr,
    _core.DenseI8ArrayAttr,
    _core.DenseI16ArrayAttr,
    _core.DenseI32ArrayAttr,
    _core.DenseI64ArrayAttr,
    _core.DenseIntElementsAttr,
    _core.IntegerSetConstraintList,
    _core.OperationList,
]

for _list in _LISTS:
    _list.index, _list.count = Sequence.index, Sequence.count
    Sequence.register(_list)
Mapping.register(_core.OpAttributeMap)
