// The sum, the sum of squares and the largest and smallest magnitude of each row of a matrix.
// A block of 256 threads takes one row: threads reduce their own elements, warps
// reduce through shuffles, and the first warp reduces the warps' results.
// `columns` must be a multiple of 4.
module attributes {llvm.target_triple = "nvptx64-nvidia-cuda"} {
  // Four results from each of the eight warps.
  llvm.mlir.global internal @partials() {addr_space = 3 : i32, alignment = 4 : i64} : !llvm.array<8 x array<4 x f32>>

  llvm.func @row_statistics(%matrix: !llvm.ptr<1> {llvm.align = 16 : i64, llvm.noalias, llvm.readonly},
                            %out: !llvm.ptr<1> {llvm.noalias}, %columns: i32)
      attributes {nvvm.kernel, nvvm.reqntid = array<i32: 256>} {
    %c0 = llvm.mlir.constant(0 : i32) : i32
    %c1 = llvm.mlir.constant(1 : i32) : i32
    %c2 = llvm.mlir.constant(2 : i32) : i32
    %c3 = llvm.mlir.constant(3 : i32) : i32
    %c4 = llvm.mlir.constant(4 : i32) : i32
    %c5 = llvm.mlir.constant(5 : i32) : i32
    %c8 = llvm.mlir.constant(8 : i32) : i32
    %c16 = llvm.mlir.constant(16 : i32) : i32
    %c31 = llvm.mlir.constant(31 : i32) : i32
    %c1024 = llvm.mlir.constant(1024 : i32) : i32
    %all = llvm.mlir.constant(-1 : i32) : i32
    %zero = llvm.mlir.constant(0.0 : f32) : f32
    %infinity = llvm.mlir.constant(0x7F800000 : f32) : f32
    %partials = llvm.mlir.addressof @partials : !llvm.ptr<3>
    %thread = nvvm.read.ptx.sreg.tid.x range <i32, 0, 256> : i32
    %block = nvvm.read.ptx.sreg.ctaid.x : i32
    %lane = llvm.and %thread, %c31 : i32
    %warp = llvm.lshr %thread, %c5 : i32
    %row_index = llvm.zext %block : i32 to i64
    %row_length = llvm.zext %columns : i32 to i64
    %row_start = llvm.mul %row_index, %row_length overflow<nuw> : i64
    %row = llvm.getelementptr inbounds %matrix[%row_start] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
    %first = llvm.shl %thread, %c2 overflow<nsw, nuw> : i32
    llvm.br ^head(%first, %zero, %zero, %zero, %infinity : i32, f32, f32, f32, f32)

  // Each thread strides along the row, four floats at a time.
  ^head(%column: i32, %sum: f32, %squares: f32, %largest: f32, %smallest: f32):
    %more = llvm.icmp "slt" %column, %columns : i32
    llvm.cond_br %more, ^body, ^warp_reduce
  ^body:
    %address = llvm.getelementptr inbounds %row[%column] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, f32
    %four = llvm.load %address {alignment = 16 : i64} : !llvm.ptr<1> -> vector<4xf32>
    %x0 = llvm.extractelement %four[%c0 : i32] : vector<4xf32>
    %sum_x0 = llvm.fadd %sum, %x0 : f32
    %squares_x0 = llvm.intr.fma(%x0, %x0, %squares) : (f32, f32, f32) -> f32
    %size0 = llvm.intr.fabs(%x0) : (f32) -> f32
    %largest_x0 = llvm.intr.maxnum(%largest, %size0) : (f32, f32) -> f32
    %smallest_x0 = llvm.intr.minnum(%smallest, %size0) : (f32, f32) -> f32
    %x1 = llvm.extractelement %four[%c1 : i32] : vector<4xf32>
    %sum_x1 = llvm.fadd %sum_x0, %x1 : f32
    %squares_x1 = llvm.intr.fma(%x1, %x1, %squares_x0) : (f32, f32, f32) -> f32
    %size1 = llvm.intr.fabs(%x1) : (f32) -> f32
    %largest_x1 = llvm.intr.maxnum(%largest_x0, %size1) : (f32, f32) -> f32
    %smallest_x1 = llvm.intr.minnum(%smallest_x0, %size1) : (f32, f32) -> f32
    %x2 = llvm.extractelement %four[%c2 : i32] : vector<4xf32>
    %sum_x2 = llvm.fadd %sum_x1, %x2 : f32
    %squares_x2 = llvm.intr.fma(%x2, %x2, %squares_x1) : (f32, f32, f32) -> f32
    %size2 = llvm.intr.fabs(%x2) : (f32) -> f32
    %largest_x2 = llvm.intr.maxnum(%largest_x1, %size2) : (f32, f32) -> f32
    %smallest_x2 = llvm.intr.minnum(%smallest_x1, %size2) : (f32, f32) -> f32
    %x3 = llvm.extractelement %four[%c3 : i32] : vector<4xf32>
    %sum_x3 = llvm.fadd %sum_x2, %x3 : f32
    %squares_x3 = llvm.intr.fma(%x3, %x3, %squares_x2) : (f32, f32, f32) -> f32
    %size3 = llvm.intr.fabs(%x3) : (f32) -> f32
    %largest_x3 = llvm.intr.maxnum(%largest_x2, %size3) : (f32, f32) -> f32
    %smallest_x3 = llvm.intr.minnum(%smallest_x2, %size3) : (f32, f32) -> f32
    %next = llvm.add %column, %c1024 overflow<nsw> : i32
    llvm.br ^head(%next, %sum_x3, %squares_x3, %largest_x3, %smallest_x3 : i32, f32, f32, f32, f32)

  // Five butterfly exchanges leave the warp's result in every lane.
  ^warp_reduce:
    %warp_sum_peer16 = nvvm.shfl.sync bfly %all, %sum, %c16, %c31 : f32 -> f32
    %warp_sum16 = llvm.fadd %sum, %warp_sum_peer16 : f32
    %warp_sum_peer8 = nvvm.shfl.sync bfly %all, %warp_sum16, %c8, %c31 : f32 -> f32
    %warp_sum8 = llvm.fadd %warp_sum16, %warp_sum_peer8 : f32
    %warp_sum_peer4 = nvvm.shfl.sync bfly %all, %warp_sum8, %c4, %c31 : f32 -> f32
    %warp_sum4 = llvm.fadd %warp_sum8, %warp_sum_peer4 : f32
    %warp_sum_peer2 = nvvm.shfl.sync bfly %all, %warp_sum4, %c2, %c31 : f32 -> f32
    %warp_sum2 = llvm.fadd %warp_sum4, %warp_sum_peer2 : f32
    %warp_sum_peer1 = nvvm.shfl.sync bfly %all, %warp_sum2, %c1, %c31 : f32 -> f32
    %warp_sum1 = llvm.fadd %warp_sum2, %warp_sum_peer1 : f32
    %warp_squares_peer16 = nvvm.shfl.sync bfly %all, %squares, %c16, %c31 : f32 -> f32
    %warp_squares16 = llvm.fadd %squares, %warp_squares_peer16 : f32
    %warp_squares_peer8 = nvvm.shfl.sync bfly %all, %warp_squares16, %c8, %c31 : f32 -> f32
    %warp_squares8 = llvm.fadd %warp_squares16, %warp_squares_peer8 : f32
    %warp_squares_peer4 = nvvm.shfl.sync bfly %all, %warp_squares8, %c4, %c31 : f32 -> f32
    %warp_squares4 = llvm.fadd %warp_squares8, %warp_squares_peer4 : f32
    %warp_squares_peer2 = nvvm.shfl.sync bfly %all, %warp_squares4, %c2, %c31 : f32 -> f32
    %warp_squares2 = llvm.fadd %warp_squares4, %warp_squares_peer2 : f32
    %warp_squares_peer1 = nvvm.shfl.sync bfly %all, %warp_squares2, %c1, %c31 : f32 -> f32
    %warp_squares1 = llvm.fadd %warp_squares2, %warp_squares_peer1 : f32
    %warp_largest_peer16 = nvvm.shfl.sync bfly %all, %largest, %c16, %c31 : f32 -> f32
    %warp_largest16 = llvm.intr.maxnum(%largest, %warp_largest_peer16) : (f32, f32) -> f32
    %warp_largest_peer8 = nvvm.shfl.sync bfly %all, %warp_largest16, %c8, %c31 : f32 -> f32
    %warp_largest8 = llvm.intr.maxnum(%warp_largest16, %warp_largest_peer8) : (f32, f32) -> f32
    %warp_largest_peer4 = nvvm.shfl.sync bfly %all, %warp_largest8, %c4, %c31 : f32 -> f32
    %warp_largest4 = llvm.intr.maxnum(%warp_largest8, %warp_largest_peer4) : (f32, f32) -> f32
    %warp_largest_peer2 = nvvm.shfl.sync bfly %all, %warp_largest4, %c2, %c31 : f32 -> f32
    %warp_largest2 = llvm.intr.maxnum(%warp_largest4, %warp_largest_peer2) : (f32, f32) -> f32
    %warp_largest_peer1 = nvvm.shfl.sync bfly %all, %warp_largest2, %c1, %c31 : f32 -> f32
    %warp_largest1 = llvm.intr.maxnum(%warp_largest2, %warp_largest_peer1) : (f32, f32) -> f32
    %warp_smallest_peer16 = nvvm.shfl.sync bfly %all, %smallest, %c16, %c31 : f32 -> f32
    %warp_smallest16 = llvm.intr.minnum(%smallest, %warp_smallest_peer16) : (f32, f32) -> f32
    %warp_smallest_peer8 = nvvm.shfl.sync bfly %all, %warp_smallest16, %c8, %c31 : f32 -> f32
    %warp_smallest8 = llvm.intr.minnum(%warp_smallest16, %warp_smallest_peer8) : (f32, f32) -> f32
    %warp_smallest_peer4 = nvvm.shfl.sync bfly %all, %warp_smallest8, %c4, %c31 : f32 -> f32
    %warp_smallest4 = llvm.intr.minnum(%warp_smallest8, %warp_smallest_peer4) : (f32, f32) -> f32
    %warp_smallest_peer2 = nvvm.shfl.sync bfly %all, %warp_smallest4, %c2, %c31 : f32 -> f32
    %warp_smallest2 = llvm.intr.minnum(%warp_smallest4, %warp_smallest_peer2) : (f32, f32) -> f32
    %warp_smallest_peer1 = nvvm.shfl.sync bfly %all, %warp_smallest2, %c1, %c31 : f32 -> f32
    %warp_smallest1 = llvm.intr.minnum(%warp_smallest2, %warp_smallest_peer1) : (f32, f32) -> f32
    %leader = llvm.icmp "eq" %lane, %c0 : i32
    llvm.cond_br %leader, ^publish, ^meet
  ^publish:
    %sum_slot = llvm.getelementptr inbounds %partials[%warp, 0] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<4 x f32>
    llvm.store %warp_sum1, %sum_slot : f32, !llvm.ptr<3>
    %squares_slot = llvm.getelementptr inbounds %partials[%warp, 1] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<4 x f32>
    llvm.store %warp_squares1, %squares_slot : f32, !llvm.ptr<3>
    %largest_slot = llvm.getelementptr inbounds %partials[%warp, 2] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<4 x f32>
    llvm.store %warp_largest1, %largest_slot : f32, !llvm.ptr<3>
    %smallest_slot = llvm.getelementptr inbounds %partials[%warp, 3] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<4 x f32>
    llvm.store %warp_smallest1, %smallest_slot : f32, !llvm.ptr<3>
    llvm.br ^meet
  ^meet:
    nvvm.barrier0
    %in_first_warp = llvm.icmp "eq" %warp, %c0 : i32
    llvm.cond_br %in_first_warp, ^gather, ^done

  // Lanes 0 to 7 take one warp's results each, and three more exchanges finish the row.
  ^gather:
    %has_warp = llvm.icmp "ult" %lane, %c8 : i32
    %slot = llvm.select %has_warp, %lane, %c0 : i1, i32
    %sum_from = llvm.getelementptr inbounds %partials[%slot, 0] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<4 x f32>
    %sum_part = llvm.load %sum_from : !llvm.ptr<3> -> f32
    %row_sum_peer4 = nvvm.shfl.sync bfly %all, %sum_part, %c4, %c31 : f32 -> f32
    %row_sum4 = llvm.fadd %sum_part, %row_sum_peer4 : f32
    %row_sum_peer2 = nvvm.shfl.sync bfly %all, %row_sum4, %c2, %c31 : f32 -> f32
    %row_sum2 = llvm.fadd %row_sum4, %row_sum_peer2 : f32
    %row_sum_peer1 = nvvm.shfl.sync bfly %all, %row_sum2, %c1, %c31 : f32 -> f32
    %row_sum1 = llvm.fadd %row_sum2, %row_sum_peer1 : f32
    %squares_from = llvm.getelementptr inbounds %partials[%slot, 1] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<4 x f32>
    %squares_part = llvm.load %squares_from : !llvm.ptr<3> -> f32
    %row_squares_peer4 = nvvm.shfl.sync bfly %all, %squares_part, %c4, %c31 : f32 -> f32
    %row_squares4 = llvm.fadd %squares_part, %row_squares_peer4 : f32
    %row_squares_peer2 = nvvm.shfl.sync bfly %all, %row_squares4, %c2, %c31 : f32 -> f32
    %row_squares2 = llvm.fadd %row_squares4, %row_squares_peer2 : f32
    %row_squares_peer1 = nvvm.shfl.sync bfly %all, %row_squares2, %c1, %c31 : f32 -> f32
    %row_squares1 = llvm.fadd %row_squares2, %row_squares_peer1 : f32
    %largest_from = llvm.getelementptr inbounds %partials[%slot, 2] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<4 x f32>
    %largest_part = llvm.load %largest_from : !llvm.ptr<3> -> f32
    %row_largest_peer4 = nvvm.shfl.sync bfly %all, %largest_part, %c4, %c31 : f32 -> f32
    %row_largest4 = llvm.intr.maxnum(%largest_part, %row_largest_peer4) : (f32, f32) -> f32
    %row_largest_peer2 = nvvm.shfl.sync bfly %all, %row_largest4, %c2, %c31 : f32 -> f32
    %row_largest2 = llvm.intr.maxnum(%row_largest4, %row_largest_peer2) : (f32, f32) -> f32
    %row_largest_peer1 = nvvm.shfl.sync bfly %all, %row_largest2, %c1, %c31 : f32 -> f32
    %row_largest1 = llvm.intr.maxnum(%row_largest2, %row_largest_peer1) : (f32, f32) -> f32
    %smallest_from = llvm.getelementptr inbounds %partials[%slot, 3] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<4 x f32>
    %smallest_part = llvm.load %smallest_from : !llvm.ptr<3> -> f32
    %row_smallest_peer4 = nvvm.shfl.sync bfly %all, %smallest_part, %c4, %c31 : f32 -> f32
    %row_smallest4 = llvm.intr.minnum(%smallest_part, %row_smallest_peer4) : (f32, f32) -> f32
    %row_smallest_peer2 = nvvm.shfl.sync bfly %all, %row_smallest4, %c2, %c31 : f32 -> f32
    %row_smallest2 = llvm.intr.minnum(%row_smallest4, %row_smallest_peer2) : (f32, f32) -> f32
    %row_smallest_peer1 = nvvm.shfl.sync bfly %all, %row_smallest2, %c1, %c31 : f32 -> f32
    %row_smallest1 = llvm.intr.minnum(%row_smallest2, %row_smallest_peer1) : (f32, f32) -> f32
    llvm.cond_br %leader, ^write, ^done
  ^write:
    %sum_out = llvm.getelementptr inbounds %out[%row_index, 0] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, !llvm.array<4 x f32>
    llvm.store %row_sum1, %sum_out : f32, !llvm.ptr<1>
    %squares_out = llvm.getelementptr inbounds %out[%row_index, 1] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, !llvm.array<4 x f32>
    llvm.store %row_squares1, %squares_out : f32, !llvm.ptr<1>
    %largest_out = llvm.getelementptr inbounds %out[%row_index, 2] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, !llvm.array<4 x f32>
    llvm.store %row_largest1, %largest_out : f32, !llvm.ptr<1>
    %smallest_out = llvm.getelementptr inbounds %out[%row_index, 3] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, !llvm.array<4 x f32>
    llvm.store %row_smallest1, %smallest_out : f32, !llvm.ptr<1>
    llvm.br ^done
  ^done:
    llvm.return
  }
}
