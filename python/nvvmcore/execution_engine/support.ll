; What every program is linked with.

declare i32 @_setjmp(ptr) returns_twice
declare void @_longjmp(ptr, i32) noreturn

; Calls an entry, and returns early if a shim jumps to %landing.
define void @nvvmcore.guard(ptr %entry, ptr %arguments, ptr %landing) {
  %jumps = call i32 @_setjmp(ptr %landing) returns_twice
  switch i32 %jumps, label %done [i32 0, label %run]
run:
  call void %entry(ptr %arguments)
  br label %done
done:
  ret void
}

define internal void @leave_if_asked(ptr %escape) {
  %landing = load ptr, ptr %escape
  %stays = icmp eq ptr %landing, null
  br i1 %stays, label %stay, label %leave
leave:
  call void @_longjmp(ptr %landing, i32 1)
  unreachable
stay:
  ret void
}

; The conversions of 16-bit floats that LLVM calls for, and that only a recent libgcc has.

; Rounds to the nearest 16-bit float with that many bits of fraction and that bias. The number is scaled so
; that its last place is 1. A carry out of the rounded fraction then steps the exponent, up to infinity's.
define internal i16 @narrow(double %x, i64 %fraction, i64 %bias) {
  %bits = bitcast double %x to i64
  %top = lshr i64 %bits, 52
  %stored = and i64 %top, 2047
  %least = sub i64 1024, %bias
  %exponent = call i64 @llvm.umax.i64(i64 %stored, i64 %least)
  %inverse = sub i64 2046, %exponent
  %power = add i64 %inverse, %fraction
  %power.bits = shl i64 %power, 52
  %scale = bitcast i64 %power.bits to double
  %size = call double @llvm.fabs.f64(double %x)
  %scaled = fmul double %size, %scale
  %rounded = call double @llvm.roundeven.f64(double %scaled)
  %units = call i32 @llvm.fptoui.sat.i32.f64(double %rounded)
  %units.wide = zext i32 %units to i64
  %steps = sub i64 %exponent, %least
  %base = shl i64 %steps, %fraction
  %sum = add i64 %base, %units.wide
  %ones = shl i64 -1, %fraction
  %infinity = and i64 %ones, 32767
  %number = call i64 @llvm.umin.i64(i64 %sum, i64 %infinity)
  %ones.quiet = ashr i64 %ones, 1
  %nan = and i64 %ones.quiet, 32767
  %is.nan = fcmp uno double %x, 0.0
  %magnitude = select i1 %is.nan, i64 %nan, i64 %number
  %high = lshr i64 %bits, 48
  %sign = and i64 %high, 32768
  %wide = or i64 %sign, %magnitude
  %result = trunc i64 %wide to i16
  ret i16 %result
}

define weak half @__truncdfhf2(double %x) {
  %bits = call i16 @narrow(double %x, i64 10, i64 15)
  %result = bitcast i16 %bits to half
  ret half %result
}

define weak bfloat @__truncdfbf2(double %x) {
  %bits = call i16 @narrow(double %x, i64 7, i64 127)
  %result = bitcast i16 %bits to bfloat
  ret bfloat %result
}

define weak half @__truncsfhf2(float %x) {
  %wide = fpext float %x to double
  %result = call half @__truncdfhf2(double %wide)
  ret half %result
}

define weak bfloat @__truncsfbf2(float %x) {
  %wide = fpext float %x to double
  %result = call bfloat @__truncdfbf2(double %wide)
  ret bfloat %result
}

; The bits are put in a float's places, and a product with 2^112 then mends the bias.
define weak float @__extendhfsf2(half %x) {
  %bits = bitcast half %x to i16
  %signed = sext i16 %bits to i32
  %moved = shl i32 %signed, 13
  %placed = and i32 %moved, u0x8FFFE000
  %exponent = and i16 %bits, u0x7C00
  %is.special = icmp eq i16 %exponent, u0x7C00
  %special = or i32 %placed, u0x7F800000
  %chosen = select i1 %is.special, i32 %special, i32 %placed
  %small = bitcast i32 %chosen to float
  %result = fmul float %small, 0x46F0000000000000
  ret float %result
}

define weak double @__extendhfdf2(half %x) {
  %single = call float @__extendhfsf2(half %x)
  %result = fpext float %single to double
  ret double %result
}
