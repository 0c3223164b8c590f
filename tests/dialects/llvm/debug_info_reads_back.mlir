// RUN:
// DIFFERS: MLIR cannot read what it prints for these

module attributes {
  // CHECK-DAG: retainedNodes = #di_null_type, annotations = #llvm.di_annotation<name = "a", value = "b">>
  a.two_lists = #llvm.di_subprogram<retainedNodes = #llvm.di_null_type, annotations = #llvm.di_annotation<name = "a", value = "b">>,
  // CHECK-DAG: flags = "SingleInheritance|MultipleInheritance|VirtualInheritance"
  a.shared_bit = #llvm.di_composite_type<flags = SingleInheritance>,
  // CHECK-DAG: #llvm<di_expression_elem DW_OP_plus_uconst(4)>
  a.operation = #llvm<di_expression_elem DW_OP_plus_uconst(4)>
} {}
