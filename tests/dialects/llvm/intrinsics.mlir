// RUN:

// Each op is given in generic form, and so the comparison with MLIR covers its custom form.
// CHECK: llvm.intr.fabs(%arg0) : (f32) -> f32
// CHECK: llvm.intr.experimental.constrained.fptrunc %arg1 tonearest strict : f64 to f32
// CHECK: llvm.intr.ubsantrap <{failureKind = 3 : i8}>
// CHECK: llvm.intr.assume %arg5 ["align"(%arg6, %arg3 : !llvm.ptr, i64)] : i1
#scope = #llvm.alias_scope<id = "s", domain = <id = "d">>

llvm.func @all(
    %f: f32,
    %d: f64,
    %i: i32,
    %l: i64,
    %b: i8,
    %c: i1,
    %p: !llvm.ptr,
    %vf: vector<4xf32>,
    %vd: vector<4xf64>,
    %vi: vector<4xi32>,
    %vl: vector<4xi64>,
    %m: vector<4xi1>,
    %vp: vector<4x!llvm.ptr>,
    %w: vector<8xf32>,
    %t: !llvm.token) {
  "llvm.intr.fabs"(%f) : (f32) -> f32
  "llvm.intr.sqrt"(%f) : (f32) -> f32
  "llvm.intr.exp"(%f) : (f32) -> f32
  "llvm.intr.exp2"(%f) : (f32) -> f32
  "llvm.intr.exp10"(%f) : (f32) -> f32
  "llvm.intr.log"(%f) : (f32) -> f32
  "llvm.intr.log2"(%f) : (f32) -> f32
  "llvm.intr.log10"(%f) : (f32) -> f32
  "llvm.intr.sin"(%f) : (f32) -> f32
  "llvm.intr.cos"(%f) : (f32) -> f32
  "llvm.intr.tan"(%f) : (f32) -> f32
  "llvm.intr.asin"(%f) : (f32) -> f32
  "llvm.intr.acos"(%f) : (f32) -> f32
  "llvm.intr.atan"(%f) : (f32) -> f32
  "llvm.intr.sinh"(%f) : (f32) -> f32
  "llvm.intr.cosh"(%f) : (f32) -> f32
  "llvm.intr.tanh"(%f) : (f32) -> f32
  "llvm.intr.ceil"(%f) : (f32) -> f32
  "llvm.intr.floor"(%f) : (f32) -> f32
  "llvm.intr.trunc"(%f) : (f32) -> f32
  "llvm.intr.round"(%f) : (f32) -> f32
  "llvm.intr.roundeven"(%f) : (f32) -> f32
  "llvm.intr.rint"(%f) : (f32) -> f32
  "llvm.intr.nearbyint"(%f) : (f32) -> f32
  "llvm.intr.copysign"(%vf, %vf) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.pow"(%vf, %vf) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.atan2"(%vf, %vf) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.maxnum"(%vf, %vf) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.minnum"(%vf, %vf) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.maximum"(%vf, %vf) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.minimum"(%vf, %vf) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.fma"(%f, %f, %f) <{fastmathFlags = #llvm.fastmath<fast>}> : (f32, f32, f32) -> f32
  "llvm.intr.fmuladd"(%f, %f, %f) <{fastmathFlags = #llvm.fastmath<fast>}> : (f32, f32, f32) -> f32
  "llvm.intr.powi"(%f, %i) : (f32, i32) -> f32
  "llvm.intr.ldexp"(%f, %i) : (f32, i32) -> f32
  "llvm.intr.frexp"(%f) : (f32) -> !llvm.struct<(f32, i32)>
  "llvm.intr.sincos"(%f) : (f32) -> !llvm.struct<(f32, f32)>
  "llvm.intr.lround"(%f) : (f32) -> i64
  "llvm.intr.llround"(%f) : (f32) -> i64
  "llvm.intr.lrint"(%f) : (f32) -> i64
  "llvm.intr.llrint"(%f) : (f32) -> i64
  "llvm.intr.is.fpclass"(%f) <{bit = 3 : i32}> : (f32) -> i1
  "llvm.intr.experimental.constrained.fptrunc"(%d) <{roundingmode = 1, fpExceptionBehavior = 2}> : (f64) -> f32
  "llvm.intr.experimental.constrained.sitofp"(%i) <{roundingmode = 7, fpExceptionBehavior = 0}> : (i32) -> f32
  "llvm.intr.experimental.constrained.uitofp"(%i) <{roundingmode = 7, fpExceptionBehavior = 0}> : (i32) -> f32
  "llvm.intr.experimental.constrained.fpext"(%f) <{fpExceptionBehavior = 1}> : (f32) -> f64
  "llvm.intr.abs"(%i) <{is_int_min_poison = true}> : (i32) -> i32
  "llvm.intr.bitreverse"(%i) : (i32) -> i32
  "llvm.intr.bswap"(%i) : (i32) -> i32
  "llvm.intr.ctpop"(%i) : (i32) -> i32
  "llvm.intr.ctlz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  "llvm.intr.cttz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  "llvm.intr.smax"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.smin"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.umax"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.umin"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.sadd.sat"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.uadd.sat"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.ssub.sat"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.usub.sat"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.sshl.sat"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.ushl.sat"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.fshl"(%i, %i, %i) : (i32, i32, i32) -> i32
  "llvm.intr.fshr"(%i, %i, %i) : (i32, i32, i32) -> i32
  "llvm.intr.scmp"(%i, %i) : (i32, i32) -> i8
  "llvm.intr.ucmp"(%i, %i) : (i32, i32) -> i8
  "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.uadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.ssub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.usub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.smul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.umul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.memcpy"(%p, %p, %l) <{isVolatile = false, arg_attrs = [{llvm.align = 8}, {}, {}], alias_scopes = [#scope]}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memmove"(%p, %p, %l) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memcpy.inline"(%p, %p) <{isVolatile = false, len = 16}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memset"(%p, %b, %i) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.memset.inline"(%p, %b) <{isVolatile = false, len = 16 : i32}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.lifetime.start"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.lifetime.end"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.stackrestore"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.vastart"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.vaend"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.launder.invariant.group"(%p) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.strip.invariant.group"(%p) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.vacopy"(%p, %p) : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.stacksave"() : () -> !llvm.ptr
  "llvm.intr.invariant.start"(%p) <{size = 8}> : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.invariant.end"(%p, %p) <{size = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.prefetch"(%p) <{rw = 0 : i32, hint = 3 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
  "llvm.intr.ptrmask"(%p, %l) : (!llvm.ptr, i64) -> !llvm.ptr
  "llvm.intr.experimental.noalias.scope.decl"() <{scope = #scope}> : () -> ()
  "llvm.intr.masked.load"(%p, %m, %vf) <{alignment = 4 : i32, nontemporal}> : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.store"(%vf, %p, %m) <{alignment = 4 : i32}> : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.masked.gather"(%vp, %m) <{alignment = 4 : i32}> : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  "llvm.intr.masked.scatter"(%vf, %vp, %m) <{alignment = 4 : i32}> : (vector<4xf32>, vector<4x!llvm.ptr>, vector<4xi1>) -> ()
  "llvm.intr.masked.expandload"(%p, %m, %vf) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.compressstore"(%vf, %p, %m) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.vector.reduce.add"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.mul"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.and"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.or"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.xor"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.smax"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.smin"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.umax"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.umin"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.fmax"(%vf) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmin"(%vf) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmaximum"(%vf) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fminimum"(%vf) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fadd"(%f, %vf) : (f32, vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmul"(%f, %vf) : (f32, vector<4xf32>) -> f32
  "llvm.intr.vscale"() : () -> i32
  "llvm.intr.stepvector"() : () -> vector<4xi32>
  "llvm.intr.get.active.lane.mask"(%i, %i) : (i32, i32) -> vector<4xi1>
  "llvm.intr.vector.insert"(%w, %vf) <{pos = 4}> : (vector<8xf32>, vector<4xf32>) -> vector<8xf32>
  "llvm.intr.vector.extract"(%w) <{pos = 4}> : (vector<8xf32>) -> vector<4xf32>
  "llvm.intr.vector.interleave2"(%vf, %vf) : (vector<4xf32>, vector<4xf32>) -> vector<8xf32>
  "llvm.intr.vector.deinterleave2"(%w) : (vector<8xf32>) -> !llvm.struct<(vector<4xf32>, vector<4xf32>)>
  "llvm.intr.matrix.column.major.load"(%p, %l) <{isVolatile = false, rows = 2 : i32, columns = 2 : i32}> : (!llvm.ptr, i64) -> vector<4xf32>
  "llvm.intr.matrix.column.major.store"(%vf, %p, %l) <{isVolatile = false, rows = 2 : i32, columns = 2 : i32}> : (vector<4xf32>, !llvm.ptr, i64) -> ()
  "llvm.intr.matrix.multiply"(%vf, %vf) <{lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.matrix.transpose"(%vf) <{rows = 2 : i32, columns = 2 : i32}> : (vector<4xf32>) -> vector<4xf32>
  "llvm.intr.vp.add"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.sub"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.mul"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.sdiv"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.udiv"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.srem"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.urem"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.shl"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.ashr"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.lshr"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.and"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.or"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.xor"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.smax"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.smin"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.umax"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.umin"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.fadd"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fsub"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fmul"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fdiv"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.frem"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fneg"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fma"(%vf, %vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fmuladd"(%vf, %vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.reduce.add"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.mul"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.and"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.or"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.xor"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.smax"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.smin"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.umax"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.umin"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.fadd"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmul"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmax"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmin"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.select"(%m, %vf, %vf, %i) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
  "llvm.intr.vp.merge"(%m, %vf, %vf, %i) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
  "llvm.intr.vp.trunc"(%vl, %m, %i) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.zext"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  "llvm.intr.vp.sext"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  "llvm.intr.vp.uitofp"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.sitofp"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.inttoptr"(%vl, %m, %i) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
  "llvm.intr.vp.ptrtoint"(%vp, %m, %i) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>
  "llvm.intr.vp.fptrunc"(%vd, %m, %i) : (vector<4xf64>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fpext"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
  "llvm.intr.vp.fptoui"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.fptosi"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.load"(%p, %m, %i) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.store"(%vf, %p, %m, %i) : (vector<4xf32>, !llvm.ptr, vector<4xi1>, i32) -> ()
  "llvm.intr.experimental.vp.strided.load"(%p, %l, %m, %i) : (!llvm.ptr, i64, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.experimental.vp.strided.store"(%vf, %p, %l, %m, %i) : (vector<4xf32>, !llvm.ptr, i64, vector<4xi1>, i32) -> ()
  "llvm.intr.coro.id"(%i, %p, %p, %p) : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  "llvm.intr.coro.begin"(%t, %p) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.coro.free"(%t, %p) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.coro.save"(%p) : (!llvm.ptr) -> !llvm.token
  "llvm.intr.coro.suspend"(%t, %c) : (!llvm.token, i1) -> i8
  "llvm.intr.coro.end"(%p, %c, %t) : (!llvm.ptr, i1, !llvm.token) -> i1
  "llvm.intr.coro.promise"(%p, %i, %c) : (!llvm.ptr, i32, i1) -> !llvm.ptr
  "llvm.intr.coro.size"() : () -> i64
  "llvm.intr.coro.align"() : () -> i64
  "llvm.intr.coro.resume"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.eh.typeid.for"(%p) : (!llvm.ptr) -> i32
  "llvm.intr.trap"() : () -> ()
  "llvm.intr.debugtrap"() : () -> ()
  "llvm.intr.ubsantrap"() <{failureKind = 3 : i8}> : () -> ()
  "llvm.intr.expect"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.expect.with.probability"(%i, %i) <{prob = 0.75}> : (i32, i32) -> i32
  "llvm.intr.assume"(%c, %p, %l) <{op_bundle_sizes = array<i32: 2>, op_bundle_tags = ["align"]}> : (i1, !llvm.ptr, i64) -> ()
  "llvm.intr.assume"(%c) <{op_bundle_sizes = array<i32>}> : (i1) -> ()
  "llvm.intr.is.constant"(%f) : (f32) -> i1
  "llvm.intr.ssa.copy"(%f) : (f32) -> f32
  "llvm.intr.annotation"(%i, %p, %p, %i) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
  "llvm.intr.ptr.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.var.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  llvm.return
}
