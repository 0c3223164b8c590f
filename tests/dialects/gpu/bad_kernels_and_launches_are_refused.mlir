// RUN: --split-input-file --verify-diagnostics

// expected-error @below {{a target, such as}}
gpu.module @m ["sm_80"] {}

// -----

gpu.module @m {
  // expected-error @below {{need names}}
  gpu.func @k(i8) { gpu.return }
}

// -----

gpu.module @m {
  // expected-error @below {{a kernel cannot have results}}
  gpu.func @k(%x: i8) -> i8 kernel { gpu.return %x : i8 }
}

// -----

gpu.module @m {
  // expected-error @below {{the function's results are}}
  gpu.func @k() -> i8 { gpu.return }
}

// -----

gpu.module @m {
  // expected-error @below {{must be a ranked memref}}
  gpu.func @k() private(%x: i8) { gpu.return }
}

// -----

gpu.module @m {
  // expected-error @below {{must be in workgroup memory}}
  gpu.func @k() workgroup(%x: memref<i8, #gpu.address_space<global>>) { gpu.return }
}

// -----

gpu.module @m {
  // expected-error @below {{3 sizes}}
  gpu.func @k() attributes {known_cluster_size = array<i32: 2>} { gpu.return }
}

// -----

// expected-error @below {{3 sizes}}
func.func private @f() attributes {gpu.known_grid_size = 4}

// -----

// expected-error @below {{belongs on a builtin.module}}
func.func private @f() attributes {gpu.container_module}

// -----

func.func @f(%n: index) {
  // expected-error @below {{gpu.container_module}}
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}

// -----

module attributes {gpu.container_module} {
gpu.module @m {
  gpu.func @k(%x: i8) kernel { gpu.return }
  gpu.func @plain() { gpu.return }
  llvm.mlir.global @g() : i8
}
func.func @f(%n: index) {
  // expected-error @below {{no gpu.module or gpu.binary}}
  gpu.launch_func @other::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}
}

// -----

module attributes {gpu.container_module} {
gpu.module @m {
  gpu.func @k(%x: i8) kernel { gpu.return }
  gpu.func @plain() { gpu.return }
  llvm.mlir.global @g() : i8
}
func.func @f(%n: index) {
  // expected-error @below {{there is no kernel}}
  gpu.launch_func @m::@other blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}
}

// -----

module attributes {gpu.container_module} {
gpu.module @m {
  gpu.func @k(%x: i8) kernel { gpu.return }
  gpu.func @plain() { gpu.return }
  llvm.mlir.global @g() : i8
}
func.func @f(%n: index) {
  // expected-error @below {{is not a function}}
  gpu.launch_func @m::@g blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}
}

// -----

module attributes {gpu.container_module} {
gpu.module @m {
  gpu.func @k(%x: i8) kernel { gpu.return }
  gpu.func @plain() { gpu.return }
  llvm.mlir.global @g() : i8
}
func.func @f(%n: index) {
  // expected-error @below {{is not a kernel}}
  gpu.launch_func @m::@plain blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}
}

// -----

module attributes {gpu.container_module} {
gpu.module @m {
  gpu.func @k(%x: i8) kernel { gpu.return }
  gpu.func @plain() { gpu.return }
  llvm.mlir.global @g() : i8
}
func.func @f(%n: index) {
  // expected-error @below {{but the kernel takes}}
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
  return
}
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{must end in gpu.terminator}}
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) { gpu.yield }
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs a name}}
  gpu.wait async
  return
}

// -----

// expected-error @below {{cannot be empty}}
module attributes {my.x = #gpu.kernel_metadata<"", () -> ()>} {}

// -----

// expected-error @below {{the same name}}
module attributes {my.x = #gpu.kernel_table<[#gpu.kernel_metadata<"k", () -> ()>, #gpu.kernel_metadata<"k", (i8) -> ()>]>} {}

// -----

// expected-error @below {{from 0 on}}
module attributes {my.x = #gpu.select_object<-2>} {}
