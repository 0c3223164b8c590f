// RUN:
// DIFFERS: it prints this form, and then refuses it

// CHECK: affine.load %arg0[%arg1 mod symbol(%arg1), %arg1 * symbol(%arg1)]
func.func @f(%m: memref<?x?xf32>, %n: index) {
  %0 = "affine.load"(%m, %n, %n) <{map = affine_map<(d0)[s0] -> (d0 mod s0, d0 * s0)>}>
    : (memref<?x?xf32>, index, index) -> f32
  return
}
