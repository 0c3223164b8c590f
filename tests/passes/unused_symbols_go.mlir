// RUN: --symbol-dce --allow-unregistered-dialect

// CHECK: module {
// CHECK-NEXT: private @called
func.func private @ping() { call @pong() : () -> ()  return }
func.func private @pong() { call @ping() : () -> ()  return }
func.func private @called()
// CHECK-NEXT: module @inner
// CHECK-NEXT: nested @reached
// CHECK-NEXT: }
module @inner attributes {sym_visibility = "private"} {
  func.func nested @reached()
  func.func private @called()
}
// CHECK-NEXT: @main
func.func @main() {
  call @called() : () -> ()
  "some.user"() {deep = {list = [@inner::@reached]}} : () -> ()
  return
}
