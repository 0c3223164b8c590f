// RUN: --allow-unregistered-dialect

// CHECK:      #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 + 2)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 == 0)>
// CHECK-NEXT: module {
// CHECK-NEXT:   "t.op"() {a = #set, b = [#map, 5]} : () -> memref<4xf32, #map>
// CHECK-NEXT:   "t.op"() {a = #map1} : () -> ()
#unused = affine_map<() -> ()>
#five = 5
#next = affine_map<(i) -> (i + 1)>
!buffer = memref<4xf32, #next>
"t.op"() {a = affine_set<(i) : (i == 0)>, b = [#next, #five]} : () -> !buffer
"t.op"() {a = affine_map<(i) -> (i + 2)>} : () -> ()
