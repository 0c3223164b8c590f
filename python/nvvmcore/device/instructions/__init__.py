"""What each instruction of PTX does, a module for each family. They are written from the PTX ISA alone."""

from nvvmcore.device.instructions import (  # noqa: F401
    atomics,
    barriers,
    bits,
    calls,
    collectives,
    comparisons,
    control,
    conversions,
    floats,
    hints,
    integers,
    moves,
    tensor_maps,
)
