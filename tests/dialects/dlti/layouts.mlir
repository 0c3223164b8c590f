// RUN:

// CHECK: #dlti.dl_spec<index = 32 : i64, i1 = dense<8> : vector<2xi64>,
module attributes {
  dlti.dl_spec = #dlti.dl_spec<
    #dlti.dl_entry<index, 32>,
    i1 = dense<8> : vector<2xi64>,
    f64 = dense<[32, 64]> : vector<2xi64>,
    !llvm.ptr = dense<64> : vector<4xi64>,
    !llvm.ptr<3> = dense<32> : vector<3xi64>,
    !llvm.struct<()> = dense<64> : vector<1xi64>,
    "dlti.endianness" = "little",
    "dlti.legal_int_widths" = array<i32: 16, 32, 64>,
    "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = false>,
    "other.key" = 1>,
  // A key has no alias, though a value does.
  // CHECK-SAME: #dlti.map<memref<4xf32, affine_map<(d0) -> (d0 * 2)>> = #map, "nested" = #dlti.map<>>
  dlti.map = #dlti.map<memref<4xf32, affine_map<(d0) -> (d0 * 2)>> = affine_map<() -> (1)>, "nested" = #dlti.map<>>,
  dlti.target_system_spec = #dlti.target_system_spec<"gpu" = #dlti.target_device_spec<"warp" = 32 : ui32>>,
  // CHECK-SAME: other.entry = #dlti.dl_entry<"key", i32>
  other.entry = #dlti.dl_entry<"key", i32>
} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<"other.key" = 1, !llvm.struct<()> = dense<32> : vector<1xi64>>} {}
}
