// RUN: nvvmcore opt --allow-unregistered-dialect %s | FileCheck %s

// CHECK: "index"() : () -> ()
"index"() : () -> ()
