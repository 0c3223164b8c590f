"""Reads of the special registers that hold lane masks, the driver's words, sizes of memory and the time."""

from nvvmcore.dialects.nvvm.chips import SM20, SM30, SM90
from nvvmcore.dialects.nvvm.registers import FixedRegister, SpecialRegister, WideRegister, define_registers

define_registers(
    globals(),
    FixedRegister,
    SM20,
    ("LaneMaskEqOp", "lanemask.eq", "a mask of this lane alone"),
    ("LaneMaskLeOp", "lanemask.le", "a mask of this lane and those below it"),
    ("LaneMaskLtOp", "lanemask.lt", "a mask of the lanes below this one"),
    ("LaneMaskGeOp", "lanemask.ge", "a mask of this lane and those above it"),
    ("LaneMaskGtOp", "lanemask.gt", "a mask of the lanes above this one"),
    *((f"EnvReg{n}Op", f"envreg{n}", f"word {n} of those that the driver sets up") for n in range(32)),
)
define_registers(
    globals(),
    FixedRegister,
    SM20.from_ptx(41),
    ("DynamicSmemSize", "dynamic.smem.size", "how many bytes of shared memory the launch asked for"),
    ("TotalSmemSize", "total.smem.size", "how many bytes of shared memory the CTA has, static and dynamic"),
)
define_registers(
    globals(),
    FixedRegister,
    SM90.from_ptx(81),
    ("AggrSmemSize", "aggr.smem.size", "how many bytes of shared memory the CTA has, with the reserved ones"),
)
define_registers(globals(), SpecialRegister, SM20, ("ClockOp", "clock", "the low half of the cycle counter"))
define_registers(globals(), WideRegister, SM20, ("Clock64Op", "clock64", "the cycle counter"))
define_registers(
    globals(),
    SpecialRegister,
    SM30,
    ("GlobalTimerLoOp", "globaltimer.lo", "the low half of the nanosecond timer"),
)
define_registers(globals(), WideRegister, SM30, ("GlobalTimerOp", "globaltimer", "the nanosecond timer"))
