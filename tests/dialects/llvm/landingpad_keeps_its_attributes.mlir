// RUN:
// DIFFERS: MLIR prints these attributes but cannot read them

// CHECK: llvm.landingpad cleanup {note = 1 : i8} : i32
llvm.landingpad cleanup {note = 1 : i8} : i32
