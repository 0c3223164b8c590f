// RUN: --split-input-file --verify-diagnostics
// DIFFERS: MLIR reports the error and goes on

// expected-error @below {{two data layouts}}
module attributes {a.one = #dlti.dl_spec<>, a.two = #dlti.dl_spec<>} {}
