"""The `llvm.intr.*` ops, which are calls of LLVM's intrinsics."""
