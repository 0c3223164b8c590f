// RUN: --verify-diagnostics

#subprogram = #llvm.di_subprogram<name = "again">
// expected-error @unknown {{the call needs a location}}
llvm.func @again() {
  llvm.call @again() : () -> () loc(unknown)
  llvm.return
} loc("outer"(fused<#subprogram>["kernel.cu":1:1]))
