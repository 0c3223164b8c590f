"""The machine that runs PTX. What each instruction does is in `device.instructions`.

A launch is cut into batches of blocks. The warps with one number, one from each block of a batch, make up
a `Warps`: a register is one array over all of their lanes, so a step costs a few calls of NumPy. A `Warps`
runs as far as it can before another gets a turn, so that within a block a missing barrier shows.
"""
