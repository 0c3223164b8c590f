// RUN: --canonicalize

!grid = !llvm.array<2 x array<2 x i32>>

// CHECK-LABEL: @each_read_finds_its_write
// CHECK-NEXT: %0 = llvm.extractvalue %arg0[1, 0]
// CHECK-NEXT: return %arg1, %arg2, %0
func.func @each_read_finds_its_write(%grid: !grid, %a: i32, %b: i32) -> (i32, i32, i32) {
  %0 = llvm.insertvalue %a, %grid[0, 1] : !grid
  %1 = llvm.insertvalue %b, %0[1, 1] : !grid
  %2 = llvm.insertvalue %b, %1[0, 1] : !grid
  %3 = llvm.insertvalue %a, %2[0, 0] : !grid
  %early = llvm.extractvalue %1[0, 1] : !grid
  %late = llvm.extractvalue %3[0, 1] : !grid
  %never = llvm.extractvalue %3[1, 0] : !grid
  return %early, %late, %never : i32, i32, i32
}

// CHECK-LABEL: @row_that_was_built_apart
// CHECK-NEXT: return %arg2
func.func @row_that_was_built_apart(%grid: !grid, %row: !llvm.array<2 x i32>, %a: i32) -> i32 {
  %0 = llvm.insertvalue %a, %row[0] : !llvm.array<2 x i32>
  %1 = llvm.insertvalue %0, %grid[1] : !grid
  %2 = llvm.extractvalue %1[1, 0] : !grid
  return %2 : i32
}

// CHECK-LABEL: @casts_and_indices
// CHECK: %[[CAST:.*]] = llvm.bitcast %arg1 : i32 to vector<2xi16>
// CHECK-NEXT: %[[AT:.*]] = llvm.getelementptr %arg0[%{{.*}}, 1]
// CHECK-NEXT: return %[[CAST]], %[[AT]]
func.func @casts_and_indices(%base: !llvm.ptr, %bits: i32) -> (vector<2xi16>, !llvm.ptr) {
  %far = llvm.mlir.constant(8589934592 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %float = llvm.bitcast %bits : i32 to f32
  %lanes = llvm.bitcast %float : f32 to vector<2xi16>
  %same = llvm.getelementptr %base[0] : (!llvm.ptr) -> !llvm.ptr, i8
  %at = llvm.getelementptr %same[%far, %one] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !grid
  return %lanes, %at : vector<2xi16>, !llvm.ptr
}

// CHECK-LABEL: @known_callee
// CHECK-NEXT: %0 = call @known_callee(%arg0)
func.func @known_callee(%x: i32) -> i32 {
  %callee = func.constant @known_callee : (i32) -> i32
  %there:2 = builtin.unrealized_conversion_cast %x : i32 to i16, i16
  %back = builtin.unrealized_conversion_cast %there#0, %there#1 : i16, i16 to i32
  %0 = func.call_indirect %callee(%back) : (i32) -> i32
  return %0 : i32
}
