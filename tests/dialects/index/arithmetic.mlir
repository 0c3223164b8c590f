// RUN:

func.func @f(%i: index, %j: index, %n: i32) {
  index.add %i, %j
  index.sub %i, %j
  index.mul %i, %j
  index.divs %i, %j
  index.divu %i, %j
  index.ceildivs %i, %j
  index.ceildivu %i, %j
  index.floordivs %i, %j
  index.rems %i, %j
  index.remu %i, %j
  index.maxs %i, %j
  index.maxu %i, %j
  index.mins %i, %j
  index.minu %i, %j
  index.shl %i, %j
  index.shrs %i, %j
  index.shru %i, %j
  index.and %i, %j
  index.or %i, %j
  index.xor %i, %j
  // CHECK: %idx-3 = index.constant -3
  %0 = index.constant -3
  // CHECK: %false = index.bool.constant false
  %1 = index.bool.constant false
  // CHECK: index.cmp ule(%arg0, %arg1)
  index.cmp ule(%i, %j)
  index.casts %i : index to i32
  index.castu %n : i32 to index
  index.sizeof
  return
}
