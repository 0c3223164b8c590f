// RUN: --inline=default-pipeline= --allow-unregistered-dialect
// DIFFERS: mlir-opt-22 inlines some of these callees, and keeps `tail`

#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>

llvm.func @sink(!llvm.ptr)
llvm.func @scratch(%p: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %one, %p {alias_scopes = [#scope]} : i32, !llvm.ptr
  llvm.call tail @sink(%p) : (!llvm.ptr) -> ()
  llvm.return
}
// CHECK-LABEL: @in_a_loop
// CHECK-NEXT: llvm.mlir.constant
// CHECK-NEXT: llvm.alloca
// CHECK: ^bb1:
// CHECK-NEXT: llvm.store %0, %arg0 : i32
// CHECK-NEXT: llvm.call @sink
llvm.func @in_a_loop(%p: !llvm.ptr) {
  llvm.br ^again
^again:
  llvm.call @scratch(%p) : (!llvm.ptr) -> ()
  llvm.br ^again
}

// CHECK-LABEL: @each_thread
// CHECK-NEXT: scf.forall
// CHECK-NEXT: llvm.mlir.constant
// CHECK-NEXT: llvm.alloca
func.func @each_thread(%p: !llvm.ptr) {
  scf.forall (%i) in (4) { llvm.call @scratch(%p) : (!llvm.ptr) -> () }
  return
}

llvm.func @marked() attributes {no_inline} { llvm.return }
llvm.func weak @replaceable() { llvm.return }
llvm.func @flushes() attributes {denormal_fp_math_f32 = "preserve-sign"} { llvm.return }
llvm.func @copies(%p: !llvm.ptr {llvm.byval = i32}) { llvm.return }
llvm.func @unknown() { "some.op"() : () -> ()  llvm.return }
llvm.func @ping() { llvm.call @pong() : () -> ()  llvm.return }
llvm.func @pong() { llvm.call @ping() : () -> ()  llvm.return }
llvm.func @grows(%n: i32) { %0 = llvm.alloca %n x i32 : (i32) -> !llvm.ptr  llvm.return }
llvm.func @variadic(%p: !llvm.ptr, ...) { llvm.intr.vastart %p : !llvm.ptr  llvm.return }

// CHECK-LABEL: @calls_that_stay
// CHECK-NEXT: @marked
// CHECK-NEXT: @replaceable
// CHECK-NEXT: @flushes
// CHECK-NEXT: @copies
// CHECK-NEXT: @unknown
// CHECK-NEXT: @ping
// CHECK-NEXT: @grows
// CHECK-NEXT: @variadic
// CHECK-NEXT: @scratch
llvm.func @calls_that_stay(%p: !llvm.ptr, %n: i32) {
  llvm.call @marked() : () -> ()
  llvm.call @replaceable() : () -> ()
  llvm.call @flushes() : () -> ()
  llvm.call @copies(%p) : (!llvm.ptr) -> ()
  llvm.call @unknown() : () -> ()
  llvm.call @ping() : () -> ()
  llvm.call @grows(%n) : (i32) -> ()
  llvm.call @variadic(%p) vararg(!llvm.func<void (ptr, ...)>) : (!llvm.ptr) -> ()
  llvm.call @scratch(%p) {no_inline} : (!llvm.ptr) -> ()
  llvm.return
}
