// RUN:
// A token goes round a loop of launches, which store 0, 2, 4 and 6. A second kernel adds their sum to each.
// OUT: {{^}}14{{$}}

func.func private @twice(%x: i32) -> i32 { %0 = arith.addi %x, %x : i32 return %0 : i32 }
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 4 : index
  %h = memref.alloc() : memref<4xi32>
  %d = gpu.alloc () : memref<4xi32, 1>
  %t = gpu.wait async
  %last = scf.for %i = %c0 to %n step %c1 iter_args(%tok = %t) -> !gpu.async.token {
    %t2 = gpu.launch async [%tok] blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
        threads(%x, %y, %z) in (%sx = %c1, %sy = %c1, %sz = %c1) {
      %v = arith.index_cast %i : index to i32
      %w = func.call @twice(%v) : (i32) -> i32
      memref.store %w, %d[%i] : memref<4xi32, 1>
      gpu.terminator
    }
    scf.yield %t2 : !gpu.async.token
  }
  gpu.wait [%last]
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
        threads(%x, %y, %z) in (%sx = %n, %sy = %c1, %sz = %c1) {
      %v = memref.load %d[%x] : memref<4xi32, 1>
      %r = gpu.all_reduce %v uniform { ^bb(%a: i32, %b: i32): %s = arith.addi %a, %b : i32
        gpu.yield %s : i32 } : (i32) -> i32
      %q = arith.addi %r, %v : i32
      memref.store %q, %d[%x] : memref<4xi32, 1>
      gpu.terminator
  }
  gpu.memcpy %h, %d : memref<4xi32>, memref<4xi32, 1>
  gpu.dealloc %d : memref<4xi32, 1>
  %e = memref.load %h[%c1] : memref<4xi32>
  llvm.call @printI64(%e) : (i32) -> ()
  llvm.call @printNewline() : () -> ()
  return
}
llvm.func @printI64(i32)
llvm.func @printNewline()
