// RUN: --canonicalize
// DIFFERS: it reads no wide case, drops a case that hides a later one, and erases a block that is named

func.func private @use(i32)

// CHECK-LABEL: @wide_switch
// CHECK-NEXT: return %arg1
func.func @wide_switch(%a: i32, %b: i32) -> i32 {
  %flag = arith.constant 18446744073709551617 : i128
  cf.switch %flag : i128, [default: ^done(%a : i32), 1: ^done(%a : i32), 18446744073709551617: ^done(%b : i32)]
^done(%result: i32):
  return %result : i32
}

// CHECK-LABEL: @first_of_equal_cases_wins
// CHECK-NEXT: return %arg1
func.func @first_of_equal_cases_wins(%flag: i8, %a: i32, %b: i32) -> i32 {
  cf.switch %flag : i8, [default: ^done(%a : i32), 4: ^done(%a : i32), 4: ^done(%b : i32)]
^done(%result: i32):
  return %result : i32
}

// CHECK-LABEL: @relays_keep_the_order_of_values
// CHECK-NEXT: %0 = arith.select %arg0, %arg2, %arg1
// CHECK-NEXT: %1 = arith.select %arg0, %arg1, %arg2
// CHECK-NEXT: return %0, %1
func.func @relays_keep_the_order_of_values(%c: i1, %a: i32, %b: i32) -> (i32, i32) {
  cf.cond_br %c, ^swap(%a, %b : i32, i32), ^done(%a, %b : i32, i32)
^swap(%x: i32, %y: i32):
  cf.br ^done(%y, %x : i32, i32)
^done(%first: i32, %second: i32):
  return %first, %second : i32, i32
}

// CHECK-LABEL: @unused_sum
// CHECK-NOT: arith.addi
// CHECK: cf.cond_br %arg0, ^bb1, ^bb2
func.func @unused_sum(%c: i1, %a: i32) {
  cf.br ^loop(%a : i32)
^loop(%sum: i32):
  func.call @use(%a) : (i32) -> ()
  %next = arith.addi %sum, %a : i32
  cf.cond_br %c, ^loop(%next : i32), ^done
^done:
  return
}

// Once its entry is cut off, the loop's sum is made from itself.
// CHECK-LABEL: @loop_that_is_cut_off
// CHECK-NEXT: return
func.func @loop_that_is_cut_off(%a: i32) {
  %never = arith.constant false
  %one = arith.constant 1 : i32
  cf.cond_br %never, ^head(%a : i32), ^done
^head(%sum: i32):
  %next = arith.addi %sum, %one : i32
  func.call @use(%next) : (i32) -> ()
  cf.cond_br %never, ^done, ^latch
^latch:
  %last = arith.addi %next, %one : i32
  cf.br ^head(%last : i32)
^done:
  return
}

// CHECK-LABEL: @ring_of_relays
// CHECK: ^bb1:
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: }
func.func @ring_of_relays(%c: i1) {
  cf.cond_br %c, ^one, ^two
^one:
  cf.br ^two
^two:
  cf.br ^one
}

// CHECK-LABEL: @named_block_stays
// CHECK: llvm.blocktag
llvm.func @named_block_stays() -> !llvm.ptr {
  %0 = llvm.blockaddress <function = @named_block_stays, tag = <id = 7>> : !llvm.ptr
  llvm.return %0 : !llvm.ptr
^named:
  llvm.blocktag <id = 7>
  llvm.unreachable
}
