define i32 @integers(i32 %a, i64 %b, <2 x i8> %c) {
  %sum = add nuw nsw i32 %a, -7
  %part = udiv exact i32 %sum, 3
  %bits = or disjoint i32 %part, u0x10
  %high = ashr i32 %bits, 31
  %low = trunc nuw i64 %b to i32
  %wide = zext nneg i32 %low to i128
  %rest = srem i128 %wide, 170141183460469231731687303715884105727
  %less = icmp ult <2 x i8> %c, splat (i8 3)
  %some = select <2 x i1> %less, <2 x i8> %c, <2 x i8> <i8 1, i8 poison>
  %firm = freeze i32 %high
  ret i32 %firm
}

define half @floats(float %a, double %b, bfloat %c) {
  %sum = fadd nnan ninf float %a, 0x7FF8000000000000
  %less = fcmp fast olt double %b, -1.5e+300
  %other = fneg contract bfloat %c
  %scaled = fmul bfloat %other, 0xR3F80
  %whole = fptosi float %sum to i16
  %half = bitcast i16 %whole to half
  %long = fpext double %b to fp128
  %more = frem fp128 %long, 0xL00000000000000003FFF000000000000
  %best = select nsz i1 %less, half %half, half 0xH3C00
  ret half %best
}

define { i8, [2 x float] } @aggregates(<4 x float> %v, <vscale x 2 x i32> %s, i32 %i) {
  %lane = extractelement <4 x float> %v, i32 %i
  %with = insertelement <4 x float> undef, float %lane, i64 0
  %mixed = shufflevector <4 x float> %v, <4 x float> %with, <3 x i32> <i32 7, i32 poison, i32 0>
  %same = shufflevector <vscale x 2 x i32> %s, <vscale x 2 x i32> poison, <vscale x 2 x i32> zeroinitializer
  %pair = insertvalue { i8, [2 x float] } { i8 1, [2 x float] undef }, float %lane, 1, 0
  %tag = extractvalue { i8, [2 x float] } %pair, 0
  ret { i8, [2 x float] } %pair
}
