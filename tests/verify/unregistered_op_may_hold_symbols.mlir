// RUN: --allow-unregistered-dialect
// DIFFERS: MLIR cannot look a name up from inside such an op, and refuses every call there

// CHECK: func.call @helper() : () -> ()
"t.module"() ({
  func.func private @helper()
  func.call @helper() : () -> ()
}) : () -> ()
