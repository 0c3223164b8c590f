// RUN:
// RUN: --mlir-print-op-generic
// RUN: --mlir-print-debuginfo

#inside = affine_set<(d0)[s0] : (d0 - 1 >= 0, d0 mod 2 == 0, s0 - d0 >= 0)>

func.func @loops(%m: memref<?xf32>, %n: index, %x: f32) -> f32 {
  affine.for %i = -4 to %n step 3 {
    // What is computed from symbols alone is a symbol, and so is the size of a memref that is.
    %twice = arith.addi %n, %n : index
    %zero = arith.constant 0 : index
    %size = memref.dim %m, %zero : memref<?xf32>
    %row = memref.alloc(%twice) : memref<?xf32>
    %length = memref.dim %row, %zero : memref<?xf32>
    affine.for %j = max affine_map<(d0) -> (d0, 0)>(%i) to min affine_map<()[s0, s1] -> (s0, s1)>()[%size, %length] {
      affine.if #inside(%j)[%twice] {
        affine.store %x, %m[%j] : memref<?xf32>
      }
    } {note}
  }
  %sum = affine.for %i = 0 to affine_map<(d0) -> (d0 * 2)>(%n) iter_args(%so_far = %x) -> f32 {
    %next = affine.if #inside(%i)[%n] -> f32 {
      affine.yield %x : f32
    } else {
      affine.yield %so_far : f32
    }
    affine.yield %next : f32
  }
  return %sum : f32
}

func.func @boxes(%n: index, %x: f32, %k: i32) {
  affine.parallel (%i, %j) = (0, symbol(%n) - 8) to (16, symbol(%n)) step (4, 1) {
    %0:2 = affine.parallel (%a) = (max(%i, %j + %i)) to (min(%i + 4, symbol(%n), 9)) reduce ("maximumf", "ori") -> (f32, i32) {
      affine.yield %x, %k : f32, i32
    }
  }
  affine.parallel () = () to () {
  }
  return
}
