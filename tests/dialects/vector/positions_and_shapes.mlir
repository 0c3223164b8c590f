// RUN:

func.func @f(
    %i: index, %x: f32, %v: vector<4xf32>, %v0: vector<f32>, %t: vector<2x4xf32>, %u: vector<4x2xf32>,
    %q: vector<2x2xf32>, %r: vector<2xf32>, %s: vector<[4]xf32>, %m: memref<8x16xf32>) {
  // CHECK: vector.extract %{{.*}}[%{{.*}}, -1] : f32 from vector<2x4xf32>
  vector.extract %t[%i, -1] : f32 from vector<2x4xf32>
  vector.extract %v[1] : vector<1xf32> from vector<4xf32>
  vector.insert %v, %t[%i] : vector<4xf32> into vector<2x4xf32>
  vector.insert %x, %v0[] : f32 into vector<f32>
  vector.extract_strided_slice %u {offsets = [2], sizes = [2], strides = [1]} : vector<4x2xf32> to vector<2x2xf32>
  vector.insert_strided_slice %r, %t {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  vector.scalable.extract %s[2] : vector<2xf32> from vector<[4]xf32>
  vector.scalable.insert %r, %s[2] : vector<2xf32> into vector<[4]xf32>
  vector.shuffle %u, %q [5, -1, 0] : vector<4x2xf32>, vector<2x2xf32>
  // CHECK: %[[PARTS:.*]]:2 = vector.to_elements
  %0:2 = vector.to_elements %r : vector<2xf32>
  // CHECK: vector.from_elements %[[PARTS]]#1, %[[PARTS]]#0 : vector<2x1xf32>
  vector.from_elements %0#1, %0#0 : vector<2x1xf32>
  vector.bitcast %t : vector<2x4xf32> to vector<2x8xf16>
  vector.shape_cast %t : vector<2x4xf32> to vector<8xf32>
  vector.broadcast %v : vector<4xf32> to vector<[2]x4xf32>
  vector.transpose %t, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  vector.interleave %v0, %v0 : vector<f32> -> vector<2xf32>
  // CHECK: %res1, %res2 = vector.deinterleave
  vector.deinterleave %s : vector<[4]xf32> -> vector<[2]xf32>
  vector.type_cast %m : memref<8x16xf32> to memref<8xvector<16xf32>>
  vector.step : vector<4xindex>
  vector.vscale
  vector.print %v : vector<4xf32> punctuation <comma>
  vector.print str "done"
  return
}
