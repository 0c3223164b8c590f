// RUN:
// RUN: --mlir-print-op-generic | GENERIC
// DIFFERS: MLIR reads and prints a case through 64 bits

// CHECK:      1267650600228229401496703205376: ^bb1,
// CHECK-NEXT: 340282366920938463463374607431768211455: ^bb1
// GENERIC: case_values = dense<[1267650600228229401496703205376, -1]> : vector<2xi128>
func.func @wide(%key: i128) {
  cf.switch %key : i128, [default: ^end, 0x10000000000000000000000000: ^end, -1: ^end]
^end:
  return
}
