"""The dlti dialect's attributes, and where they may stand. A module checks the entries of its own layout."""

from __future__ import annotations

from nvvmcore.define import (
    AttrDef,
    DefinedConstraint,
    Dialect,
    Faults,
    Quantity,
    any_attr,
    array_of,
    native,
    parameter,
    string,
    type_attr,
    ui64,
)

dialect = Dialect("dlti")


class DLTIAttr(AttrDef, dialect=dialect):
    """An attribute of the dlti dialect."""


class DataLayoutEntryAttr(DLTIAttr, name="dl_entry"):
    """One fact, under a key that is a string or a type."""

    key = parameter(string | type_attr())
    value = parameter(any_attr)
    syntax = "`<` custom<dlti.key>($key) `,` $value `>`"


class Entries(DLTIAttr):
    """A list of entries, each written `key = value`."""

    entries = parameter(array_of(DataLayoutEntryAttr))
    syntax = "`<` custom<dlti.entries>($entries) `>`"


class DataLayoutSpecAttr(Entries, name="dl_spec"):
    """The sizes and alignments of types, and other facts about memory, for a module and all inside it."""

    checks = (native("dlti.keys"),)


class MapAttr(Entries, name="map"):
    """Any facts about a target, which may nest."""

    checks = (native("dlti.keys"),)


class TargetDeviceSpecAttr(Entries, name="target_device_spec"):
    """The properties of one device, by name."""

    entries = parameter(array_of(DataLayoutEntryAttr, min_len=1))
    checks = (native("dlti.string_keys"), native("dlti.keys"))


class TargetSystemSpecAttr(Entries, name="target_system_spec"):
    """The devices of a machine, by name."""

    entries = parameter(array_of(DataLayoutEntryAttr, min_len=1))
    checks = (native("dlti.string_keys"), native("dlti.devices"))


class FunctionPointerAlignmentAttr(DLTIAttr, name="function_pointer_alignment"):
    """The alignment of pointers to functions, and whether a function's own alignment adds to it."""

    alignment = parameter(ui64)
    function_dependent = parameter(bool)
    syntax = "`<` $alignment `,` `function_dependent` `=` $function_dependent `>`"


@dialect.checks_attributes
def _named_for_their_kind(op_name: Quantity, attributes: Quantity) -> Faults:
    kinds = [one.attr_name for one in (DataLayoutSpecAttr, MapAttr, TargetSystemSpecAttr)]
    other = attributes.first_but("dlti.", *kinds)
    yield other, f"dlti has no attribute `{other}` for ops; it has {', '.join(kinds)}"
    for name in kinds:
        yield attributes[name] & (attributes[name] != DefinedConstraint(name)), f"`{name}` must be a #{name}"
