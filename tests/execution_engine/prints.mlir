// RUN:
// What the runtime prints, in the order in which the program asks for it.

func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefI32(memref<*xi32>)
func.func private @printMemrefC64(memref<*xcomplex<f64>>)
func.func private @printMemrefI8(memref<*xi8>) attributes {llvm.emit_c_interface}
func.func private @printMemrefBF16(memref<*xbf16>) attributes {llvm.emit_c_interface}
func.func private @printMemref1dF32(memref<2xf32>) attributes {llvm.emit_c_interface}
func.func private @verifyMemRefF32(memref<*xf32>, memref<*xf32>) -> i64 attributes {llvm.emit_c_interface}
func.func private @printI64(i64)
func.func private @printU64(i64)
func.func private @printF16(i16)
func.func private @printOpen()
func.func private @printComma()
func.func private @printClose()
func.func private @printNewline()

memref.global @cube : memref<2x2x2xf32> = dense<[[[1.5, 0xFFC00000], [1.0e20, 0x7F800000]], [[-0.0, 2.0], [3.1234567, 4.0]]]>
memref.global @square : memref<2x2xi32> = dense<[[1, -2], [3, 4]]>
memref.global @complex : memref<1xcomplex<f64>> = dense<(1.0, -2.5)>
memref.global @letters : memref<2xi8> = dense<[65, 66]>
memref.global @scalar : memref<bf16> = dense<0.1>
memref.global @pair : memref<2xf32> = dense<[1.0, 2.0]>
memref.global @near : memref<2xf32> = dense<[1.0000001, 2.001]>

func.func @main() {
  // OUT:      Unranked Memref base@ = 0x{{[0-9a-f]+}} rank = 3 offset = 0 sizes = [2, 2, 2] strides = [4, 2, 1] data =
  // OUT-NEXT: {{\[\[\[}}1.5, -nan],
  // OUT-NEXT: [1e+20, inf]],
  // OUT-NEXT: {{\[\[}}-0, 2],
  // OUT-NEXT: [3.12346, 4]]]
  %cube = memref.get_global @cube : memref<2x2x2xf32>
  %0 = memref.cast %cube : memref<2x2x2xf32> to memref<*xf32>
  call @printMemrefF32(%0) : (memref<*xf32>) -> ()

  // OUT:      {{\[\[}}1, 3],
  // OUT-NEXT: [-2, 4]]
  %square = memref.get_global @square : memref<2x2xi32>
  %turned = memref.transpose %square (i, j) -> (j, i) : memref<2x2xi32> to memref<2x2xi32, strided<[1, 2]>>
  %copy = memref.alloca() : memref<2x2xi32>
  memref.copy %turned, %copy : memref<2x2xi32, strided<[1, 2]>> to memref<2x2xi32>
  %1 = memref.cast %copy : memref<2x2xi32> to memref<*xi32>
  call @printMemrefI32(%1) : (memref<*xi32>) -> ()

  // OUT: [(1,-2.5)]
  %complex = memref.get_global @complex : memref<1xcomplex<f64>>
  %2 = memref.cast %complex : memref<1xcomplex<f64>> to memref<*xcomplex<f64>>
  call @printMemrefC64(%2) : (memref<*xcomplex<f64>>) -> ()

  // OUT: [A, B]
  %letters = memref.get_global @letters : memref<2xi8>
  %3 = memref.cast %letters : memref<2xi8> to memref<*xi8>
  call @printMemrefI8(%3) : (memref<*xi8>) -> ()

  // OUT: [0.100098]
  %scalar = memref.get_global @scalar : memref<bf16>
  %4 = memref.cast %scalar : memref<bf16> to memref<*xbf16>
  call @printMemrefBF16(%4) : (memref<*xbf16>) -> ()

  // OUT-NEXT: {{^}}Memref base@
  // OUT-NEXT: [1, 2]
  %pair = memref.get_global @pair : memref<2xf32>
  call @printMemref1dF32(%pair) : (memref<2xf32>) -> ()

  // OUT-NEXT: ( 1, 18446744073709551615, -2 )
  %near = memref.get_global @near : memref<2xf32>
  %5 = memref.cast %near : memref<2xf32> to memref<*xf32>
  %6 = memref.cast %pair : memref<2xf32> to memref<*xf32>
  %differences = call @verifyMemRefF32(%5, %6) : (memref<*xf32>, memref<*xf32>) -> i64
  %ones = arith.constant -1 : i64
  %half = arith.constant 0xC000 : i16
  call @printOpen() : () -> ()
  call @printI64(%differences) : (i64) -> ()
  call @printComma() : () -> ()
  call @printU64(%ones) : (i64) -> ()
  call @printComma() : () -> ()
  call @printF16(%half) : (i16) -> ()
  call @printClose() : () -> ()
  call @printNewline() : () -> ()
  return
}
