"""From LLVM IR to PTX and cubins. LLVM and ptxas run in processes of their own, since LLVM aborts on errors."""
