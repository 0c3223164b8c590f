// RUN: --mlir-print-op-generic
// DIFFERS: MLIR reads a case through 64 bits

llvm.func @wide(%key: i128) {
  // CHECK: case_values = dense<[1267650600228229401496703205376, -18446744073709551617]> : vector<2xi128>
  llvm.switch %key : i128, ^done [1267650600228229401496703205376: ^done, -18446744073709551617: ^done]
^done:
  llvm.return
}
