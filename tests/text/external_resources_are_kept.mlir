// RUN:
// DIFFERS: MLIR drops a group that nothing claims

// CHECK:      external_resources: {
// CHECK-NEXT:   producer: {
// CHECK-NEXT:     flags: "-O3",
// CHECK-NEXT:     checked: true,
// CHECK-NEXT:     digest: "0x01000000BEEF"
{-# external_resources: {producer: {flags: "-O3", checked: true, digest: "0x01000000BEEF"}} #-}
