// RUN: --canonicalize --allow-unregistered-dialect
// DIFFERS: it joins nested conditions with an `and`, which lets poison through

func.func private @use(i32)
func.func private @at(index, index)
func.func private @next(i32) -> i32

// CHECK-LABEL: @guarded_poison_stays_guarded
// CHECK: %[[BOTH:.*]] = arith.select %0, %2, %false
// CHECK-NEXT: scf.if %[[BOTH]] {
// CHECK-NEXT: func.call @use
func.func @guarded_poison_stays_guarded(%x: i32, %amount: i32) {
  %width = arith.constant 32 : i32
  %fits = arith.cmpi ult, %amount, %width : i32
  %shifted = arith.shli %x, %amount : i32
  %is_large = arith.cmpi ugt, %shifted, %x : i32
  scf.if %fits {
    scf.if %is_large {
      func.call @use(%x) : (i32) -> ()
    }
  }
  return
}

// CHECK-LABEL: @row_of_ifs
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: %0 = func.call @next(%arg1)
// CHECK-NEXT: func.call @use(%0)
// CHECK-NEXT: } else {
// CHECK-NEXT: func.call @use(%arg1)
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @row_of_ifs(%c: i1, %x: i32) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %0 = scf.if %c -> i32 {
    %1 = func.call @next(%x) : (i32) -> i32
    scf.yield %1 : i32
  } else {
    scf.yield %x : i32
  }
  scf.if %not {
    func.call @use(%0) : (i32) -> ()
  }
  scf.if %c {
    func.call @use(%0) : (i32) -> ()
  }
  return
}

// CHECK-LABEL: @swapped_values_are_not_invariant
// CHECK-NEXT: %0:2 = scf.for {{.*}} iter_args(%[[A:.*]] = %arg1, %[[B:.*]] = %arg2)
// CHECK-NEXT: scf.yield %[[B]], %[[A]]
// CHECK: return %0#0, %arg1
func.func @swapped_values_are_not_invariant(%n: i32, %x: i32, %y: i32) -> (i32, i32) {
  %0:4 = scf.for %i = %x to %n step %y iter_args(%a = %x, %b = %y, %c = %x, %d = %x) -> (i32, i32, i32, i32) : i32 {
    scf.yield %b, %a, %d, %c : i32, i32, i32, i32
  }
  return %0#0, %0#3 : i32, i32
}

// CHECK-LABEL: @bounds_are_read_as_the_loop_says
// CHECK: call @use(%arg0)
// CHECK-NEXT: %0 = arith.addi
// CHECK-NEXT: scf.for %arg2 = %arg1 to %0
func.func @bounds_are_read_as_the_loop_says(%x: i32, %start: i8) {
  %low = arith.constant 127 : i8
  %high = arith.constant -128 : i8
  %one = arith.constant 1 : i8
  scf.for %i = %low to %high step %one : i8 {
    func.call @next(%x) : (i32) -> i32
  }
  scf.for unsigned %i = %low to %high step %one : i8 {
    func.call @use(%x) : (i32) -> ()
  }
  %may_wrap = arith.addi %start, %one : i8
  scf.for %i = %start to %may_wrap step %one : i8 {
    func.call @use(%x) : (i32) -> ()
  }
  return
}

// CHECK-LABEL: @nests_lose_short_axes
// CHECK: scf.parallel (%[[I:.*]], %[[J:.*]]) = (%c0, %c0) to (%arg0, %arg0)
// CHECK-NEXT: func.call @at(%[[I]], %[[J]])
// CHECK: scf.forall (%[[K:.*]]) in (%arg0) {
// CHECK-NEXT: func.call @at(%c1, %[[K]])
// CHECK: scf.forall (%{{.*}}) in (1) {
// CHECK-NEXT: func.call @at(%c0, %c0)
// CHECK-NEXT: } {mapping
// CHECK-NEXT: call @at(%c0, %arg0)
// CHECK-NEXT: return %arg1
func.func @nests_lose_short_axes(%n: index, %data: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i, %once) = (%c0, %c0) to (%n, %c1) step (%c1, %c1) {
    scf.parallel (%j) = (%once) to (%n) step (%c1) {
      func.call @at(%i, %j) : (index, index) -> ()
    }
  }
  scf.forall (%i, %j) = (%c1, 0) to (2, %n) step (5, %c1) {
    func.call @at(%i, %j) : (index, index) -> ()
  }
  scf.forall (%i) in (%c1) {
    func.call @at(%i, %i) : (index, index) -> ()
  } {mapping = [#gpu.thread<x>]}
  %0 = scf.forall (%i) in (1) shared_outs(%out = %data) -> tensor<4xf32> {
    func.call @at(%i, %n) : (index, index) -> ()
  }
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @guarded_step_moves_into_the_body
// CHECK: scf.condition(%{{.*}}) %arg2 : i32
// CHECK: ^bb0(%[[X:.*]]: i32):
// CHECK-NEXT: %[[NEXT:.*]] = func.call @next(%[[X]])
// CHECK-NEXT: scf.yield %[[NEXT]]
func.func @guarded_step_moves_into_the_body(%start: i32, %end: i32) -> i32 {
  %0 = scf.while (%x = %start) : (i32) -> i32 {
    %goes_on = arith.cmpi slt, %x, %end : i32
    %1 = scf.if %goes_on -> i32 {
      %2 = func.call @next(%x) : (i32) -> i32
      scf.yield %2 : i32
    } else {
      scf.yield %x : i32
    }
    scf.condition(%goes_on) %1 : i32
  } do {
  ^body(%y: i32):
    scf.yield %y : i32
  }
  return %0 : i32
}
