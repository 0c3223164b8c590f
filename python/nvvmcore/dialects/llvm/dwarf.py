"""DWARF's enums."""

from nvvmcore.dialects.llvm.dwarf_tables import dwarf_enum

DwarfTag = dwarf_enum("DwarfTag")
DwarfEncoding = dwarf_enum("DwarfEncoding")
DwarfLanguage = dwarf_enum("DwarfLanguage")
DwarfCallingConvention = dwarf_enum("DwarfCallingConvention")
DwarfOperation = dwarf_enum("DwarfOperation")
