// RUN:

#product = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}

func.func @f(
    %x: f32, %v: vector<4xf32>, %t: vector<2x4xf32>, %u: vector<4x2xf32>, %q: vector<2x2xf32>,
    %r: vector<2xf32>, %kc: vector<2x2x4xi1>) {
  vector.fma %v, %v, %v : vector<4xf32>
  vector.reduction <maxnumf>, %v, %x fastmath<nnan> : vector<4xf32> into f32
  vector.multi_reduction <add>, %t, %r [1] : vector<2x4xf32> to vector<2xf32>
  vector.scan <mul>, %t, %v {inclusive = true, reduction_dim = 0} : vector<2x4xf32>, vector<4xf32>
  vector.outerproduct %r, %x : vector<2xf32>, f32
  // CHECK: vector.outerproduct %{{.*}} {kind = #vector.kind<add>}
  vector.outerproduct %r, %v, %t : vector<2xf32>, vector<4xf32>
  // CHECK: iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>}
  vector.mask %kc { vector.contract #product %t, %u, %q : vector<2x4xf32>, vector<4x2xf32> into vector<2x2xf32> }
    : vector<2x2x4xi1> -> vector<2x2xf32>
  return
}
