// RUN: --allow-unregistered-dialect

// CHECK: "index"() : () -> ()
"index"() : () -> ()
