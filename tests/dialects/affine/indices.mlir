// RUN:
// RUN: --mlir-print-op-generic

func.func @indices(%i: index, %j: index, %n: index) {
  %0 = affine.apply affine_map<(d0, d1)[s0] -> ((d0 + s0) floordiv 4 - d1 mod 3)>(%i, %j)[%n] {note}
  %1 = affine.apply affine_map<() -> (7)>()
  %2 = affine.min affine_map<(d0)[s0] -> (32, s0 - d0)>(%i)[%n]
  %3 = affine.max affine_map<()[s0, s1] -> (s0 ceildiv 2, s1)>(%i, %j)
  %4:3 = affine.delinearize_index %0 into (%n, 4) : index, index, index
  %5:2 = affine.delinearize_index %0 into (2, %n) : index, index
  %6 = affine.linearize_index [%4#0, %4#1, %4#2] by (%n, 4) : index
  %7 = affine.linearize_index disjoint [%5#0, %5#1] by (2, 8) : index
  return
}
