"""The private modules of MLIR's bindings, which real programs and `mlir-tblgen`'s output import all the same.

`_mlir` stands for the native module, `ods` for `dialects._ods_common`, and `generated` makes each dialect's
`_*_ops_gen` and `_*_enum_gen`. `importing` has them found under those names.
"""

from nvvmcore.ir import append_load_on_create_dialect, get_dialect_registry, get_load_on_create_dialects

__all__ = ["append_load_on_create_dialect", "get_dialect_registry", "get_load_on_create_dialects"]
