"""What the functions and globals of any dialect say about linking."""

from __future__ import annotations

from nvvmcore import ir


def linkage_of(symbol: ir.Operation) -> str:
    linkage = symbol.attributes.get("linkage") or symbol.attributes.get("llvm.linkage")
    return "external" if linkage is None else str(linkage).removeprefix("#llvm.linkage<").removesuffix(">")


def set_linkage(symbol: ir.Operation, linkage: str) -> None:
    symbol.attributes["linkage"] = ir.Attribute.parse(f"#llvm.linkage<{linkage}>", symbol.context)


def is_declaration(symbol: ir.Operation) -> bool:
    has_value = "value" in symbol.attributes or "initial_value" in symbol.attributes
    has_body = any(len(region.blocks) for region in symbol.regions)
    return linkage_of(symbol) in ("external", "extern_weak") and not has_value and not has_body
