// RUN:

// CHECK-LABEL: @conversions
llvm.func @conversions(%byte: i8, %n: i32, %x: f32, %bytes2: vector<2xi8>, %halves: vector<2xf16>, %brains: vector<2xbf16>, %floats: vector<4xf32>) {
  // CHECK-NEXT: nvvm.convert.float.to.tf32 %arg2 {rnd = #nvvm.fp_rnd_mode<rna>, sat = #nvvm.sat_mode<satfinite>}
  %0 = nvvm.convert.float.to.tf32 %x {rnd = #nvvm.fp_rnd_mode<rna>, sat = #nvvm.sat_mode<satfinite>}
  // CHECK-NEXT: nvvm.convert.f32x2.to.f16x2 %arg2, %arg2 {relu = true, rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xf16>
  %1 = nvvm.convert.f32x2.to.f16x2 %x, %x {relu = true, rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xf16>
  // CHECK-NEXT: nvvm.convert.f32x2.to.bf16x2 %arg2, %arg2, %arg1 {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xbf16>
  %2 = nvvm.convert.f32x2.to.bf16x2 %x, %x, %n {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xbf16>
  // CHECK-NEXT: nvvm.convert.f32x2.to.f8x2 %arg2, %arg2 {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16(f8E5M2)
  %3 = nvvm.convert.f32x2.to.f8x2 %x, %x {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16 (f8E5M2)
  // CHECK-NEXT: nvvm.convert.f32x2.to.f8x2 %arg2, %arg2 {rnd = #nvvm.fp_rnd_mode<rp>} : vector<2xi8>(f8E8M0FNU)
  %4 = nvvm.convert.f32x2.to.f8x2 %x, %x {rnd = #nvvm.fp_rnd_mode<rp>} : vector<2xi8> (f8E8M0FNU)
  // CHECK-NEXT: nvvm.convert.f32x2.to.f6x2 %arg2, %arg2 : i16(f6E3M2FN)
  %5 = nvvm.convert.f32x2.to.f6x2 %x, %x : i16 (f6E3M2FN)
  // CHECK-NEXT: nvvm.convert.f32x2.to.f4x2 %arg2, %arg2 : i8(f4E2M1FN)
  %6 = nvvm.convert.f32x2.to.f4x2 %x, %x : i8 (f4E2M1FN)
  // CHECK-NEXT: nvvm.convert.f16x2.to.f8x2 %arg4 : vector<2xf16> -> i16(f8E4M3FN)
  %7 = nvvm.convert.f16x2.to.f8x2 %halves : vector<2xf16> -> i16 (f8E4M3FN)
  // CHECK-NEXT: nvvm.convert.bf16x2.to.f8x2 %arg5 {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xbf16> -> i16(f8E8M0FNU)
  %8 = nvvm.convert.bf16x2.to.f8x2 %brains {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  // CHECK-NEXT: nvvm.convert.f32x4.to.f8x4 %arg6, %arg1 : vector<4xf32> -> vector<4xi8>(f8E4M3FN)
  %9 = nvvm.convert.f32x4.to.f8x4 %floats, %n : vector<4xf32> -> vector<4xi8> (f8E4M3FN)
  // CHECK-NEXT: nvvm.convert.f32x4.to.f6x4 %arg6, %arg1 : vector<4xf32> -> vector<4xi8>(f6E2M3FN)
  %10 = nvvm.convert.f32x4.to.f6x4 %floats, %n : vector<4xf32> -> vector<4xi8> (f6E2M3FN)
  // CHECK-NEXT: nvvm.convert.f32x4.to.f4x4 %arg6, %arg1 {relu = true} : vector<4xf32> -> i16(f4E2M1FN)
  %11 = nvvm.convert.f32x4.to.f4x4 %floats, %n {relu = true} : vector<4xf32> -> i16 (f4E2M1FN)
  // CHECK-NEXT: nvvm.convert.f8x2.to.f16x2 %arg3 : vector<2xi8>(f8E5M2) -> vector<2xf16>
  %12 = nvvm.convert.f8x2.to.f16x2 %bytes2 : vector<2xi8> (f8E5M2) -> vector<2xf16>
  // CHECK-NEXT: nvvm.convert.f8x2.to.bf16x2 %arg3 : vector<2xi8>(f8E8M0FNU) -> vector<2xbf16>
  %13 = nvvm.convert.f8x2.to.bf16x2 %bytes2 : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  // CHECK-NEXT: nvvm.convert.f6x2.to.f16x2 %arg3 : vector<2xi8>(f6E2M3FN) -> vector<2xf16>
  %14 = nvvm.convert.f6x2.to.f16x2 %bytes2 : vector<2xi8> (f6E2M3FN) -> vector<2xf16>
  // CHECK-NEXT: nvvm.convert.f4x2.to.f16x2 %arg0 : i8(f4E2M1FN) -> vector<2xf16>
  %15 = nvvm.convert.f4x2.to.f16x2 %byte : i8 (f4E2M1FN) -> vector<2xf16>
  llvm.return
}
