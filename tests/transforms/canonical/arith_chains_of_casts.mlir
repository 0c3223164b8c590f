// RUN: --canonicalize
// DIFFERS: it keeps flags that only one truncation has, rounds once for twice, and ignores a narrow step

// CHECK-LABEL: @truncations_keep_common_flags
// CHECK-NEXT: %0 = arith.trunci %arg0 overflow<nuw> : i128 to i8
// CHECK-NEXT: return %0
func.func @truncations_keep_common_flags(%x: i128) -> i8 {
  %a = arith.trunci %x overflow<nuw> : i128 to i24
  %b = arith.trunci %a overflow<nsw, nuw> : i24 to i8
  return %b : i8
}

// CHECK-LABEL: @bitcasts_end_in_the_last_type
// CHECK-NEXT: %0 = arith.bitcast %arg0 : f8E5M2 to f8E4M3FN
// CHECK-NEXT: return %0, %arg0
func.func @bitcasts_end_in_the_last_type(%x: f8E5M2) -> (f8E4M3FN, f8E5M2) {
  %bits = arith.bitcast %x : f8E5M2 to i8
  %other = arith.bitcast %bits : i8 to f8E4M3FN
  %same = arith.bitcast %bits : i8 to f8E5M2
  return %other, %same : f8E4M3FN, f8E5M2
}

// CHECK-LABEL: @an_index_loses_bits_in_a_narrow_step
// CHECK-NEXT: %0 = arith.index_cast %arg0 : index to i8
// CHECK-NEXT: %1 = arith.index_cast %0 : i8 to index
// CHECK-NEXT: return %1, %0
func.func @an_index_loses_bits_in_a_narrow_step(%x: index) -> (index, i8) {
  %byte = arith.index_cast %x : index to i8
  %low = arith.index_cast %byte : i8 to index
  %again = arith.index_cast %low : index to i8
  return %low, %again : index, i8
}

// CHECK-LABEL: @two_roundings_stay_two
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: %1 = arith.truncf %0 : f32 to bf16
// CHECK-NEXT: %2 = arith.sitofp %arg0 : i32 to bf16
// CHECK-NEXT: return %1, %2
func.func @two_roundings_stay_two(%x: i32) -> (bf16, bf16) {
  %rounded = arith.sitofp %x : i32 to f32
  %twice = arith.truncf %rounded : f32 to bf16
  %exact = arith.sitofp %x : i32 to f64
  %once = arith.truncf %exact : f64 to bf16
  return %twice, %once : bf16, bf16
}

// CHECK-LABEL: @only_an_exact_widening_is_undone
// CHECK-NEXT: %0 = arith.extf %arg0 : f8E8M0FNU to f16
// CHECK-NEXT: %1 = arith.truncf %0 : f16 to f8E8M0FNU
// CHECK-NEXT: return %1, %arg0
func.func @only_an_exact_widening_is_undone(%x: f8E8M0FNU) -> (f8E8M0FNU, f8E8M0FNU) {
  %half = arith.extf %x : f8E8M0FNU to f16
  %clipped = arith.truncf %half : f16 to f8E8M0FNU
  %single = arith.extf %x : f8E8M0FNU to f32
  %same = arith.truncf %single : f32 to f8E8M0FNU
  return %clipped, %same : f8E8M0FNU, f8E8M0FNU
}
