// RUN: --sccp --allow-unregistered-dialect
// DIFFERS: constants stand in another order, and mlir-opt-22 looks through a weak function and a byval argument

// CHECK-LABEL: @loop
// CHECK: return %c1_i32, %1
func.func @loop(%more: i1) -> (i32, i32) {
  %one = arith.constant 1 : i32
  cf.br ^head(%one, %one : i32, i32)
^head(%same: i32, %count: i32):
  %is_one = arith.cmpi eq, %same, %one : i32
  %next = arith.addi %count, %one : i32
  cf.cond_br %is_one, ^latch(%same : i32), ^latch(%next : i32)
^latch(%kept: i32):
  cf.cond_br %more, ^head(%kept, %next : i32, i32), ^exit
^exit:
  return %same, %count : i32, i32
}

// CHECK-LABEL: @structured
// CHECK: return %c7_i32, %c7_i32, %[[LOOP:[0-9]+]]#1, %c7_i32, %c7_i32
func.func @structured(%n: i32) -> (i32, i32, i32, i32, i32) {
  %seven = arith.constant 7 : i32
  %no = arith.constant false
  %two = arith.constant 2 : index
  %0 = scf.if %no -> i32 { scf.yield %n : i32 } else { scf.yield %seven : i32 }
  %1:2 = scf.for %i = %n to %n step %n iter_args(%a = %0, %b = %0) -> (i32, i32) : i32 {
    scf.yield %a, %i : i32, i32
  }
  %2 = scf.while (%a = %0) : (i32) -> i32 { scf.condition(%no) %a : i32 } do { ^body(%a: i32): scf.yield %n : i32 }
  %3 = scf.index_switch %two -> i32 case 1 { scf.yield %n : i32 } case 2 { scf.yield %seven : i32 }
    default { scf.yield %n : i32 }
  return %0, %1#0, %1#1, %2, %3 : i32, i32, i32, i32, i32
}

// CHECK-LABEL: @switch
// CHECK: return %c3_i32
func.func @switch(%n: i32) -> i32 {
  %three = arith.constant 3 : i32
  cf.switch %three : i32, [default: ^end(%n : i32), 2: ^end(%n : i32), 3: ^end(%three : i32)]
^end(%x: i32):
  return %x : i32
}

// The difference folds to a value that is no operand of it, and that is constant only at first.
// CHECK-LABEL: @folds_to_a_counter
// CHECK: %[[BACK:[0-9]+]] = arith.subi
// CHECK: return %[[BACK]]
func.func @folds_to_a_counter(%n: i32, %more: i1) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^head(%one : i32)
^head(%count: i32):
  %sum = arith.addi %count, %n : i32
  %back = arith.subi %sum, %n : i32
  %next = arith.addi %count, %one : i32
  cf.cond_br %more, ^head(%next : i32), ^exit
^exit:
  return %back : i32
}

// CHECK-LABEL: private @hidden
// CHECK: return %c8_i32
func.func private @hidden(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
// CHECK-LABEL: private @escaped
// CHECK-NEXT: return %arg0
func.func private @escaped(%x: i32) -> i32 { return %x : i32 }
// CHECK-LABEL: @public
// CHECK-NEXT: return %arg0
func.func @public(%x: i32) -> i32 { return %x : i32 }
// CHECK-LABEL: @caller
// CHECK: return %c8_i32, %1, %2
func.func @caller() -> (i32, i32, i32) {
  %four = arith.constant 4 : i32
  %0 = call @hidden(%four) : (i32) -> i32
  %1 = call @escaped(%four) : (i32) -> i32
  %2 = call @public(%four) : (i32) -> i32
  "some.user"() {of = [@escaped]} : () -> ()
  return %0, %1, %2 : i32, i32, i32
}

llvm.func weak @replaceable() -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  llvm.return %0 : i32
}
llvm.mlir.global @original(0 : i32) : i32
// CHECK-LABEL: @copies
// CHECK: llvm.store %0, %arg0
llvm.func @copies(%copy: !llvm.ptr {llvm.byval = i32}) attributes {sym_visibility = "private"} {
  %0 = llvm.call @replaceable() : () -> i32
  llvm.store %0, %copy : i32, !llvm.ptr
  llvm.return
}
llvm.func @passes_a_global() {
  %0 = llvm.mlir.addressof @original : !llvm.ptr
  llvm.call @copies(%0) : (!llvm.ptr) -> ()
  llvm.return
}
