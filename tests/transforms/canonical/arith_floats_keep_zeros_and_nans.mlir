// RUN: --canonicalize

// CHECK-LABEL: @laws
// CHECK-NEXT: return %arg0
func.func @laws(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %minus_zero = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %a = arith.addf %minus_zero, %x : f32
  %b = arith.subf %a, %zero : f32
  %c = arith.divf %b, %one : f32
  %d = arith.maxnumf %c, %nan : f32
  return %d : f32
}

// CHECK-LABEL: @no_laws
// CHECK: arith.addf
// CHECK-NEXT: arith.subf
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: arith.maxnumf
// CHECK-NEXT: arith.subf
func.func @no_laws(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %minus_zero = arith.constant -0.0 : f32
  %lowest = arith.constant 0xFF800000 : f32
  %a = arith.addf %x, %zero : f32
  %b = arith.subf %a, %minus_zero : f32
  %c = arith.mulf %b, %zero fastmath<nnan> : f32
  %d = arith.maxnumf %c, %lowest : f32
  %e = arith.subf %d, %d : f32
  return %e : f32
}
