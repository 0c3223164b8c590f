// RUN: --allow-unregistered-dialect

// CHECK:      {a = dense_resource<weights> : tensor<2xi8>, b = dense_resource<absent> : tensor<1xi8>}
// CHECK:      builtin: {
// CHECK-NEXT:   weights: "0x040000000AFF"
// CHECK-NEXT: }
"t.op"() {a = dense_resource<weights> : tensor<2xi8>, b = dense_resource<absent> : tensor<1xi8>} : () -> ()

{-# dialect_resources: {builtin: {unused: "0x0100000001", weights: "0x040000000aff"}} #-}
