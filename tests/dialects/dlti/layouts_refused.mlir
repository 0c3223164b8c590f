// RUN: --split-input-file --verify-diagnostics

// expected-error @below {{"big" or "little"}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

// expected-error @below {{dlti has no such key}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.warp_size" = 32>} {}

// -----

// expected-error @below {{builtin dialect has no layout keys}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"builtin.size" = 1>} {}

// -----

// expected-error @below {{it must be a width}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}

// -----

// expected-error @below {{1 or 2 dense i64s}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = dense<32> : vector<2xi32>>} {}

// -----

// expected-error @below {{1 or 2 dense i64s}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<32> : vector<3xi64>>} {}

// -----

// expected-error @below {{below the ABI alignment}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<[64, 32]> : vector<2xi64>>} {}

// -----

// expected-error @below {{3 or 4 dense i64s}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<2xi64>>} {}

// -----

// expected-error @below {{below the ABI alignment}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<3> = dense<[32, 32, 16]> : vector<3xi64>>} {}

// -----

// expected-error @below {{all structs share one layout}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<(i32)> = dense<32> : vector<1xi64>>} {}

// -----

// expected-error @below {{cannot be given one}}
module attributes {dlti.dl_spec = #dlti.dl_spec<vector<4xf32> = 1>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"a.b" = 1>} {
  // expected-error @below {{conflicts with}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"a.b" = 2>} {}
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<32> : vector<1xi64>>} {
  // expected-error @below {{conflicts with}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<64> : vector<1xi64>>} {}
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<3xi64>>} {
  // expected-error @below {{conflicts with}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<3> = dense<32> : vector<3xi64>>} {}
}
