"""From LLVM IR to PTX and cubins. LLVM and ptxas run in other processes, since LLVM aborts on errors."""
