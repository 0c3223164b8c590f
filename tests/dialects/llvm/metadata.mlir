// RUN:

// CHECK-DAG: #access_group = #llvm.access_group<id = distinct[{{[0-9]}}]<>>
#group = #llvm.access_group<id = distinct[0]<>>
#domain = #llvm.alias_scope_domain<id = distinct[1]<>, description = "kernel">
#scope = #llvm.alias_scope<id = "input", domain = #domain, description = "read only">
#root = #llvm.tbaa_root<id = "C">
// CHECK-DAG: #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_root{{1?}}, 0>}>
#int = #llvm.tbaa_type_desc<members = {<#root, 0>}, id = "int">
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#int, 4>}>
#second = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 4, constant = true>
#done = #llvm.loop_annotation<disableNonforced = true>
// CHECK-DAG: #loop_unroll = #llvm.loop_unroll<disable = false, count = 4 : i32,
#loop = #llvm.loop_annotation<
  vectorize = <disable = false, predicateEnable = true, scalableEnable = false, width = 8 : i32, followupVectorized = #done, followupEpilogue = #done, followupAll = #done>,
  interleave = <count = 2 : i32>,
  unroll = <count = 4 : i32, disable = false, runtimeDisable = true, full = false, followupUnrolled = #done, followupRemainder = #done, followupAll = #done>,
  unrollAndJam = <disable = false, count = 2 : i32, followupOuter = #done, followupInner = #done, followupRemainderOuter = #done, followupRemainderInner = #done, followupAll = #done>,
  licm = <disable = true, versioningDisable = true>,
  distribute = <disable = true, followupCoincident = #done, followupSequential = #done, followupFallback = #done, followupAll = #done>,
  pipeline = <disable = false, initiationinterval = 3 : i32>,
  peeled = <count = 1 : i32>,
  unswitch = <partialDisable = true>,
  mustProgress = true, isVectorized = false,
  startLoc = loc(fused<"start">["k.cu":3:1]), endLoc = loc(fused<"end">["k.cu":7:1]),
  parallelAccesses = #group, #llvm.access_group<id = distinct[2]<>>>

module attributes {
  a.aliasing = [#scope, #second, #llvm.tbaa_root, #llvm.mmra_tag<"space":"shared">],
  a.constants = [#llvm.undef, #llvm.poison, #llvm.zero, #llvm.address_space<3>, #llvm<dso_local_equivalent @f>, #llvm.blockaddress<function = @f, tag = <id = 2>>],
  a.enums = [#llvm.cconv<ptx_kernelcc>, #llvm<comdat largest>, #llvm.fastmath<nnan, afn>, #llvm.framePointerKind<"non-leaf">, #llvm.overflow<nsw, nuw>, #llvm.linkage<weak_odr>, #llvm.tailcallkind<musttail>, #llvm.uwtableKind<async>],
  a.flags = [
    #llvm.mlir.module_flag<override, "nvvm-reflect-ftz", 1 : i32>,
    #llvm.mlir.module_flag<error, "abi", "v2">,
    #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @f, to = @g, count = 7>, #llvm.cgprofile_entry<count = 1>]>,
    #llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<format = InstrProf, total_count = 9, max_count = 5, max_internal_count = 4, max_function_count = 5, num_counts = 3, num_functions = 2, is_partial_profile = 0, partial_profile_ratio = 0.5, detailed_summary = <cut_off = 10, min_count = 5, num_counts = 1>, <cut_off = 99, min_count = 1, num_counts = 3>>>],
  a.functions = [#llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = read, errnoMem = write, targetMem0 = none, targetMem1 = none>, #llvm.vscale_range<minRange = 1 : i32, maxRange = 4 : i32>, #llvm.vec_type_hint<hint = vector<4xi8>, is_signed = true>, #llvm.mlir.workgroup_attribution<64, f32>, #llvm.dereferenceable<bytes = 16, mayBeNull = true>],
  a.loop = #loop,
  // CHECK: [#llvm.constant_range<i8, -1, 0>, #llvm.constant_range<i1, 0, -1>, #llvm.constant_range<i128, -5, 1208925819614629174706175>]
  a.ranges = [#llvm.constant_range<i8, 255, 256>, #llvm.constant_range<i1, 0, 1>, #llvm.constant_range<i128, -5, 0xffffffffffffffffffff>],
  a.targets = [#llvm.target<triple = "nvptx64-nvidia-cuda", chip = "sm_90", features = <["+ptx80", "-x"]>>, #llvm.target_features<[]>, #llvm.dependent_libraries<"m", "rt">],
  llvm.data_layout = "e-m:e-p:64:64-pe3(shared):32:32:64:16-i8:8-i128:128-f80:128-v16:16:32-a:0:64-n16:32:64-S128-Fn32-A5-G1-P0-ni:7:8"
} {
  llvm.func @f(!llvm.ptr {llvm.noalias, llvm.align = 16, llvm.byval = i32}, i8 {llvm.signext, llvm.noundef}) -> (i8 {llvm.zeroext})
  // A type that has not been lowered may yet become a pointer.
  func.func private @g(memref<4xf32> {llvm.noalias}, index {llvm.signext})
}
