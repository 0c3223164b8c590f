// RUN: --split-input-file --verify-diagnostics=only-expected --allow-unregistered-dialect
// DIFFERS: MLIR keeps one of the two, and says nothing

// expected-error @below {{arith.constant has no property `valeu`}}
"arith.constant"() <{value = 1, valeu = 2}> : () -> i64

// -----

// expected-error @below {{the attribute `value` is given twice}}
"arith.constant"() <{value = 1}> {value = 2} : () -> i64

// -----

// expected-error @below {{the attribute `value` is given twice}}
arith.constant {value = 2} 1

// -----

// expected-error @below {{a memref has only one layout}}
"t.op"() : () -> memref<2xf32, strided<[1]>, strided<[2]>>
