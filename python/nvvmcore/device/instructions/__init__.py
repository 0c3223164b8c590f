"""What each instruction of PTX does, a module for each family. They are written from the PTX ISA alone."""

from nvvmcore.device.instructions import (  # noqa: F401
    atomics,
    barriers,
    bits,
    bulk_copies,
    calls,
    collectives,
    comparisons,
    control,
    conversions,
    copies,
    floats,
    hints,
    integers,
    matrix_moves,
    mbarriers,
    mma,
    moves,
    tensor_maps,
    wgmma,
    wmma,
)
