// RUN: --split-input-file --verify-diagnostics=only-expected

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{`xor` cannot combine values of f32}}
  vector.reduction <xor>, %v : vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %t: vector<2x4xf32>) {
  // expected-error @below {{must be a vector of shape 2}}
  vector.multi_reduction <add>, %t, %v [1] : vector<2x4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %t: vector<2x4xf32>) {
  // expected-error @below {{has no dimension 2}}
  vector.scan <add>, %t, %v {inclusive = true, reduction_dim = 2} : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %t: vector<2x4xf32>) {
  // expected-error @below {{without dimension 1}}
  vector.scan <add>, %t, %v {inclusive = true, reduction_dim = 1} : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{2 or 3 operands}}
  vector.outerproduct %v : vector<4xf32>, f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %t: vector<2x4xf32>) {
  // expected-error @below {{a scalar or a 1-D vector}}
  vector.outerproduct %v, %t : vector<4xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %s: vector<[4]xf32>) {
  // expected-error @below {{`rhs` must be too}}
  vector.outerproduct %s, %v : vector<[4]xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%t: vector<2x4xf32>, %u: vector<4x2xf32>, %q: vector<2x2xf32>) {
  // expected-error @below {{must pick 2 different loops}}
  vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]} %t, %u, %q : vector<2x4xf32>, vector<4x2xf32> into vector<2x2xf32>
  return
}

// -----

func.func @f(%t: vector<2x4xf32>, %u: vector<4x2xf32>, %q: vector<2x2xf32>) {
  // expected-error @below {{must share a reduction loop}}
  vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "parallel"]} %t, %u, %q : vector<2x4xf32>, vector<4x2xf32> into vector<2x2xf32>
  return
}

// -----

func.func @f(%t: vector<2x4xf32>, %u: vector<4x2xf32>, %q: vector<2x2xf32>) {
  // expected-error @below {{each loop must run over}}
  vector.contract {indexing_maps = [affine_map<(m, n, k, l) -> (m, k)>, affine_map<(m, n, k, l) -> (k, n)>, affine_map<(m, n, k, l) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction", "parallel"]} %t, %u, %q : vector<2x4xf32>, vector<4x2xf32> into vector<2x2xf32>
  return
}

// -----

func.func @f(%t: vector<2x4xf32>, %u: vector<4x2xf32>, %q: vector<2x2xf32>) {
  // expected-error @below {{differ in the size of a loop}}
  vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]} %t, %u, %q : vector<2x4xf32>, vector<4x2xf32> into vector<2x2xf32>
  return
}

// -----

func.func @f(%x: f32, %t: vector<2x4xf32>, %u: vector<4x2xf32>) {
  // expected-error @below {{the result must be a vector}}
  vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> ()>], iterator_types = ["parallel", "parallel", "reduction"]} %t, %u, %x : vector<2x4xf32>, vector<4x2xf32> into f32
  return
}

// -----

func.func @f(%t: vector<2x4xf32>, %u: vector<4x2xf32>) {
  // expected-error @below {{a vector of shape 2x2}}
  vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]} %t, %u, %t : vector<2x4xf32>, vector<4x2xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%x: f32, %v: vector<4xf32>, %vi: vector<4xi32>) {
  // expected-error @below {{one element type}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %vi, %x : vector<4xf32>, vector<4xi32> into f32
  return
}

// -----

func.func @f(%n: i32, %vs: vector<4xsi32>) {
  // expected-error @below {{must be signless}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %vs, %vs, %n : vector<4xsi32>, vector<4xsi32> into i32
  return
}
