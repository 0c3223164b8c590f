"""Asking what result types an op would have, through the names of MLIR's interfaces."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from nvvmcore import _core
from nvvmcore._core import Attribute, Context, DictAttr, Location, Operation, OpView, Region, Type


class _Inference:
    """Made from an op, or its class, whose result types follow from its operands and attributes."""

    def __init__(self, object: Any, context: Context | None = None) -> None:
        self._operation: Operation | None = None if isinstance(object, type) else object.operation
        self._name: str = object.OPERATION_NAME if self._operation is None else self._operation.name
        self._context = context or (self._operation and self._operation.context)
        if not _core.Builder.infers_results(self._name):
            raise ValueError(
                f"the result types of {self._name} do not follow from its operands and attributes"
            )

    @property
    def operation(self) -> Operation:
        """The op that this was made from."""
        if self._operation is None:
            raise TypeError("this was made from a class, so it has no operation")
        return self._operation

    @property
    def opview(self) -> OpView:
        """The view of the op that this was made from."""
        return self.operation.opview

    def _infer(
        self, operands: Sequence[Any] | None, attributes: DictAttr | None, context: Context | None
    ) -> list[Type]:
        entries = [attributes[index] for index in range(len(attributes))] if attributes else []
        named = {entry.name: entry.attr for entry in entries}
        return _core.infer_result_types(
            self._name, operands, named, _core.Location.unknown(context or self._context)
        )


class InferTypeOpInterface(_Inference):
    """Gives the result types that an op would have."""

    def inferReturnTypes(
        self,
        operands: Sequence[Any] | None = None,
        attributes: DictAttr | None = None,
        properties: None = None,
        regions: Sequence[Region] | None = None,
        context: Context | None = None,
        loc: Location | None = None,
    ) -> list[Type]:
        """Infer the result types from operands and attributes, which is all that they ever depend on."""
        return self._infer(operands, attributes, context or (loc.context if loc else None))


class ShapedTypeComponents:
    """An element type, and a shape if the rank is known."""

    def __init__(
        self, shape: Sequence[int] | None, element_type: Type, attribute: Attribute | None = None
    ) -> None:
        self._shape = None if shape is None else list(shape)
        self._element_type = element_type
        self.attribute = attribute

    @staticmethod
    def get(*parts: Any, **named: Any) -> ShapedTypeComponents:
        """Take an `element_type` alone, or a `shape`, an `element_type` and perhaps an `attribute`."""
        is_unranked = len(parts) + len(named) == 1
        return (
            ShapedTypeComponents(None, *parts, **named)
            if is_unranked
            else ShapedTypeComponents(*parts, **named)
        )

    @property
    def element_type(self) -> Type:
        """The type of each element."""
        return self._element_type

    @property
    def has_rank(self) -> bool:
        """Whether the rank is known."""
        return self._shape is not None

    @property
    def rank(self) -> int | None:
        """The number of dimensions, if it is known."""
        return None if self._shape is None else len(self._shape)

    @property
    def shape(self) -> list[int] | None:
        """The sizes, if the rank is known."""
        return self._shape


class InferShapedTypeOpInterface(_Inference):
    """Gives the shapes and element types that an op's results would have."""

    def inferReturnTypeComponents(
        self,
        operands: Sequence[Any] | None = None,
        attributes: DictAttr | None = None,
        regions: Sequence[Region] | None = None,
        properties: None = None,
        context: Context | None = None,
        loc: Location | None = None,
    ) -> list[ShapedTypeComponents]:
        """Infer the result types, and take each apart. A scalar has no dimensions."""
        return [
            ShapedTypeComponents(one.shape if one.has_rank else None, one.element_type)
            if isinstance(one, _core.ShapedType)
            else ShapedTypeComponents([], one)
            for one in self._infer(operands, attributes, context or (loc.context if loc else None))
        ]
